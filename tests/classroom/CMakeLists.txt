clatelier_program(class_lecturer QT core SOURCES lecturer.cpp LINKS clatelier_classroom)

clatelier_test(classroom QT core
    SOURCES browser.cpp class_fixture.cpp class_test.cpp guards_test.cpp hand_in_test.cpp scene_test.cpp
            web_page_test.cpp
    LINKS clatelier_classroom)
add_dependencies(classroom_tests class_lecturer)
