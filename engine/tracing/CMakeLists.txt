clatelier_library(tracing QT core
    SOURCES recording_steps.cpp trace_notes.cpp tracer.cpp unset_bytes.cpp
    LINKS clatelier_analysis clatelier_runtime)
if(TARGET clatelier-recorder)
    clatelier_starts(clatelier_tracing clatelier-recorder clatelier-capture)
endif()
