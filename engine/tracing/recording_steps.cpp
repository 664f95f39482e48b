#include "tracing/recording_steps.h"

#include "analysis/analyses.h"
#include "trace/trace_check.h"
#include "tracing/trace_notes.h"

namespace clatelier {

void requireRecorder(const BuildReply &build, WorkerSession &worker)
{
    if (build.recorderFault.empty())
        return;
    worker.end();
    throw Failure(recorderMissing(build.recorderFault));
}

Recording takeRecording(DeviceRun &run, const RunRequest &job, WorkerSession &worker)
{
    const Recorded recorded = run.takeRecording();
    try {
        Recording recording = decodeRecording(recorded.blobs.empty() ? Blob() : recorded.blobs.front());
        checkRecording(recording, job);
        return recording;
    } catch (const ChannelError &error) {
        worker.end();
        throw Failure(recorderMissing(error.what()));
    }
}

void describeBuffer(TraceVariable &variable, const Buffer &buffer)
{
    variable.name = buffer.name.toStdString();
    variable.shape = buffer.shape;
    variable.type = {buffer.type.name.toStdString(), buffer.type.size};
    for (const DataType::Leaf &leaf : buffer.type.leaves) {
        LayoutLeaf &described =
            variable.type.leaves.emplace_back(LayoutLeaf{{}, QString(nameOf(leaf.scalar)).toStdString(), leaf.offset});
        for (const QString &step : leaf.path)
            described.path.push_back(step.toStdString());
    }
    const auto *bytes = reinterpret_cast<const std::uint8_t *>(buffer.bytes.data());
    variable.initial.assign(bytes, bytes + buffer.bytes.size());
}

Races addTraceFaults(Findings &findings, const Recording &recording, const FlatSource &source,
                     const std::stop_token &stop)
{
    TraceFaults faults = analyseTrace(recording.trace, recording.details, source, stop);
    const bool diverges = std::ranges::count(faults.findings, FindingKind::BarrierDivergence, &Finding::kind) > 0;
    // A copy that goes wrong is the cause of the unset reads that follow it.
    for (const Remark &remark : recording.remarks) {
        if (remark.kind == Remark::Kind::Misaligned || !diverges)
            findings.push_back(findingOf(remark, recording.trace, source));
    }
    std::ranges::move(faults.findings, std::back_inserter(findings));
    settleWarnings(findings, recording.trace, source);
    return std::move(faults.races);
}

} // namespace clatelier
