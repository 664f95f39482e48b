clatelier_library(ui QT widgets MOC
    SOURCES actions.cpp banner.cpp empty_view.cpp job_lane.cpp live.cpp theme.cpp
    LINKS clatelier_findings)
