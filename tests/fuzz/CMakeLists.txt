set(CLATELIER_INCLUDE_ROOT "${PROJECT_SOURCE_DIR}/tests")
clatelier_library(fuzz_targets QT core
    SOURCES class_targets.cpp course_targets.cpp experiment_targets.cpp fuzzer.cpp run_targets.cpp source_targets.cpp
            targets.cpp
    LINKS clatelier_classroom clatelier_gallery clatelier_grading clatelier_port clatelier_progress clatelier_replay
    PRIVATE_LINKS clatelier_port_messages ZLIB::ZLIB)

if(CLATELIER_FUZZING)
    clatelier_program(fuzzer SOURCES "${CLATELIER_EMPTY_SOURCE}" LINKS clatelier_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    return()
endif()

clatelier_test(fuzz QT core SOURCES fuzz_test.cpp refusals_test.cpp run_seeds.cpp seeds.cpp
    LINKS clatelier_fuzz_targets clatelier_port_messages)
