// The commands of clatelier-cli. Each adds to a report, and may throw a Failure.
#pragma once

#include "cli/report.h"

namespace clatelier {

struct RunArguments
{
    std::string file;
    std::string device;
    std::string kernel;
    /// name=expression
    std::vector<std::string> assignments;
    /// buffer=file
    std::vector<std::string> saves;
    std::optional<std::uint32_t> repeats;
    std::optional<double> timeoutSeconds;
};

void listDevices(Report &report);
void diagnose(Report &report);
void runExperiment(Report &report, const RunArguments &arguments);

} // namespace clatelier
