#include "host/launch_survey.h"

#include <set>

namespace clatelier {

namespace {

class LaunchSurvey
{
public:
    using Clock = std::chrono::steady_clock;

    LaunchSurvey(SimulatedRun &run, LaunchTracer &tracer, const std::stop_token &stop)
        : m_run(run), m_tracer(tracer), m_stop(stop)
    {
    }

    void perform(Duration timeLimit, const std::function<void(const Text &activity)> &progress)
    {
        // Each kind of launch gets a look, even if the others have used up the time, but not without end.
        constexpr Duration shortestLook = std::chrono::seconds(1);
        constexpr Duration betweenReports = std::chrono::milliseconds(200);
        const Clock::time_point deadline = Clock::now() + timeLimit;
        const std::vector<Turn> turns = turnsInOrder();
        auto firsts = std::ranges::count(turns, Urgency::FirstOfItsKind, &Turn::urgency);
        Clock::time_point reported;
        for (const Turn &turn : turns) {
            const Clock::time_point now = Clock::now();
            const bool isFirst = turn.urgency == Urgency::FirstOfItsKind;
            if (now > deadline + (isFirst ? timeLimit : Duration()))
                return;
            if (progress && now - reported > betweenReports) {
                progress(Text::tr("Checking launch %1 of %2…").args(turn.launch + 1, m_run.launches.size()));
                reported = now;
            }
            // A launch may take more than its share, since most need far less.
            const Duration share = (deadline - now) / std::clamp<std::int64_t>(isFirst ? firsts-- : 1, 1, 3);
            check(turn.launch, std::max(share, shortestLook));
        }
    }

    Findings takeWarnings()
    {
        Findings all;
        for (const auto &[program, warnings] : m_warnings) {
            for (const Finding &warning : warnings) {
                if (!isAmong(warning, all))
                    all.push_back(warning);
            }
        }
        return all;
    }

private:
    enum class Urgency : std::uint8_t { FirstOfItsKind, Suspect, Usual };

    struct Turn
    {
        Urgency urgency = Urgency::Usual;
        /// Going from one to another costs a build.
        std::size_t program = 0;
        std::size_t launch = 0;
    };

    [[nodiscard]] std::vector<Turn> turnsInOrder() const
    {
        std::set<std::tuple<std::size_t, std::string, QString, int, bool>> kinds;
        std::vector<Turn> turns;
        for (std::size_t index = 0; index < m_run.launches.size(); ++index) {
            const SimulatedLaunch &launch = m_run.launches[index];
            if (!launch.captured.isKept)
                continue;
            const bool isSuspect = !launch.suspects.empty();
            const bool isFirst = kinds
                                     .emplace(launch.program, launch.captured.job.kernel, launch.place.file,
                                              launch.place.line, isSuspect)
                                     .second;
            const bool isLast = index + 1 == m_run.launches.size();
            turns.push_back({isFirst || !launch.hasEnded ? Urgency::FirstOfItsKind
                             : isSuspect || isLast       ? Urgency::Suspect
                                                         : Urgency::Usual,
                             launch.program, index});
        }
        std::ranges::stable_sort(turns, {}, [](const Turn &turn) { return std::pair(turn.urgency, turn.program); });
        return turns;
    }

    void check(std::size_t index, Duration time)
    {
        SimulatedLaunch &launch = m_run.launches[index];
        std::set<Triple> checked;
        const TraceEnd end = look(index, launch.usualScope(), time, checked);
        // Groups run in order, so a trace that stops short lacks the end of the range, where the data ends too.
        std::set missed(launch.suspects.begin(), launch.suspects.end());
        if (!launch.hasEnded && !launch.longest.empty())
            missed.insert(launch.longest.back());
        const bool isShort = end == TraceEnd::EventLimit || end == TraceEnd::TimeLimit;
        if (isShort && missed.empty())
            missed.insert(launch.groupCount() - 1);
        if (launch.groupCount() > 1 && !missed.empty() && (isShort || (!launch.hasEnded && end == TraceEnd::Complete)))
            look(index, {{missed.begin(), missed.end()}}, time, checked);
        launch.checkedGroups = checked.size();
    }

    /// Adds the groups that it checks to their end.
    TraceEnd look(std::size_t index, TraceScope scope, Duration time, std::set<Triple> &checked)
    {
        const TraceOutcome outcome = m_tracer.trace(m_run, index, scope, time, m_stop);
        const Trace *trace = outcome.trace.get();
        if (trace != nullptr && trace->end == TraceEnd::TimeLimit)
            scope.mostEvents = static_cast<std::uint32_t>(trace->events.size() + 1);
        Findings warnings;
        const std::vector<SimulatedFault> earlier = m_run.faults;
        for (const Finding &finding : outcome.run.findings) {
            if (finding.moment || finding.isError() || finding.kind == FindingKind::NotChecked)
                add({finding, index, scope}, earlier);
            else
                warnings.push_back(finding);
        }
        if (trace == nullptr)
            return TraceEnd::Failed;
        // A trace drops the warnings that one of its faults repeats.
        Findings &known = m_warnings.try_emplace(m_run.launches[index].program, warnings).first->second;
        std::erase_if(known, [&warnings](const Finding &warning) { return !isAmong(warning, warnings); });
        const bool isCutOff = trace->end != TraceEnd::Complete && !trace->groups.empty();
        for (const TraceGroup &group : std::span(trace->groups).first(trace->groups.size() - (isCutOff ? 1 : 0)))
            checked.insert(group.id);
        return trace->end;
    }

    static bool isAmong(const Finding &finding, const Findings &others)
    {
        return std::ranges::any_of(others, [&finding](const Finding &other) {
            return other.id == finding.id && other.place == finding.place;
        });
    }

    /// With other data, one mistake may show in another way, or on another of its lines.
    [[nodiscard]] bool isSameFault(const SimulatedFault &one, const SimulatedFault &other) const
    {
        const Finding &first = one.finding;
        const Finding &second = other.finding;
        if (first.kind != second.kind || first.place.file != second.place.file)
            return false;
        if (first.place.line == 0)
            return first.id == second.id &&
                   m_run.launches[one.launch].kernel() == m_run.launches[other.launch].kernel();
        return first.place == second.place || (std::ranges::count(first.relatedLines, second.place.line) > 0 &&
                                               std::ranges::count(second.relatedLines, first.place.line) > 0);
    }

    /// Those of one trace are known to differ, so only `earlier` ones count.
    void add(SimulatedFault fault, const std::vector<SimulatedFault> &earlier)
    {
        const auto same =
            std::ranges::find_if(earlier, [&](const SimulatedFault &known) { return isSameFault(known, fault); });
        const auto rank = [](const SimulatedFault &each) { return std::pair(!each.finding.isError(), each.launch); };
        if (same == earlier.end())
            m_run.faults.push_back(std::move(fault));
        else if (rank(fault) < rank(*same))
            m_run.faults[static_cast<std::size_t>(same - earlier.begin())] = std::move(fault);
    }

    SimulatedRun &m_run;
    LaunchTracer &m_tracer;
    const std::stop_token &m_stop;
    /// By program.
    std::map<std::size_t, Findings> m_warnings;
};

} // namespace

Findings surveyLaunches(SimulatedRun &run, LaunchTracer &tracer, Duration timeLimit, const std::stop_token &stop,
                        const std::function<void(const Text &activity)> &progress)
{
    LaunchSurvey survey(run, tracer, stop);
    try {
        survey.perform(timeLimit, progress);
    } catch (const Stopped &) { // NOLINT(bugprone-empty-catch): the launches say what is left unchecked
    }
    std::ranges::stable_sort(run.faults, {}, &SimulatedFault::launch);
    return survey.takeWarnings();
}

} // namespace clatelier
