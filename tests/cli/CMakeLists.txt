clatelier_test(cli QT core SOURCES cli_test.cpp course_commands_test.cpp host_command_test.cpp port_command_test.cpp
    full_disk_test.cpp leftovers_test.cpp limits_test.cpp real_files_test.cpp
    LINKS clatelier_packs)
add_dependencies(cli_tests clatelier-cli)
