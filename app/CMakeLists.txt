set(CLATELIER_INCLUDE_ROOT "${CMAKE_CURRENT_SOURCE_DIR}")

# Widgets spend their time inside Qt, and -O2 would add half to the time of compiling them.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Each library links only to those above it.
add_subdirectory(ui)
add_subdirectory(editor)
add_subdirectory(limits)
add_subdirectory(devices)
add_subdirectory(charts)
add_subdirectory(memory)
add_subdirectory(results)
add_subdirectory(timings)
add_subdirectory(timeline)
add_subdirectory(cost)
add_subdirectory(speed)
add_subdirectory(launch)
add_subdirectory(reader)
add_subdirectory(ladders)
add_subdirectory(cuda)
add_subdirectory(cli)
add_subdirectory(playground)
add_subdirectory(learn)
add_subdirectory(classroom)
add_subdirectory(teaching)
add_subdirectory(shell)

add_custom_target(programs DEPENDS clatelier clatelier-cli)
