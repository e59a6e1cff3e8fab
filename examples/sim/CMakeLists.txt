match3_extensible_program(match3-sim boards.cpp charts.cpp level_files.cpp main.cpp merge.cpp options.cpp
                          read_json_line.cpp report.cpp terminal.cpp titles.cpp words.cpp write_json_line.cpp
                          LINK match3::sim CLI11::CLI11 fmt::fmt)
