clatelier_library(protocol
    SOURCES codec.cpp codec.h source_messages.cpp worker_messages.cpp
    LINKS clatelier_system
    PRIVATE_LINKS nlohmann_json::nlohmann_json)
