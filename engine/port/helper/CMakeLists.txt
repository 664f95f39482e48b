clatelier_program(clatelier-port
    SOURCES cuda_tree.cpp cuda_types.cpp device_code.cpp edits.cpp host_calls.cpp host_expressions.cpp host_memory.cpp
            host_statements.cpp intrinsics.cpp launch_plan.cpp loop_accesses.cpp main.cpp outline.cpp
            rewrite_calls.cpp rewrite_declarations.cpp rewrite_expressions.cpp rewrite_signatures.cpp rewrite_words.cpp
            rewriter.cpp stub_header.cpp term.cpp tokens.cpp word_lists.cpp
    LINKS clatelier_port_messages LibClang::LibClang)
# It spends its time inside libclang, and optimising it would triple the time of compiling it.
target_compile_options(clatelier-port PRIVATE $<$<CONFIG:Release>:-Og>)
