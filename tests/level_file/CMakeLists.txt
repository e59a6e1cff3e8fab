match3_test(level-file support.cpp campaign.cpp checks.cpp files.cpp reading.cpp schema.cpp schema_validator.cpp
            LINK match3::io)
match3_leave_unoptimised(level-file)
