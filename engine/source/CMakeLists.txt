add_subdirectory(helper)

clatelier_library(source QT core
    SOURCES build_log.cpp build_options.cpp builtins.cpp builtins_kernel.cpp builtins_language.cpp builtins_math.cpp
            code_text.cpp explain.cpp flat_source.cpp source_service.cpp
            mistakes/kernels.cpp mistakes/mistake.cpp mistakes/scene.cpp
    LINKS clatelier_experiment)
add_dependencies(clatelier_source clatelier-source)
