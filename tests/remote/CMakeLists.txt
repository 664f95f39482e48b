clatelier_program(remote_tests SOURCES remote_test.cpp servers.cpp ../window/window_fixture.cpp
    LINKS clatelier_shell clatelier_test_widgets)
target_precompile_headers(remote_tests REUSE_FROM clatelier_test_widgets)
add_dependencies(remote_tests clatelier-cli)
add_test(NAME remote COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/on-loopback" $<TARGET_FILE:remote_tests>)
set_tests_properties(remote PROPERTIES TIMEOUT 300)
