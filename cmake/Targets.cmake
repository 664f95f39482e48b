# Declares libraries and programs, and shares two precompiled headers among them.

if(NOT CLATELIER_WORKER_ONLY)
    set(CLATELIER_EMPTY_SOURCE "${PROJECT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${CLATELIER_EMPTY_SOURCE}" CONTENT "")
    set(standard_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges> <span> <stop_token>
                         <string> <thread> <variant> <vector>)

    add_library(clatelier_pch_core OBJECT "${CLATELIER_EMPTY_SOURCE}")
    target_link_libraries(clatelier_pch_core PRIVATE Qt6::Core)
    target_precompile_headers(clatelier_pch_core PRIVATE ${standard_headers} <QtCore>)

    add_library(clatelier_pch_widgets OBJECT "${CLATELIER_EMPTY_SOURCE}")
    target_link_libraries(clatelier_pch_widgets PRIVATE Qt6::Widgets)
    target_precompile_headers(clatelier_pch_widgets PRIVATE ${standard_headers} <QtWidgets>)
endif()

# clatelier_configure(TARGET [QT core|widgets] [MOC] SOURCES … [LINKS …] [PRIVATE_LINKS …])
function(clatelier_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "QT" "SOURCES;LINKS;PRIVATE_LINKS")
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    if(arg_QT STREQUAL "core")
        target_link_libraries(${target} PUBLIC Qt6::Core)
    elseif(arg_QT STREQUAL "widgets")
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
    endif()
    if(arg_QT)
        target_precompile_headers(${target} REUSE_FROM clatelier_pch_${arg_QT})
    endif()
endfunction()

# A static library clatelier_NAME, whose headers are included as "folder/file.h".
function(clatelier_library name)
    add_library(clatelier_${name} STATIC)
    target_include_directories(clatelier_${name} PUBLIC "${CLATELIER_INCLUDE_ROOT}")
    clatelier_configure(clatelier_${name} ${ARGN})
endfunction()

function(clatelier_program name)
    add_executable(${name})
    # Compiled as the libraries are (-fPIC, not -fPIE), or their precompiled header would not fit.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE -fPIC)
    clatelier_configure(${name} ${ARGN})
endfunction()

# clatelier_starts(TARGET HELPER…): the target starts or loads these, so they are built with it. The fuzzer starts none.
function(clatelier_starts target)
    if(NOT CLATELIER_FUZZING)
        add_dependencies(${target} ${ARGN})
    endif()
endfunction()

# clatelier_guest(TARGET [LIBRARY…]): the target is loaded into users' programs, which have no sanitizer's runtime. So
# it is built without sanitizers, and with copies of the libraries that it links.
function(clatelier_guest target)
    if(NOT CLATELIER_SANITIZERS)
        return()
    endif()
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
    foreach(library IN LISTS ARGN)
        get_target_property(sources ${library} SOURCES)
        get_target_property(folder ${library} SOURCE_DIR)
        list(TRANSFORM sources PREPEND "${folder}/")
        set(copy ${target}_${library})
        add_library(${copy} OBJECT ${sources})
        target_include_directories(${copy} PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
        target_compile_options(${copy} PRIVATE -fno-sanitize=all)
        target_link_libraries(${target} PRIVATE ${copy})
    endforeach()
endfunction()
