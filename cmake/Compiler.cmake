# Language level, warnings, sanitizers, and the tools that make a rebuild quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    # Designated initialisers leave members at their defaults on purpose.
                    -Wno-missing-field-initializers
                    # GCC 12 reports overlaps that cannot happen inside std::string's operator+.
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# From GCC 13 on, -O2 implies these on x86, and a library at -O1 could not use the precompiled headers without them.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13
   AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_compile_options(-munroll-only-small-loops -mvzeroupper)
endif()
if(CLATELIER_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS
                        QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(CLATELIER_SANITIZERS)
    add_compile_options(-fsanitize=${CLATELIER_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${CLATELIER_SANITIZERS})
    add_compile_definitions(CLATELIER_SANITIZED)
endif()

if(CLATELIER_FUZZING)
    # tools/fuzz stops at the first report all the same. Without that, one run can show several.
    add_compile_options(-fsanitize=fuzzer-no-link -fsanitize-recover=undefined
                        "-fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/covered.txt"
                        # Warnings are the affair of the other presets.
                        -w)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold CLATELIER_HAVE_MOLD)
if(CLATELIER_HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
