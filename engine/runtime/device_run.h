// Follows one job through a worker, within its time limit.
#pragma once

#include "runtime/job_plan.h"
#include "runtime/runner.h"

namespace clatelier {

/// Everything here throws a Failure for a refusal, a crash or a timeout, or Stopped; the worker is then ended.
class DeviceRun
{
public:
    /// Keeps the references.
    DeviceRun(WorkerSession &worker, const RunOrder &order, const std::stop_token &stop, const RunObserver &observer);

    /// Returns at once, so that the buffers can be filled while the device compiles.
    void startBuild(const FlatSource &source);
    const BuildReply &finishBuild();

    /// Runs the first pass. `plan` must outlive this.
    RunResults start(const JobPlan &plan);
    /// Waits for the repeats.
    RunTimings finish();

    /// These hold what came before a failure too.
    [[nodiscard]] QString printed() const { return QString::fromStdString(m_printed); }
    [[nodiscard]] const Findings &warnings() const { return m_warnings; }
    [[nodiscard]] const std::vector<Snapshot> &snapshots() const { return m_snapshots; }
    Recorded takeRecording() { return std::move(m_recording); }
    /// All that the worker has written to standard error.
    const QString &errorOutput();

private:
    template <typename Reply>
    Reply await();
    template <typename Work>
    auto guarded(Work work);
    void note(const LaunchStarted &started);
    void blameFullDisk() const;
    void allow(Duration time);
    [[noreturn]] void giveUp(const ChannelError &error);

    WorkerSession &m_worker;
    const RunOrder &m_order;
    const RunObserver &m_observer;
    Patience m_patience;
    const JobPlan *m_plan;
    BuildReply m_build;
    /// What is running, if anything is.
    std::optional<LaunchStarted> m_running;
    /// Of the pass's time limit, while the driver compiles.
    Duration m_timeLeft{};
    std::string m_printed;
    QString m_errorOutput;
    Findings m_warnings;
    std::vector<Snapshot> m_snapshots;
    Recorded m_recording;
};

} // namespace clatelier
