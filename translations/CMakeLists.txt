# A language is its catalogue: adding clatelier_XX.ts here is all that it takes.
file(GLOB catalogues CONFIGURE_DEPENDS clatelier_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)

add_library(clatelier_translations STATIC "${CLATELIER_EMPTY_SOURCE}")
target_link_libraries(clatelier_translations PRIVATE Qt6::Core)
qt_add_resources(clatelier_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
