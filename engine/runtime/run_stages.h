// The stages that a run and a trace have in common, from the source to a job that a worker is ready for.
#pragma once

#include "runtime/device_run.h"

namespace clatelier {

/// Each stage adds to the outcome, and a Failure ends them.
class RunStages
{
public:
    /// Keeps the references.
    RunStages(WorkerSession &worker, const RunOrder &order, const std::stop_token &stop, const RunObserver &observer);

protected:
    void checkSource(const Evaluator &evaluator, SourceService &sources);
    /// Builds the program, makes the buffers and plans the job. False if the findings say why nothing can run.
    bool prepare(const Evaluator &evaluator, BufferMaker &buffers);
    void takePrinted();
    /// Once the outcome has its buffers.
    /// May add to the finding about one byte of a buffer.
    using Blame = std::function<void(Finding &finding, std::size_t buffer, std::uint64_t byte)>;
    void checkExpectations(const Evaluator &evaluator, const Blame &blame = {});
    void say(const Text &activity) const;

    [[nodiscard]] WorkerSession &worker() const { return m_worker; }
    [[nodiscard]] const RunOrder &order() const { return m_order; }
    [[nodiscard]] const std::stop_token &stopToken() const { return m_stop; }
    [[nodiscard]] const RunObserver &observer() const { return m_observer; }
    [[nodiscard]] const CheckedSource &source() const { return m_source; }
    [[nodiscard]] const BuildReply &build() const { return m_build; }
    JobPlan &plan() { return m_plan; }
    DeviceRun &device() { return m_run; }
    RunOutcome &outcome() { return m_outcome; }

private:
    bool finishBuild();

    WorkerSession &m_worker;
    const RunOrder &m_order;
    const std::stop_token &m_stop;
    const RunObserver &m_observer;
    CheckedSource m_source;
    JobPlan m_plan;
    BuildReply m_build;
    DeviceRun m_run;
    RunOutcome m_outcome;
};

/// Throws a Failure where there is nothing to launch.
void requireKernels(const CheckedSource &source, const Experiment &experiment);

/// These are Runner::warmUp() and Runner::open().
void warmUpHelpers(WorkerSession &worker, SourceService &sources, const Device &device,
                   const QString &foreignFolder = {});
Experiment openExperiment(SourceService &sources, const QString &path, const QString &kernel);

} // namespace clatelier
