clatelier_library(playground QT widgets MOC
    SOURCES gallery_dialog.cpp launch_file.cpp log_view.cpp playground_files.cpp playground_page.cpp
            trace_panel.cpp workbench.cpp workbench_runs.cpp
    LINKS clatelier_cost clatelier_editor clatelier_gallery clatelier_launch clatelier_memory clatelier_results
          clatelier_speed_views clatelier_timings clatelier_tracing)
target_sources(clatelier_playground PRIVATE export_dialog.cpp launch_row.cpp program_traces.cpp)
target_link_libraries(clatelier_playground PUBLIC clatelier_export clatelier_host)
