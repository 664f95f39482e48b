clatelier_library(devices QT core
    SOURCES device.cpp discovery.cpp drivers.cpp extension_notes.cpp packages.cpp property_notes.cpp
    LINKS clatelier_findings clatelier_protocol)
add_dependencies(clatelier_devices clatelier-worker)
if(OCLGRIND_ICD_LIBRARY)
    set_property(SOURCE drivers.cpp PROPERTY COMPILE_DEFINITIONS CLATELIER_OCLGRIND_ICD="${OCLGRIND_ICD_LIBRARY}")
endif()
