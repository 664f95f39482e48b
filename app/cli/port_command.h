// The command `port`, which turns a CUDA program into OpenCL C.
#pragma once

#include "cli/report.h"

namespace clatelier {

struct PortArguments
{
    std::string file;
    /// -D and -I, as nvcc would get them.
    std::string options;
    /// Empty to print the source.
    std::string folder;
    bool mayReplace = false;
};

void portProgram(Report &report, const PortArguments &arguments);

} // namespace clatelier
