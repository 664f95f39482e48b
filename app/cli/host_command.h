// The command `host`, which builds, runs and observes a host program.
#pragma once

#include "cli/report.h"

namespace clatelier {

struct HostArguments
{
    std::string file;
    /// For the program.
    std::vector<std::string> arguments;
    std::string device;
    std::optional<double> timeoutSeconds;
    std::string compilerOptions;
    bool listsCalls = false;
    /// The program's output then goes into the report, rather than straight to ours.
    bool isJson = false;
};

void runHostProgram(Report &report, const HostArguments &arguments);

} // namespace clatelier
