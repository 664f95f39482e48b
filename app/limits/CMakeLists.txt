clatelier_library(limits QT widgets MOC
    SOURCES limit_words.cpp limits_store.cpp limits_view.cpp measure_bar.cpp
    LINKS clatelier_speed clatelier_ui)
