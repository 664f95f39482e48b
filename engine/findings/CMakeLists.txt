clatelier_library(findings QT core
    SOURCES finding.cpp language.cpp nearest_name.cpp text.cpp
    PRIVATE_LINKS clatelier_translations)
