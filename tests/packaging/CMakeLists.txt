# The packages themselves are tried by packaging/try-installs, which needs root and takes long.
add_test(NAME packaging.InstalledAndMoved
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
