clatelier_library(speed QT core
    SOURCES cross_check.cpp limits.cpp roofline.cpp sweep.cpp sweep_axis.cpp sweep_csv.cpp sweep_plan.cpp
            work_counts.cpp
            break_even.cpp recording.cpp serial_version.cpp sweep_proposal.cpp
    LINKS clatelier_runtime)
qt_add_resources(clatelier_speed limits PREFIX /speed
    FILES limits/limits.cl limits/bandwidth.toml limits/compute.toml limits/latency.toml limits/transfer.toml)
