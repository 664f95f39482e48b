# Finds the libraries. tools/packages.sh lists the Debian packages that hold them.

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(clatelier_opencl_headers INTERFACE)
find_path(CLHPP_INCLUDE_DIR CL/opencl.hpp REQUIRED)
target_include_directories(clatelier_opencl_headers SYSTEM INTERFACE "${CLHPP_INCLUDE_DIR}")

add_library(clatelier_opencl INTERFACE)
target_link_libraries(clatelier_opencl INTERFACE clatelier_opencl_headers)
find_package(OpenCLICDLoader CONFIG QUIET)
if(NOT TARGET OpenCL::OpenCL)
    find_package(OpenCL REQUIRED)
endif()
target_link_libraries(clatelier_opencl INTERFACE OpenCL::OpenCL)

if(CLATELIER_WORKER_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg Network WebSockets LinguistTools Test)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(PNG REQUIRED)
find_library(LIBDW_LIBRARY dw REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)
find_library(MD4C_HTML_LIBRARY md4c-html REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
# Qt's own definitions for these would not fit the shared precompiled headers.
set_property(TARGET Qt6::Network Qt6::WebSockets PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
# Its CMake package would need three programs that we have no use for.
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(QScintilla REQUIRED)
find_package(LibClang REQUIRED)

# Optional: without it there is no simulator among the devices.
find_library(OCLGRIND_ICD_LIBRARY oclgrind-rt-icd PATH_SUFFIXES oclgrind)
# Optional: without its headers, and those of its LLVM, nothing can be traced.
find_package(Oclgrind)
