add_library(clatelier-recorder SHARED)
clatelier_configure(clatelier-recorder
    SOURCES flow.cpp group_accesses.cpp group_recorder.cpp loop_state.cpp plugin.cpp program_plan.cpp session.cpp
            simulator_internals.cpp trace_writer.cpp value_flows.cpp variables.cpp
    PRIVATE_LINKS clatelier_trace clatelier_opencl_headers Oclgrind::Oclgrind)
# One unit reads LLVM's headers once, and lets the calls for each instruction be inlined.
set_target_properties(clatelier-recorder PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Oclgrind has no type information for its Plugin.
target_compile_options(clatelier-recorder PRIVATE -fno-rtti -fno-semantic-interposition)
set_source_files_properties(simulator_internals.cpp PROPERTIES COMPILE_OPTIONS -fno-access-control)

add_library(clatelier-capture SHARED)
clatelier_configure(clatelier-capture
    SOURCES capture_layer.cpp capture_log.cpp capture_plugin.cpp simulator_internals.cpp
    PRIVATE_LINKS clatelier_protocol clatelier_opencl_headers Oclgrind::Oclgrind)
set_target_properties(clatelier-capture PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" UNITY_BUILD OFF)
target_compile_options(clatelier-capture PRIVATE -fno-rtti -fno-semantic-interposition)
# The simulator unloads its plugins with each context, before it deletes them. Nothing of ours may meet the program's.
target_link_options(clatelier-capture PRIVATE LINKER:-z,nodelete LINKER:--exclude-libs,ALL)
clatelier_guest(clatelier-capture clatelier_protocol clatelier_system)
