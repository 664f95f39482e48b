clatelier_library(port_messages SOURCES port_messages.cpp LINKS clatelier_protocol PRIVATE_LINKS nlohmann_json::nlohmann_json)
target_compile_options(clatelier_port_messages PRIVATE $<$<CONFIG:Release>:-O1>)
add_subdirectory(helper)

clatelier_library(port QT core
    SOURCES cuda_port.cpp port_experiment.cpp port_rows.cpp port_words.cpp runtime_calls.cpp
    LINKS clatelier_source
    PRIVATE_LINKS clatelier_port_messages)
clatelier_starts(clatelier_port clatelier-port)
# Mostly tables of text, which -O2 only makes slower to compile.
target_compile_options(clatelier_port PRIVATE $<$<CONFIG:Release>:-O1>)
