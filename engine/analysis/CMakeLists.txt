clatelier_library(analysis QT core
    SOURCES analyses.cpp barrier_fixes.cpp bounds.cpp divergence.cpp division.cpp endless_loops.cpp inquiry.cpp
            race_finder.cpp races.cpp unset_reads.cpp unset_tracker.cpp
    LINKS clatelier_source clatelier_trace)
