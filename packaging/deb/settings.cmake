# The .deb, as packaging/make-deb has CPack make it.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME clatelier)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench and course for learning OpenCL")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Type a kernel and see it run, cell by cell, with its races, stray accesses and
other mistakes named as you type. Then run it on the processor or on a GPU,
with charts of its results and timings.

The course leads from a first kernel to tuning and host programs, in English,
Spanish, French, German and Slovak. Lecturers get a presenter mode, a live
class, homework packs and grading.")

# dpkg-shlibdeps finds the libraries that are linked. These are loaded, read or started at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_CLATELIER_DEPENDS
    bubblewrap fonts-dejavu-core fonts-inter fonts-jetbrains-mono pocl-opencl-icd qt6-qpa-plugins qt6-translations-l10n)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    list(APPEND CPACK_CLATELIER_DEPENDS qt6-svg-plugins)
endif()
set(CPACK_CLATELIER_CLANG_HEADERS "${LibClang_BUILTIN_HEADERS}")
if(OCLGRIND_ICD_LIBRARY)
    set(CPACK_CLATELIER_SIMULATOR "${OCLGRIND_ICD_LIBRARY}")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "g++, make, ocl-icd-opencl-dev, opencl-clhpp-headers, python3-numpy, python3-pyopencl, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS openssh-client)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")

include(CPack)
