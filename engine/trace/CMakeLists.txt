clatelier_library(trace
    SOURCES naming.cpp
    LINKS clatelier_protocol)
