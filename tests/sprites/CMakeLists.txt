match3_test(sprites sprite_table.cpp LINK match3::dynamic)
