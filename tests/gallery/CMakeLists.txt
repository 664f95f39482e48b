clatelier_test(gallery QT core
    SOURCES gallery_test.cpp references.cpp
    LINKS clatelier_gallery clatelier_runtime)
