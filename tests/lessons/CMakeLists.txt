clatelier_test(lessons QT core
    SOURCES core_values_test.cpp mutants.cpp mutants_test.cpp recordings_test.cpp references.cpp references_test.cpp solved.cpp
    LINKS clatelier_course)
set_source_files_properties(references.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON
                            SKIP_UNITY_BUILD_INCLUSION ON)
