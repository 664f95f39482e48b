clatelier_test(timeline QT widgets
    SOURCES timeline_test.cpp
    LINKS clatelier_timeline)
