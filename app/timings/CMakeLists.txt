clatelier_library(timings QT widgets MOC
    SOURCES comparison.cpp timing_csv.cpp timing_plots.cpp timings_view.cpp
    LINKS clatelier_bench clatelier_charts clatelier_experiment)
