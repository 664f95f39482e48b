clatelier_library(test_drivers QT core SOURCES set_ups.cpp LINKS clatelier_devices clatelier_test_support)
foreach(fault crashing hanging empty)
    add_library(${fault}_driver MODULE faulty_driver.cpp)
    target_compile_definitions(${fault}_driver PRIVATE DRIVER_${fault})
    add_dependencies(clatelier_test_drivers ${fault}_driver)
endforeach()
target_compile_definitions(clatelier_test_drivers PRIVATE FAULTY_DRIVERS="${CMAKE_CURRENT_BINARY_DIR}")

clatelier_test(devices QT core
    SOURCES discovery_test.cpp doctor_test.cpp properties_test.cpp
    LINKS clatelier_test_drivers)
target_compile_definitions(devices_tests PRIVATE OPENCL_HEADER="${CLHPP_INCLUDE_DIR}/CL/cl.h")

clatelier_test(devices_page QT widgets
    SOURCES devices_page_test.cpp
    LINKS clatelier_devices_page clatelier_test_drivers)
