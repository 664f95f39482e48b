clatelier_program(clatelier-cli QT core
    SOURCES course_commands.cpp device_commands.cpp main.cpp report.cpp run_command.cpp speed_commands.cpp
            export_command.cpp host_command.cpp progress_line.cpp remote_command.cpp trace_command.cpp usage.cpp
            class_commands.cpp port_command.cpp
    PRIVATE_LINKS clatelier_course clatelier_export clatelier_host clatelier_speed CLI11::CLI11
                  clatelier_grading clatelier_port nlohmann_json::nlohmann_json)
target_include_directories(clatelier-cli PRIVATE "${CLATELIER_INCLUDE_ROOT}")
target_compile_definitions(clatelier-cli PRIVATE CLATELIER_VERSION="${PROJECT_VERSION}")
