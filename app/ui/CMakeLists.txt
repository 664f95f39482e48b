clatelier_library(ui QT widgets MOC
    SOURCES actions.cpp banner.cpp buttons.cpp cache_sweeper.cpp consent.cpp dividers.cpp empty_view.cpp
            file_dialogs.cpp job_lane.cpp live.cpp motion.cpp scroll_area.cpp style.cpp tab_order.cpp theme.cpp
            wrapping_label.cpp wrapping_row.cpp
    LINKS clatelier_findings
    PRIVATE_LINKS clatelier_experiment)
