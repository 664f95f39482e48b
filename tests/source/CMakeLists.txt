clatelier_test(source QT core
    SOURCES build_log_test.cpp flat_source_test.cpp mistakes_test.cpp source_service_test.cpp
    LINKS clatelier_source)
