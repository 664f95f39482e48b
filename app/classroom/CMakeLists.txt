clatelier_library(classroom_page QT widgets MOC
    SOURCES attendance.cpp broadcast.cpp class_forms.cpp classroom_page.cpp follow_bench.cpp join_sign.cpp
            lecture.cpp lecturer_view.cpp lesson_sender.cpp live_class.cpp poll_card.cpp poll_dialog.cpp projection.cpp
            received_lesson.cpp shared_program.cpp shared_sweep.cpp student_view.cpp view_mirror.cpp
    LINKS clatelier_classroom clatelier_learn
    PRIVATE_LINKS "${QRCODEGEN_LIBRARY}")
