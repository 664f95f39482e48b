clatelier_library(editor QT widgets MOC
    SOURCES code_assistant.cpp code_editor.cpp code_shape.cpp code_style.cpp document.cpp editor_actions.cpp
            editor_pane.cpp editor_pane_files.cpp file_watch.cpp find_bar.cpp line_marks.cpp problem_card.cpp
            problems_view.cpp recovery_store.cpp severity_mark.cpp text_search.cpp tip.cpp
    LINKS clatelier_source clatelier_ui QScintilla::QScintilla)
