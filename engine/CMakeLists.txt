set(CLATELIER_INCLUDE_ROOT "${CMAKE_CURRENT_SOURCE_DIR}")

# Each library links only to those above it.
add_subdirectory(system)
add_subdirectory(protocol)
add_subdirectory(worker)
if(CLATELIER_WORKER_ONLY)
    return()
endif()
add_subdirectory(findings)
add_subdirectory(bench)
add_subdirectory(experiment)
add_subdirectory(source)
add_subdirectory(runtime)
