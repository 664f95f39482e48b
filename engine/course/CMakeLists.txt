clatelier_library(course QT core
    SOURCES course.cpp course_text.cpp course_translation.cpp lesson.cpp lesson_reader.cpp manifest.cpp markdown.cpp moments.cpp
            binding.cpp budget_words.cpp budgets.cpp case_runner.cpp checker.cpp comparison.cpp device_questions.cpp mistakes.cpp
            expected_values.cpp speed_moments.cpp verify_runs.cpp verify_text.cpp verify_translations.cpp
            case_runner_programs.cpp command_order.cpp program_budgets.cpp program_lesson.cpp program_reader.cpp transfers.cpp
    LINKS clatelier_host clatelier_speed clatelier_tracing clatelier_translation
    PRIVATE_LINKS clatelier_export tomlplusplus::tomlplusplus "${MD4C_HTML_LIBRARY}" "${MD4C_LIBRARY}")

set(course_folder "${PROJECT_SOURCE_DIR}/lessons")
file(GLOB_RECURSE course_files CONFIGURE_DEPENDS "${course_folder}/*")
qt_add_resources(clatelier_course lessons PREFIX /lessons BASE "${course_folder}" FILES ${course_files})
