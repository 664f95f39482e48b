// The launches of a host program that ran on the simulator, kept so that each can be traced at any time.
#pragma once

#include "devices/device.h"
#include "experiment/temporary_folder.h"
#include "host/observation.h"
#include "protocol/capture_messages.h"
#include "source/flat_source.h"

namespace clatelier {

/// How much of a launch to trace. The same scope gives the same events.
struct TraceScope
{
    /// Counted flat and rising; empty for all.
    std::vector<std::uint64_t> groups;
    std::uint32_t mostEvents = 8'000'000;

    bool operator==(const TraceScope &) const = default;
};

struct SimulatedProgram
{
    CapturedProgram captured;
    /// With its places in the user's files. Nothing for a program that has no source.
    std::optional<SourceInput> source;
    /// It stands in none of the user's files, so `source` names a file in the run's folder.
    bool isGenerated = false;
};

struct SimulatedLaunch
{
    CapturedLaunch captured;
    /// Into SimulatedRun::programs.
    std::size_t program = 0;
    /// Holds the contents of its memories.
    QString bytesFile;
    /// The groups that went astray while the program ran, and those that ran longer than all before them.
    std::vector<std::uint64_t> suspects;
    std::vector<std::uint64_t> longest;
    bool hasEnded = false;
    /// Into Observation::commands, and the user's line that queued it.
    int command = noIndex;
    Place place;
    /// How many of its groups were checked to their end.
    std::uint64_t checkedGroups = 0;

    [[nodiscard]] QString kernel() const { return QString::fromStdString(captured.job.kernel); }
    [[nodiscard]] std::uint64_t groupCount() const;
    /// All of a small launch. Of a large one its suspects, and some groups from either end and from the corners.
    [[nodiscard]] TraceScope usualScope() const;
};

struct SimulatedFault
{
    Finding finding;
    /// The first launch that has it, and the trace to which its moment belongs.
    std::size_t launch = 0;
    TraceScope scope;
};

struct SimulatedRun
{
    /// What the capture library wrote.
    TemporaryFolder folder;
    Device device;
    /// Empty for the user's own program.
    QString foreignFolder;
    std::vector<SimulatedProgram> programs;
    /// In the order in which they ran.
    std::vector<SimulatedLaunch> launches;
    /// The findings of the outcome that come from a launch.
    std::vector<SimulatedFault> faults;

    /// Null for a finding that is not among them.
    [[nodiscard]] const SimulatedFault *faultOf(const Finding &finding) const;
    [[nodiscard]] std::optional<std::size_t> launchOfCommand(int command) const;
};

} // namespace clatelier
