clatelier_library(system
    SOURCES blob.cpp carried.cpp channel.cpp child_process.cpp disk_room.cpp driver_cache.cpp ending_signals.cpp
            folder_sync.cpp helper_process.cpp helper_side.cpp large_pages.cpp lean_heap.cpp machine.cpp
            opening_watch.cpp output_capture.cpp program_run.cpp sandbox.cpp scratch_folder.cpp
    LINKS Threads::Threads ${CMAKE_DL_LIBS})
