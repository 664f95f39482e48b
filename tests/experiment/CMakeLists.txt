clatelier_test(experiment QT core
    SOURCES binary_files_test.cpp csv_test.cpp data_type_test.cpp experiment_test.cpp expression_test.cpp
            text_files_test.cpp
    LINKS clatelier_experiment)
