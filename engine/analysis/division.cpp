// Finds integers that are divided by zero.
#include "analysis/analysis.h"

namespace clatelier {

namespace {

class DivisionAnalysis : public TraceAnalysis
{
public:
    using TraceAnalysis::TraceAnalysis;

    void observe(const TraceGroup &group) override
    {
        const std::span events(trace().events);
        for (EventId id = group.firstEvent; id < group.endEvent; ++id) {
            if (events[id].kind == EventKind::DivisionByZero)
                m_firstOnLine.try_emplace(inquiry().flatLineOf(id), id);
        }
    }

    void conclude(TraceFaultList &faults) override
    {
        // `i / w` and `i % w` have one cause.
        std::map<std::uint32_t, std::size_t> faultOfDivisor;
        for (const auto &[line, id] : m_firstOnLine) {
            const EventId divisor = zeroCellOf(id);
            if (divisor != noId) {
                const auto [known, isNew] = faultOfDivisor.try_emplace(inquiry().variableIdOf(divisor), faults.size());
                if (!isNew) {
                    inquiry().relate(faults[known->second].finding, line);
                    continue;
                }
            }
            faults.push_back({explain(id, divisor), id, noId, {id}});
        }
    }

private:
    /// The load of the divisor, if that is a cell with a name; else noId.
    [[nodiscard]] EventId zeroCellOf(EventId division) const
    {
        const std::span<const Source> sources = trace().sourcesOf(inquiry().event(division));
        const bool isCell = sources.size() == 1 && inquiry().numberOf(sources.front().load) == 0 &&
                            !inquiry().variableNameOf(sources.front().load).empty();
        return isCell ? sources.front().load : noId;
    }

    [[nodiscard]] Finding explain(EventId id, EventId divisor) const
    {
        const Inquiry &words = inquiry();
        const Text title =
            divisor == noId
                ? Text::tr("Division by zero on line %1.").args(words.lineOf(id))
                : Text::tr("Division by zero on line %1: `%2` is 0.").args(words.lineOf(id), words.cellOf(divisor));
        return words.located(
            {FindingKind::DivisionByZero, "division-by-zero"_L1, title,
             Text::tr("In work-item %1, the right side of an integer `/` or `%` is 0. A device reports no error for "
                      "that: the result is just some number.")
                 .args(words.itemOf(id)),
             divisor == noId ? Text::tr("Test the divisor first, and decide what the result should be when it is 0.")
                             : Text::tr("Test `%1` first, and decide what the result should be when it is 0.")
                                   .args(words.variableNameOf(divisor))},
            id);
    }

    std::map<std::uint32_t, EventId> m_firstOnLine;
};

} // namespace

std::unique_ptr<TraceAnalysis> makeDivisionAnalysis(Inquiry &inquiry)
{
    return std::make_unique<DivisionAnalysis>(inquiry);
}

} // namespace clatelier
