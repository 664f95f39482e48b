clatelier_library(test_tracing QT core SOURCES trace_fixture.cpp LINKS clatelier_test_support clatelier_tracing)

clatelier_test(tracing QT core SOURCES recorder_test.cpp tracer_test.cpp LINKS clatelier_test_tracing)
