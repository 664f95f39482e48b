clatelier_test(window QT widgets
    SOURCES host_test.cpp launch_form_test.cpp learn_program_test.cpp learn_test.cpp playground_test.cpp shell_test.cpp
            tracing_test.cpp cuda_test.cpp full_disk_test.cpp window_fixture.cpp roofline_and_ladders_test.cpp
            live_class_test.cpp teaching_test.cpp sweep_view_test.cpp presenter_test.cpp cache_sweeper_test.cpp
    LINKS clatelier_shell)

clatelier_test(languages QT widgets
    SOURCES access.cpp fit_test.cpp figure_labels_test.cpp pseudo_language_test.cpp switching_test.cpp locale_test.cpp
            painting.cpp tour.cpp window_fixture.cpp tour_classroom.cpp manual_pictures.cpp
    LINKS clatelier_shell)
add_dependencies(languages_tests clatelier-cli)
