clatelier_library(presenter QT widgets MOC
    SOURCES checkpoint_deck.cpp checkpoint_tools.cpp presenter.cpp spotlight.cpp
    LINKS clatelier_classroom_page)
