clatelier_library(teaching QT widgets MOC
    SOURCES grade_model.cpp grading_view.cpp hand_in_dialog.cpp handout_dialog.cpp handout_pdf.cpp lesson_maker.cpp
            lesson_picker.cpp pack_view.cpp path_field.cpp teaching_tools.cpp
    LINKS clatelier_classroom_page clatelier_grading
    PRIVATE_LINKS Qt6::Svg)
