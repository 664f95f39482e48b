clatelier_library(classroom_page QT widgets MOC
    SOURCES buttons.cpp classroom_page.cpp
    LINKS clatelier_learn)
