// All that a workbench knows about one open source.
#pragma once

#include "experiment/launch_guess.h"
#include "host/timeline_subject.h"
#include "playground/host_settings.h"
#include "playground/launch_file.h"
#include "runtime/run_outcome.h"
#include "timings/timings_view.h"

namespace clatelier {

struct Workspace
{
    LaunchFile launch;
    /// From the last time that the source had no errors; nothing before that.
    std::optional<Signatures> kernels;
    std::vector<TypeLayout> types;
    /// Of the last check or run, whichever came later.
    Findings findings;
    /// Of the simulation of the text as it is now.
    Findings traced;
    /// Counts the edits, to tell whether the findings and the outcome are still about what is shown.
    std::uint64_t revision = 1;
    std::uint64_t checkedRevision = 0;
    std::uint64_t outcomeRevision = 0;
    /// Of the last run that gave buffers.
    std::shared_ptr<const RunOutcome> outcome;
    /// Of the last run.
    QString printed;
    QString buildLog;
    std::vector<RunRecord> history;
    TimelineSubject timeline;

    // Of a host program, which has no launch and no `outcome`.
    HostSettings hostSettings;
    /// Files that belong to it whether it names them or not.
    QStringList companions;
    std::shared_ptr<const HostOutcome> hostOutcome;
    /// Of the last run, or so far of the one under way.
    std::vector<OutputPiece> hostOutput;
    /// Its path at the last run.
    QString ranAs;
};

} // namespace clatelier
