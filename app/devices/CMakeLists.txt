clatelier_library(devices_page QT widgets MOC
    SOURCES compare_view.cpp device_facts.cpp device_tree.cpp devices_page.cpp fact_browser.cpp memory_diagram.cpp
            memory_shapes.cpp remotes_dialog.cpp set_up_view.cpp
    LINKS clatelier_devices clatelier_limits clatelier_ui
    PRIVATE_LINKS clatelier_experiment)
