clatelier_program(clatelier-worker
    SOURCES command_log.cpp device_buffer.cpp job.cpp main.cpp probe.cpp program.cpp properties.cpp stock.cpp
    LINKS clatelier_protocol clatelier_opencl)
target_precompile_headers(clatelier-worker PRIVATE opencl.h)
