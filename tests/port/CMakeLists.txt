clatelier_test(port QT core SOURCES constructs_test.cpp programs_test.cpp LINKS clatelier_port clatelier_runtime)
