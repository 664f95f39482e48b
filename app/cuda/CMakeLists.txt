clatelier_library(cuda QT widgets MOC
    SOURCES cuda_page.cpp port_table.cpp side_by_side.cpp
    LINKS clatelier_editor clatelier_port)
