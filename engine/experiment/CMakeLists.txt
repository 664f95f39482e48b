clatelier_library(experiment QT core
    SOURCES buffer.cpp data_type.cpp experiment.cpp
            experiment_reader.cpp experiment_writer.cpp expression.cpp expression_functions.cpp expression_parser.cpp
            csv_layout.cpp csv_numbers.cpp csv_reader.cpp csv_rows.cpp csv_writer.cpp data_file.cpp npy_file.cpp
            npy_header.cpp png_file.cpp
            files.cpp number.cpp params.cpp text_encoding.cpp toml_section.cpp value.cpp
    LINKS clatelier_findings clatelier_protocol
    PRIVATE_LINKS PNG::PNG tomlplusplus::tomlplusplus)
target_sources(clatelier_experiment
    PRIVATE buffer_maker.cpp element_recipe.cpp expectation.cpp foreign_code.cpp launch_guess.cpp launch_upkeep.cpp
            saving.cpp temporary_folder.cpp toml_limits.cpp)
