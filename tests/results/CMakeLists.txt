clatelier_test(results QT widgets
    SOURCES figures_test.cpp outcomes.cpp results_view_test.cpp timings_view_test.cpp
    LINKS clatelier_results clatelier_timings)
# Qt6::Test defines these for each folder, and the precompiled header fits only those of the folder that made it.
target_compile_options(results_tests PRIVATE
    -UQT_TESTCASE_BUILDDIR "-DQT_TESTCASE_BUILDDIR=\"${PROJECT_BINARY_DIR}/tests/support\""
    -UQT_TESTCASE_SOURCEDIR "-DQT_TESTCASE_SOURCEDIR=\"${PROJECT_SOURCE_DIR}/tests/support\"")
