add_subdirectory(helper)

clatelier_library(source QT core
    SOURCES build_log.cpp build_options.cpp builtins.cpp builtins_kernel.cpp builtins_language.cpp builtins_math.cpp
            code_text.cpp embedded_source.cpp explain.cpp flat_source.cpp source_service.cpp token_match.cpp
            mistakes/cuda.cpp mistakes/host_code.cpp mistakes/kernels.cpp mistakes/memory.cpp mistakes/mistake.cpp
            mistakes/names.cpp mistakes/numbers.cpp mistakes/scene.cpp mistakes/syntax.cpp mistakes/typography.cpp
            mistakes/vectors.cpp
    LINKS clatelier_experiment)
clatelier_starts(clatelier_source clatelier-source)
# Mostly tables of text, which -O2 only makes slower to compile.
target_compile_options(clatelier_source PRIVATE $<$<CONFIG:Release>:-O1>)
