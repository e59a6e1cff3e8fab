foreach(example first_game autoplay custom_special)
    string(REPLACE _ - name ${example})
    match3_program(match3-${name} ${example}.cpp)
    add_test(NAME example-${name} COMMAND match3-${name})
endforeach()

match3_add_folders()
