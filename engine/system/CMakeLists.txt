clatelier_library(system
    SOURCES blob.cpp channel.cpp helper_process.cpp helper_side.cpp large_pages.cpp machine.cpp output_capture.cpp
            opening_watch.cpp program_run.cpp sandbox.cpp
            disk_room.cpp driver_cache.cpp ending_signals.cpp folder_sync.cpp scratch_folder.cpp
    LINKS Threads::Threads ${CMAKE_DL_LIBS})
