clatelier_library(packs QT core
    SOURCES archive.cpp hand_in.cpp pack.cpp pack_export.cpp students_copy.cpp tree_files.cpp
    LINKS clatelier_course
    PRIVATE_LINKS tomlplusplus::tomlplusplus "${ZIP_LIBRARY}")
