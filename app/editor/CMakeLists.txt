clatelier_library(editor QT widgets MOC
    SOURCES code_assistant.cpp code_editor.cpp code_language.cpp code_shape.cpp code_style.cpp document.cpp
            editor_actions.cpp editor_pane.cpp editor_pane_files.cpp file_watch.cpp find_bar.cpp host_api.cpp
            line_marks.cpp problem_card.cpp problems_view.cpp python_shape.cpp recovery_store.cpp severity_mark.cpp
            text_search.cpp tip.cpp
    LINKS clatelier_source clatelier_ui QScintilla::QScintilla)

# The editor takes the names and declarations of the host API from it.
find_file(OPENCL_C_HEADER CL/cl.h HINTS "${CLHPP_INCLUDE_DIR}" REQUIRED)
set_source_files_properties("${OPENCL_C_HEADER}" PROPERTIES QT_RESOURCE_ALIAS cl.h)
qt_add_resources(clatelier_editor host_api PREFIX /editor FILES "${OPENCL_C_HEADER}")
