clatelier_test(formats QT widgets SOURCES files_test.cpp kept_test.cpp LINKS clatelier_shell)
