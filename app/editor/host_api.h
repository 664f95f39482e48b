// The names of OpenCL's host API in C, CLHPP and pyopencl, for marking, completing and explaining them.
#pragma once

#include "editor/code_language.h"
#include "source/builtins.h"

namespace clatelier {

struct HostApiNames
{
    /// Types and classes.
    QStringList types;
    /// Functions, methods and constants.
    QStringList others;
};

/// Those of C come from the `CL/cl.h` that the program was built with. Empty for OpenCL C.
const HostApiNames &hostApiNames(CodeLanguage language);

/// A call of CLHPP or pyopencl has the help of the C call behind it.
std::optional<BuiltinHelp> hostApiHelp(const QString &name, CodeLanguage language);

} // namespace clatelier
