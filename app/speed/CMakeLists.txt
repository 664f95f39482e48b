clatelier_library(speed_views QT widgets MOC
    SOURCES counts_form.cpp roofline_chart.cpp roofline_view.cpp
            speed_view.cpp
    LINKS clatelier_charts clatelier_limits clatelier_speed)
target_sources(clatelier_speed_views PRIVATE
    sweep_chart.cpp sweep_form.cpp sweep_picture.cpp sweep_table.cpp sweep_view.cpp sweep_words.cpp)
