clatelier_library(replay QT core
    SOURCES bearings.cpp cell_index.cpp memory_history.cpp narration.cpp provenance.cpp timeline.cpp
    LINKS clatelier_experiment clatelier_source clatelier_trace)
