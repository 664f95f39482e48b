clatelier_test(window QT widgets
    SOURCES host_test.cpp launch_form_test.cpp learn_program_test.cpp learn_test.cpp playground_test.cpp shell_test.cpp tracing_test.cpp
            cuda_test.cpp full_disk_test.cpp window_fixture.cpp
            roofline_and_ladders_test.cpp
    LINKS clatelier_shell)

clatelier_test(languages QT widgets
    SOURCES access.cpp fit_test.cpp language_test.cpp locale_test.cpp painting.cpp tour.cpp window_fixture.cpp
    LINKS clatelier_shell)
target_sources(languages_tests PRIVATE tour_classroom.cpp)
target_sources(window_tests PRIVATE live_class_test.cpp teaching_test.cpp)
add_dependencies(languages_tests clatelier-cli)
target_sources(languages_tests PRIVATE manual_pictures.cpp)
target_sources(window_tests PRIVATE sweep_view_test.cpp)
target_sources(window_tests PRIVATE presenter_test.cpp)
