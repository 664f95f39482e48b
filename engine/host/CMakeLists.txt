clatelier_library(host QT core
    SOURCES build_cache.cpp call_words.cpp compiler_output.cpp debug_lines.cpp host_order.cpp host_runner.cpp
            kernel_parameters.cpp log_reader.cpp program_build.cpp program_files.cpp program_findings.cpp program_record.cpp
            program_text.cpp timeline_subject.cpp tool_runs.cpp
            checks/calls.cpp checks/ending.cpp checks/error_meanings.cpp checks/leaks.cpp checks/round_trips.cpp
            checks/sizes.cpp checks/variable_uses.cpp checks/waits.cpp
    LINKS clatelier_runtime
    PRIVATE_LINKS clatelier_opencl_headers "${LIBDW_LIBRARY}")
clatelier_starts(clatelier_host clatelier-layer)
# Little of it is hot, and -O2 only makes it slower to compile.
target_compile_options(clatelier_host PRIVATE $<$<CONFIG:Release>:-O1>)

# The kernels of a program that runs on the simulator.
target_sources(clatelier_host PRIVATE
    capture_reader.cpp host_simulation.cpp launch_buffers.cpp launch_survey.cpp launch_tracer.cpp
    simulated_run.cpp simulation_notes.cpp)
target_link_libraries(clatelier_host PUBLIC clatelier_tracing)
