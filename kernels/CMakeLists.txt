set(CLATELIER_INCLUDE_ROOT "${PROJECT_SOURCE_DIR}")
clatelier_library(gallery QT core
    SOURCES gallery.cpp ladder.cpp ladder_words.cpp
    LINKS clatelier_experiment clatelier_translation
    PRIVATE_LINKS tomlplusplus::tomlplusplus)

# An example is its files here and its line in gallery.cpp; the tests check that the two agree.
file(GLOB gallery_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     *.cl *.clh *.toml *.csv *.png host/*.c host/*.cpp host/*.py ladders/*/*.cl ladders/*/*.toml thumbnails/*.png translations/*/*.po)
qt_add_resources(clatelier_gallery gallery PREFIX /kernels FILES ${gallery_files})
