clatelier_test(source QT core
    SOURCES source_service_test.cpp
    LINKS clatelier_source)
