clatelier_program(clatelier-source
    SOURCES layouts.cpp lints.cpp main.cpp signatures.cpp symbols.cpp syntax_tree.cpp unit.cpp
    LINKS clatelier_protocol LibClang::LibClang)
target_compile_definitions(clatelier-source PRIVATE CLATELIER_CLANG_HEADERS="${LibClang_BUILTIN_HEADERS}")
