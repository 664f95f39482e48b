clatelier_library(host QT core
    SOURCES host_order.cpp
    LINKS clatelier_runtime)
