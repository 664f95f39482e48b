clatelier_library(results QT widgets MOC
    SOURCES cells.cpp histogram_pane.cpp line_pane.cpp particle_pane.cpp picture.cpp picture_pane.cpp player.cpp
            raster.cpp results_view.cpp subject.cpp survey.cpp table_model.cpp table_pane.cpp view_kinds.cpp
    LINKS clatelier_bench clatelier_charts clatelier_experiment)
# It scans millions of values.
target_compile_options(clatelier_results PRIVATE $<$<CONFIG:Release>:-O2>)
