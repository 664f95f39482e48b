# What `cmake --install` installs. Nothing in it depends on the prefix, so the result can be moved.

# The programs find each other beside /proc/self/exe, so they share one folder, and bin/ holds links.
set(private_folder libexec/clatelier)
set(shared_folder "${CMAKE_INSTALL_DATADIR}/clatelier")
set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/clatelier")

install(TARGETS clatelier clatelier-cli clatelier-worker clatelier-source clatelier-port clatelier-sandbox clatelier-layer
        DESTINATION "${private_folder}")
if(TARGET clatelier-recorder)
    install(TARGETS clatelier-recorder clatelier-capture DESTINATION "${private_folder}")
endif()
# The worker is there for `ssh HOST clatelier-worker`.
foreach(program clatelier clatelier-cli clatelier-worker)
    file(CREATE_LINK "../${private_folder}/${program}" "${CMAKE_CURRENT_BINARY_DIR}/${program}" SYMBOLIC)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}" DESTINATION bin)
endforeach()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/courses" DESTINATION "${shared_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/kernels" DESTINATION "${shared_folder}"
        REGEX "/kernels/([^/]*[.](cpp|h|txt)|thumbnails|translations)$" EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc_folder}")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" copyright DESTINATION "${doc_folder}")

install(FILES desktop/${CLATELIER_DESKTOP_ID}.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES desktop/${CLATELIER_DESKTOP_ID}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
install(FILES desktop/mime-types.xml RENAME ${CLATELIER_DESKTOP_ID}.xml
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/app/shell/clatelier.svg" RENAME ${CLATELIER_DESKTOP_ID}.svg
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")

configure_file(install_manual_pages.cmake.in install_manual_pages.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/install_manual_pages.cmake")

# Read by packaging/make-deb and packaging/make-archive.
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(deb/settings.cmake)
