clatelier_library(speed_views QT widgets MOC
    SOURCES counts_form.cpp roofline_chart.cpp roofline_view.cpp
            speed_view.cpp
    LINKS clatelier_charts clatelier_limits clatelier_speed)
