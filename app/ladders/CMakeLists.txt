clatelier_library(ladder_views QT widgets MOC
    SOURCES climb.cpp ladder_chart.cpp ladders_dialog.cpp rung_panel.cpp rung_table.cpp size_box.cpp
    LINKS clatelier_charts clatelier_gallery clatelier_speed clatelier_tracing
    PRIVATE_LINKS clatelier_limits clatelier_reader)
