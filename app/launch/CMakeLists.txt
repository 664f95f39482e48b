clatelier_library(launch QT widgets MOC
    SOURCES buffer_card.cpp form_builder.cpp launch_card.cpp launch_form.cpp
    LINKS clatelier_experiment clatelier_ui)
