# Defines LibClang::LibClang and LibClang_BUILTIN_HEADERS, the folder of clang's own OpenCL C headers.
# Set LibClang_ROOT to choose an installation; otherwise the oldest from LLVM 15 on is taken.

set(llvm_roots "")
foreach(version RANGE 15 22)
    list(APPEND llvm_roots "/usr/lib/llvm-${version}")
endforeach()
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_roots} PATH_SUFFIXES include)
cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH llvm_root)
find_library(LibClang_LIBRARY clang HINTS "${llvm_root}/lib")
file(GLOB resource_dirs "${llvm_root}/lib*/clang/*/include")
find_path(LibClang_BUILTIN_HEADERS opencl-c-base.h PATHS ${resource_dirs} NO_DEFAULT_PATH)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
    REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_BUILTIN_HEADERS)

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
    add_library(LibClang::LibClang UNKNOWN IMPORTED)
    set_target_properties(LibClang::LibClang PROPERTIES
        IMPORTED_LOCATION "${LibClang_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
endif()
