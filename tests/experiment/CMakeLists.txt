clatelier_test(experiment QT core
    SOURCES data_type_test.cpp
    LINKS clatelier_experiment)
