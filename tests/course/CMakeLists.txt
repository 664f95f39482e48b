clatelier_test(course QT core SOURCES checker_test.cpp program_test.cpp reading_test.cpp recording_test.cpp translation_test.cpp verify_test.cpp
    authoring_test.cpp grading_test.cpp packs_test.cpp real_files_test.cpp LINKS clatelier_grading)
