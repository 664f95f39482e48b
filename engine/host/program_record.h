// The Observation of a host program, put together from its logs, with the further details that findings need.
#pragma once

#include "host/log_reader.h"

namespace clatelier {

struct ProgramRecord
{
    Observation observation;
    /// In step with the observation's calls.
    std::vector<LoggedCall> logged;
    /// By the call that failed: the command that it would have queued.
    std::map<int, ObservedCommand> refused;
    /// By call: an object among its arguments that the program had released.
    std::map<int, int> released;
    /// By command: the first call at whose start an upload's host memory had changed.
    std::map<int, int> changedSources;
    /// By command: those that are done before it starts, whether by its queue's order or by its wait list.
    std::vector<std::vector<int>> predecessors;
    /// As in ProgramLogs.
    Place signalPlace;
    std::uint64_t signalThread = 0;

    [[nodiscard]] const ObservedCall &call(int index) const
    {
        return observation.calls[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] const LoggedCall &log(int call) const { return logged[static_cast<std::size_t>(call)]; }
    [[nodiscard]] const ObservedObject &object(int index) const
    {
        return observation.objects[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] const ObservedCommand &command(int index) const
    {
        return observation.commands[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] int callCount() const { return static_cast<int>(logged.size()); }
    [[nodiscard]] int commandCount() const { return static_cast<int>(observation.commands.size()); }
    [[nodiscard]] FunctionRole roleOf(int call) const { return factsOf(log(call).arguments.function).role; }
    /// The last build of `program`, or null.
    [[nodiscard]] const ObservedBuild *buildOf(int program) const;
};

/// `start` is when the program was started, and `length` how long it ran.
ProgramRecord assembleRecord(ProgramLogs logs, std::chrono::steady_clock::time_point start, Duration length,
                             const ProgramFiles &files);

} // namespace clatelier
