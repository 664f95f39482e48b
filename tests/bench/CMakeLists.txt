# Benchmarks print figures, and CTest does not run them.
clatelier_program(run_bench QT core
    SOURCES bare_program.cpp run_bench.cpp
    LINKS clatelier_runtime clatelier_opencl)
set_source_files_properties(bare_program.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

clatelier_program(window_bench QT widgets SOURCES window_bench.cpp LINKS clatelier_shell Qt6::Test)

clatelier_program(trace_bench QT widgets SOURCES trace_bench.cpp LINKS clatelier_memory clatelier_tracing)
clatelier_program(seek_bench QT widgets SOURCES seek_bench.cpp LINKS clatelier_memory clatelier_tracing)
clatelier_program(class_bench QT core SOURCES class_bench.cpp LINKS clatelier_classroom)
clatelier_program(timeline_bench QT widgets SOURCES timeline_bench.cpp LINKS clatelier_timeline)
clatelier_program(check_bench QT core SOURCES check_bench.cpp LINKS clatelier_course)
clatelier_program(host_bench QT core SOURCES host_bench.cpp LINKS clatelier_host)

clatelier_program(ladder_bench QT core
    SOURCES clblast_product.cpp ladder_bench.cpp
    LINKS clatelier_gallery clatelier_ladder_references)
set_source_files_properties(clblast_product.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# Optional: without it the matrix product has no peer.
find_library(CLBLAST_LIBRARY clblast)
if(CLBLAST_LIBRARY)
    target_link_libraries(ladder_bench PRIVATE clatelier_opencl "${CLBLAST_LIBRARY}")
    set_source_files_properties(clblast_product.cpp PROPERTIES COMPILE_DEFINITIONS CLATELIER_HAS_CLBLAST)
endif()
