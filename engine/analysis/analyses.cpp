#include "analysis/analyses.h"

#include "analysis/analysis.h"

namespace clatelier {

namespace {

constexpr std::array analysisMakers = {makeBoundsAnalysis,    makeDivergenceAnalysis, makeRaceAnalysis,
                                       makeUnsetReadAnalysis, makeDivisionAnalysis,   makeEndlessLoopAnalysis};

/// Each event that is put into words costs a search through its group.
constexpr std::size_t mostFaults = 50;

bool isTriggeredBySpoiltValue(const Inquiry &inquiry, const TraceFault &fault)
{
    return std::ranges::any_of(fault.triggers, [&inquiry](EventId trigger) {
        return std::ranges::any_of(inquiry.inputsOf(trigger), [&](EventId load) { return inquiry.isSpoilt(load); });
    });
}

Findings rootCausesAmong(TraceFaultList faults, const Inquiry &inquiry)
{
    std::ranges::stable_sort(faults, {},
                             [](const TraceFault &fault) { return std::pair(!fault.finding.isError(), fault.since); });
    TraceFaultList causes;
    for (TraceFault &fault : faults) {
        if (causes.empty() || (causes.size() < mostFaults && !isTriggeredBySpoiltValue(inquiry, fault)))
            causes.push_back(std::move(fault));
    }
    // An effect explains nothing, so that two faults cannot explain each other away.
    std::vector<bool> isEffect(causes.size());
    Findings findings;
    for (std::size_t index = 0; index < causes.size(); ++index) {
        for (std::size_t other = 0; other < causes.size() && !isEffect[index]; ++other) {
            isEffect[index] =
                other != index && !isEffect[other] && causes[other].explains && causes[other].explains(causes[index]);
        }
        if (!isEffect[index])
            findings.push_back(causes[index].finding);
    }
    return findings;
}

} // namespace

TraceFaults analyseTrace(const Trace &trace, const TraceDetails &details, const FlatSource &source,
                         const std::stop_token &stop)
{
    Inquiry inquiry(trace, details, source);
    std::vector<std::unique_ptr<TraceAnalysis>> analyses;
    analyses.reserve(analysisMakers.size());
    for (const auto make : analysisMakers)
        analyses.push_back(make(inquiry));
    const auto forEachAnalysis = [&](const auto &work) {
        for (const std::unique_ptr<TraceAnalysis> &analysis : analyses) {
            if (stop.stop_requested())
                throw Stopped();
            work(*analysis);
        }
    };
    for (const TraceGroup &group : trace.groups)
        forEachAnalysis([&group](TraceAnalysis &analysis) { analysis.observe(group); });
    TraceFaultList faults;
    forEachAnalysis([&faults](TraceAnalysis &analysis) { analysis.conclude(faults); });
    Findings findings = rootCausesAmong(std::move(faults), inquiry);
    return {std::move(findings), std::move(inquiry.races())};
}

} // namespace clatelier
