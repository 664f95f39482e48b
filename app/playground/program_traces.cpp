#include "playground/program_traces.h"

namespace clatelier {

namespace {

// A view is of more use soon than complete, and the findings do not depend on it.
constexpr std::chrono::seconds viewingTimeLimit{4};
constexpr std::uint32_t viewingEventLimit = 2'000'000;
// The run has reached the fault once, so this is only for a machine that has become very busy.
constexpr std::chrono::minutes faultTimeLimit{2};

} // namespace

void ProgramTraces::setRun(std::shared_ptr<const SimulatedRun> run)
{
    if (run == m_run)
        return;
    const bool staysChosen = launch() != nullptr && run && m_chosen < run->launches.size() &&
                             run->launches[m_chosen].kernel() == launch()->kernel();
    m_lane.stop();
    beginResetModel();
    m_run = std::move(run);
    m_outcome.reset();
    m_chosen = staysChosen ? m_chosen : 0;
    endResetModel();
    if (launch() == nullptr)
        Q_EMIT changed();
    else
        choose(m_chosen);
}

const SimulatedLaunch *ProgramTraces::launch() const
{
    return m_run && m_chosen < m_run->launches.size() ? &m_run->launches[m_chosen] : nullptr;
}

void ProgramTraces::choose(std::size_t launch, std::vector<std::uint64_t> groups)
{
    const SimulatedLaunch &wanted = m_run->launches.at(launch);
    std::erase_if(groups, [&wanted](std::uint64_t group) { return group >= wanted.groupCount(); });
    std::ranges::sort(groups);
    groups.erase(std::ranges::unique(groups).begin(), groups.end());
    const TraceScope scope{groups.empty() ? wanted.usualScope().groups : groups, viewingEventLimit};
    if (launch != m_chosen || scope != m_scope || (!m_outcome && !isBusy()))
        start(launch, scope, viewingTimeLimit, {});
}

bool ProgramTraces::chooseFault(const Finding &finding)
{
    const SimulatedFault *fault = m_run ? m_run->faultOf(finding) : nullptr;
    if (fault == nullptr || !finding.moment)
        return false;
    const Trace *shown = m_outcome ? m_outcome->trace.get() : nullptr;
    const bool isWhole = shown != nullptr && (shown->end == TraceEnd::Complete || fault->scope == m_scope);
    if (isWhole && fault->launch == m_chosen && fault->scope.groups == m_scope.groups)
        Q_EMIT momentReached(*finding.moment);
    else
        start(fault->launch, fault->scope, faultTimeLimit, finding.moment);
    return true;
}

void ProgramTraces::start(std::size_t launch, const TraceScope &scope, Duration timeLimit,
                          std::optional<EventId> moment)
{
    m_chosen = launch;
    m_scope = scope;
    m_outcome.reset();
    m_lane.start(
        [this, run = m_run, launch, scope, timeLimit](const JobLane::Job &job) {
            return std::make_shared<const TraceOutcome>(m_tracer.trace(*run, launch, scope, timeLimit, job.stop()));
        },
        [this, moment](const std::shared_ptr<const TraceOutcome> &outcome) {
            m_outcome = outcome;
            Q_EMIT changed();
            Q_EMIT traced(outcome);
            if (moment)
                Q_EMIT momentReached(*moment);
        });
    Q_EMIT changed();
}

int ProgramTraces::rowCount(const QModelIndex &parent) const
{
    return m_run && !parent.isValid() ? static_cast<int>(m_run->launches.size()) : 0;
}

QVariant ProgramTraces::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const SimulatedLaunch &listed = m_run->launches.at(row);
    const bool hasFault = std::ranges::any_of(
        m_run->faults, [row](const SimulatedFault &fault) { return fault.launch == row && fault.finding.isError(); });
    const QString name =
        tr("Launch %1: %2, %3").arg(QString::number(row + 1), listed.kernel(), formatShape(listed.captured.job.global));
    return hasFault ? name + u" ✕"_s : name;
}

} // namespace clatelier
