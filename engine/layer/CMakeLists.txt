add_library(clatelier-layer SHARED)
clatelier_configure(clatelier-layer
    SOURCES call_log.cpp call_observer.cpp call_sites.cpp chosen_device.cpp entry.cpp forced_profiling.cpp hooks.cpp
            hidden_doubles.cpp host_memory.cpp pending_commands.cpp
    PRIVATE_LINKS clatelier_opencl_headers Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(clatelier-layer PRIVATE "${CLATELIER_INCLUDE_ROOT}")
# Without a soname, a program that is linked with it finds it by its path.
set_target_properties(clatelier-layer PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON NO_SONAME ON)
clatelier_guest(clatelier-layer)
