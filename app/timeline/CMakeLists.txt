clatelier_library(timeline QT widgets MOC
    SOURCES call_model.cpp lane_figure.cpp lane_painting.cpp lanes.cpp time_scale.cpp timeline_csv.cpp
            timeline_view.cpp timeline_words.cpp
    LINKS clatelier_charts clatelier_editor clatelier_host)
