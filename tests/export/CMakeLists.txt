clatelier_test(export QT core SOURCES export_test.cpp LINKS clatelier_export clatelier_gallery)
