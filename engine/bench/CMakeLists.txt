clatelier_library(bench SOURCES statistics.cpp)
