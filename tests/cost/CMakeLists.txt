clatelier_test(cost QT widgets
    SOURCES cost_view_test.cpp model_test.cpp
    LINKS clatelier_cost clatelier_test_tracing)
