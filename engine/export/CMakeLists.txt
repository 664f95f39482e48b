clatelier_library(export QT core
    SOURCES blueprint.cpp c_family.cpp c_program.cpp cpp_program.cpp formulas.cpp host_type.cpp kernel_files.cpp
            project.cpp python_program.cpp spelling.cpp
    LINKS clatelier_host
    PRIVATE_LINKS clatelier_opencl_headers)
qt_add_resources(clatelier_export support PREFIX /export FILES support/shared.h.in support/support.h.in support/support.hpp.in support/support.py.in)
