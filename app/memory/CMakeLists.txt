clatelier_library(memory QT widgets MOC
    SOURCES array_block.cpp array_grid.cpp arrow_router.cpp arrows.cpp canvas.cpp inspector.cpp item_block.cpp
            memory_layout.cpp memory_scene.cpp memory_view.cpp memory_view_controls.cpp memory_view_picture.cpp
            range_layout.cpp scrubber.cpp stage.cpp
    LINKS clatelier_charts clatelier_replay)
