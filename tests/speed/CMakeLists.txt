clatelier_test(speed QT core SOURCES break_even_test.cpp limits_test.cpp sweep_test.cpp LINKS clatelier_speed)
add_dependencies(speed_tests clatelier-cli)
