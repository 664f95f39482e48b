// The command `remote`, which adds, lists and removes other machines.
#pragma once

#include "cli/report.h"

namespace clatelier {

struct RemoteArguments
{
    /// Empty to list them all.
    std::string name;
    std::string sshHost;
    std::string sshOptions;
    bool usesSlurm = false;
    std::string slurmOptions;
    std::string worker;
    bool removes = false;
};

void manageRemotes(Report &report, const RemoteArguments &arguments);

/// On standard error, at once: a wait in a queue can be long.
void tellOfLink(const Text &activity);

} // namespace clatelier
