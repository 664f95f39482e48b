clatelier_library(runtime QT core
    SOURCES call_errors.cpp device_run.cpp driver_faults.cpp image_binding.cpp job_plan.cpp launch_checks.cpp launch_preview.cpp
            outcome_assembly.cpp reply_checks.cpp run_faults.cpp run_stages.cpp runner.cpp unset_cells.cpp worker_session.cpp
    LINKS clatelier_bench clatelier_devices clatelier_experiment clatelier_source
    PRIVATE_LINKS clatelier_opencl_headers)
