clatelier_library(experiment QT core
    SOURCES buffer.cpp buffer_maker.cpp csv_file.cpp data_file.cpp data_type.cpp expectation.cpp experiment.cpp
            experiment_reader.cpp experiment_writer.cpp expression.cpp expression_functions.cpp expression_parser.cpp
            files.cpp launch_guess.cpp launch_upkeep.cpp npy_file.cpp number.cpp params.cpp png_file.cpp value.cpp
    LINKS clatelier_findings clatelier_protocol
    PRIVATE_LINKS PNG::PNG tomlplusplus::tomlplusplus)
