clatelier_program(editor_victim QT widgets SOURCES victim.cpp LINKS clatelier_editor)

clatelier_test(editor QT widgets
    SOURCES assistant_test.cpp editing_test.cpp files_test.cpp host_code_test.cpp line_marks_test.cpp pane_fixture.cpp
            problems_view_test.cpp recovery_test.cpp
    LINKS clatelier_editor)
add_dependencies(editor_tests editor_victim)
qt_add_resources(editor_tests editor_examples PREFIX /editor_tests FILES example.cl)
