clatelier_test(results QT widgets
    SOURCES figures_test.cpp outcomes.cpp results_view_test.cpp timings_view_test.cpp
    LINKS clatelier_results clatelier_timings)
