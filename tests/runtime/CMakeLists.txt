clatelier_test(runtime QT core
    SOURCES arguments_test.cpp buffers_test.cpp faults_test.cpp guess_test.cpp launch_errors_test.cpp run_fixture.cpp
            sandbox_test.cpp
    LINKS clatelier_runtime)
