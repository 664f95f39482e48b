clatelier_library(charts QT widgets MOC
    SOURCES axis.cpp chart.cpp colour_scale.cpp export_button.cpp figure.cpp marks.cpp
    LINKS clatelier_ui
    PRIVATE_LINKS clatelier_experiment Qt6::Charts Qt6::Svg)
