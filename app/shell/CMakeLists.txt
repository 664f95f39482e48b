clatelier_library(shell QT widgets MOC
    SOURCES caret_label.cpp command_search.cpp main_window.cpp main_window_commands.cpp menus.cpp
            run_settings_dialog.cpp settings.cpp settings_guard.cpp top_bar.cpp
    LINKS clatelier_classroom_page clatelier_cuda clatelier_devices_page clatelier_ladder_views clatelier_learn
          clatelier_playground clatelier_presenter clatelier_teaching)

clatelier_program(clatelier QT widgets SOURCES main.cpp PRIVATE_LINKS clatelier_shell)
target_compile_definitions(clatelier PRIVATE CLATELIER_VERSION="${PROJECT_VERSION}"
                                             CLATELIER_DESKTOP_ID="${CLATELIER_DESKTOP_ID}")
qt_add_resources(clatelier icon PREFIX / FILES clatelier.svg)
