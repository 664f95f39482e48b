clatelier_library(source QT core
    SOURCES builtins_kernel.cpp builtins_language.cpp builtins_math.cpp
    LINKS clatelier_experiment)
