clatelier_library(grading QT core
    SOURCES grade_sheets.cpp grader.cpp student_files.cpp student_report.cpp submissions.cpp
    LINKS clatelier_packs)
