clatelier_library(cost QT widgets MOC
    SOURCES cost_view.cpp cost_words.cpp request_figure.cpp
    LINKS clatelier_charts clatelier_source clatelier_trace
    PRIVATE_LINKS clatelier_experiment)
