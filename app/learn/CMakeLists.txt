clatelier_library(learn QT widgets MOC
    SOURCES compare_panel.cpp learn_actions.cpp learn_page.cpp lesson_bench.cpp lesson_bench_checks.cpp
            lesson_bench_code.cpp lesson_bench_program.cpp lesson_bench_speed.cpp known_courses.cpp
    LINKS clatelier_packs clatelier_export clatelier_playground clatelier_progress clatelier_reader)
