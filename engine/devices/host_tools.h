// Checks what host programs in C, C++ and Python need, by trying the compilers and the interpreter.
#pragma once

#include "devices/doctor.h"
#include "devices/packages.h"

namespace clatelier {

/// The paths of `$PYTHON`, or else of each `python3` on the PATH. Host programs get the first that has pyopencl.
QStringList pythonsToTry();

/// Options that give a compiler, and a linker, the OpenCL of the self-contained archive. Empty elsewhere.
QStringList carriedCompileOptions();
QStringList carriedLinkOptions();

/// One check for each language; none is a Problem. Blocks, and throws Stopped once the token is triggered.
std::vector<DoctorCheck> checkHostTools(Distribution distribution, const std::stop_token &stop);

} // namespace clatelier
