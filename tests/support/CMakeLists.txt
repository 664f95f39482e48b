clatelier_library(test_support QT core
    SOURCES findings.cpp scratch.cpp
    LINKS clatelier_findings GTest::gtest GTest::gmock)
target_compile_definitions(clatelier_test_support PRIVATE CLATELIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each holds main() and the precompiled header of one kind of test program.
clatelier_library(test_core SOURCES core_main.cpp LINKS clatelier_test_support)
target_precompile_headers(clatelier_test_core PRIVATE <QtCore> <gmock/gmock.h>)
clatelier_library(test_widgets SOURCES widgets_main.cpp LINKS clatelier_test_support clatelier_ui Qt6::Test)
target_precompile_headers(clatelier_test_widgets PRIVATE <QtWidgets> <QtTest> <gmock/gmock.h>)
# Optimising a test takes far longer than running it.
target_compile_options(clatelier_test_core PUBLIC -O0)
target_compile_options(clatelier_test_widgets PUBLIC -O0)
