clatelier_library(speed_views QT widgets MOC
    SOURCES speed_view.cpp
    LINKS clatelier_charts clatelier_speed)
