clatelier_library(devices QT core
    SOURCES device.cpp device_json.cpp device_text.cpp discovery.cpp doctor.cpp drivers.cpp extension_notes.cpp
            graphics_cards.cpp host_tools.cpp packages.cpp property_notes.cpp remote.cpp remote_store.cpp
            simulator_advice.cpp trial_run.cpp
    LINKS clatelier_experiment
    PRIVATE_LINKS nlohmann_json::nlohmann_json)
clatelier_starts(clatelier_devices clatelier-worker)
if(OCLGRIND_ICD_LIBRARY)
    target_compile_definitions(clatelier_devices PRIVATE CLATELIER_OCLGRIND_ICD="${OCLGRIND_ICD_LIBRARY}")
endif()
# Mostly tables of text, which -O2 only makes slower to compile.
target_compile_options(clatelier_devices PRIVATE $<$<CONFIG:Release>:-O1>)
