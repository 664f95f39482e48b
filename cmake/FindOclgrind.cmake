# Defines Oclgrind::Oclgrind, for plugins: its library, and the very LLVM that this was linked with.

find_path(Oclgrind_INCLUDE_DIR oclgrind/Plugin.h)
find_library(Oclgrind_LIBRARY oclgrind)
if(Oclgrind_LIBRARY)
    file(STRINGS "${Oclgrind_LIBRARY}" llvm_name LIMIT_COUNT 1 REGEX "^libLLVM[-.so]+[0-9]+")
    string(REGEX MATCH "[0-9]+" llvm_version "${llvm_name}")
    find_program(Oclgrind_LLVM_CONFIG NAMES llvm-config-${llvm_version} llvm-config
                 HINTS "/usr/lib/llvm-${llvm_version}/bin" NAMES_PER_DIR)
endif()
if(Oclgrind_LLVM_CONFIG)
    execute_process(COMMAND "${Oclgrind_LLVM_CONFIG}" --prefix
                    OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_path(Oclgrind_LLVM_INCLUDE_DIR llvm/IR/Module.h PATHS "${llvm_prefix}/include" NO_DEFAULT_PATH)
    find_library(Oclgrind_LLVM_LIBRARY LLVM-${llvm_version} PATHS "${llvm_prefix}" PATH_SUFFIXES lib lib64
                 NO_DEFAULT_PATH)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Oclgrind
    REQUIRED_VARS Oclgrind_LIBRARY Oclgrind_INCLUDE_DIR Oclgrind_LLVM_LIBRARY Oclgrind_LLVM_INCLUDE_DIR)

if(Oclgrind_FOUND AND NOT TARGET Oclgrind::Oclgrind)
    add_library(Oclgrind::Oclgrind UNKNOWN IMPORTED)
    set_target_properties(Oclgrind::Oclgrind PROPERTIES
        IMPORTED_LOCATION "${Oclgrind_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${Oclgrind_INCLUDE_DIR};${Oclgrind_LLVM_INCLUDE_DIR}"
        INTERFACE_LINK_LIBRARIES "${Oclgrind_LLVM_LIBRARY}")
endif()
