clatelier_library(playground QT widgets MOC
    SOURCES export_dialog.cpp gallery_dialog.cpp host_files.cpp host_form.cpp host_session.cpp host_settings.cpp
            launch_file.cpp launch_row.cpp log_view.cpp playground_files.cpp playground_page.cpp program_traces.cpp
            trace_panel.cpp workbench.cpp workbench_columns.cpp workbench_host.cpp workbench_runs.cpp workbench_sweeps.cpp
    LINKS clatelier_cost clatelier_editor clatelier_export clatelier_gallery clatelier_host clatelier_launch
          clatelier_memory clatelier_port clatelier_results clatelier_speed_views clatelier_timeline
          clatelier_timings clatelier_tracing)
