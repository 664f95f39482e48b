clatelier_library(devices QT core
    SOURCES device.cpp extension_notes.cpp property_notes.cpp
    LINKS clatelier_findings clatelier_protocol)
