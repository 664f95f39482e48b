clatelier_library(packs QT core
    SOURCES archive.cpp hand_in.cpp pack.cpp pack_export.cpp students_copy.cpp tree_files.cpp
            course_outline.cpp handout.cpp html_page.cpp lesson_draft.cpp lesson_excerpt.cpp
    LINKS clatelier_course
    PRIVATE_LINKS tomlplusplus::tomlplusplus "${ZIP_LIBRARY}")
