clatelier_library(host QT core
    SOURCES host_order.cpp
    LINKS clatelier_runtime)

# The kernels of a program that runs on the simulator.
target_sources(clatelier_host PRIVATE
    capture_reader.cpp host_simulation.cpp launch_buffers.cpp launch_survey.cpp launch_tracer.cpp
    simulated_run.cpp simulation_notes.cpp)
target_link_libraries(clatelier_host PUBLIC clatelier_tracing)
