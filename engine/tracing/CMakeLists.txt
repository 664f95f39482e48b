clatelier_library(tracing QT core
    SOURCES recording_steps.cpp trace_notes.cpp tracer.cpp unset_bytes.cpp
    LINKS clatelier_analysis clatelier_runtime)
if(TARGET clatelier-recorder)
    add_dependencies(clatelier_tracing clatelier-recorder clatelier-capture)
endif()
