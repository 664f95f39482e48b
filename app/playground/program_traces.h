// The launches of a host program's run on the simulator as a list, of which the chosen one is traced in the background.
#pragma once

#include "host/launch_tracer.h"
#include "ui/job_lane.h"

#include <QAbstractListModel>

namespace clatelier {

class ProgramTraces : public QAbstractListModel
{
    Q_OBJECT

public:
    /// May be null. The launch of the same number stays chosen if it is of the same kernel.
    void setRun(std::shared_ptr<const SimulatedRun> run);
    [[nodiscard]] const SimulatedRun *run() const { return m_run.get(); }

    /// With no `groups`, as many as can be shown soon.
    void choose(std::size_t launch, std::vector<std::uint64_t> groups = {});
    /// Chooses the launch and the groups that have the fault. False if `finding` is of no launch.
    bool chooseFault(const Finding &finding);

    /// Null while the run has no launches.
    [[nodiscard]] const SimulatedLaunch *launch() const;
    [[nodiscard]] std::size_t chosen() const { return m_chosen; }
    [[nodiscard]] const TraceScope &scope() const { return m_scope; }
    /// Null until the chosen launch has been traced.
    [[nodiscard]] const std::shared_ptr<const TraceOutcome> &outcome() const { return m_outcome; }
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

Q_SIGNALS:
    /// The run, the choice or the outcome.
    void changed();
    void traced(const std::shared_ptr<const clatelier::TraceOutcome> &outcome);
    /// Follows traced() where a fault was chosen.
    void momentReached(clatelier::EventId event);

private:
    void start(std::size_t launch, const TraceScope &scope, Duration timeLimit, std::optional<EventId> moment);

    std::shared_ptr<const SimulatedRun> m_run;
    std::size_t m_chosen = 0;
    TraceScope m_scope;
    std::shared_ptr<const TraceOutcome> m_outcome;
    /// Used in the lane alone.
    LaunchTracer m_tracer;
    JobLane m_lane;
};

} // namespace clatelier
