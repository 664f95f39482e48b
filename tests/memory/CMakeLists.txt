if(TARGET clatelier-recorder)
    clatelier_test(memory QT widgets
        SOURCES memory_view_test.cpp replay_test.cpp
        LINKS clatelier_memory clatelier_test_tracing)
endif()
