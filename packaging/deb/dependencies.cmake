# Read when CPack runs: adds the packages that hold the paths that are compiled into the programs.

foreach(path "${CPACK_CLATELIER_CLANG_HEADERS}/opencl-c-base.h" ${CPACK_CLATELIER_SIMULATOR})
    file(REAL_PATH "${path}" path)
    execute_process(COMMAND dpkg-query --search "${path}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    list(APPEND CPACK_CLATELIER_DEPENDS "${owner}")
endforeach()
list(JOIN CPACK_CLATELIER_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
