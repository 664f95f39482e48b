#include "course/budgets.h"

#include "course/budget_words.h"
#include "trace/cost_model.h"
#include "trace/naming.h"
#include "tracing/swapped_regions.h"

#include <cmath>
#include <unordered_set>

namespace clatelier {

namespace {

using Counted = LessonBudget::Count;
using Per = LessonBudget::Per;

/// Shares of an element add up in doubles, a hair beside the whole number.
constexpr double roundingSlack = 1e-6;

/// A work-item, a group or the run, with what it has used.
struct Spender
{
    double used = 0;
    /// Its first work-item.
    ItemId item = 0;
    /// Where it went past the limit.
    std::optional<EventId> excess;
    /// Under the cost model, the line of the flat source that adds most to the count; else 0.
    std::uint32_t worstLine = 0;

    [[nodiscard]] std::uint64_t whole() const { return static_cast<std::uint64_t>(std::ceil(used - roundingSlack)); }
};

/// Which bytes of an element hold numbers, as opposed to padding.
struct Payload
{
    std::vector<bool> isUsed;
    double bytes = 0;

    explicit Payload(const TypeLayout &layout) : isUsed(std::max<std::uint64_t>(layout.size, 1))
    {
        if (const std::optional<DataType> type = DataType::of(layout)) {
            for (const DataType::Leaf &leaf : type->leaves)
                std::fill_n(isUsed.begin() + static_cast<std::ptrdiff_t>(leaf.offset), sizeOf(leaf.scalar), true);
        } else {
            isUsed.flip();
        }
        bytes = static_cast<double>(std::count(isUsed.begin(), isUsed.end(), true));
    }
};

class Tally
{
public:
    Tally(const LessonBudget &budget, const Experiment &experiment, const Trace &trace, std::uint64_t most)
        : m_budget(budget),
          m_trace(trace),
          m_names(experiment.bufferNames()),
          m_regions(regionsThroughSwaps(experiment, trace)),
          m_most(most)
    {
    }

    std::vector<Spender> count()
    {
        if (m_budget.per == Per::Run)
            m_spenders.emplace_back();
        for (const TraceGroup &group : m_trace.groups) {
            if (m_budget.kernel.isEmpty() || m_budget.kernel.toStdString() == m_trace.launches[group.launch].kernel)
                countGroup(group);
        }
        return std::move(m_spenders);
    }

private:
    void countGroup(const TraceGroup &group)
    {
        const std::size_t first = m_budget.per == Per::Run ? 0 : m_spenders.size();
        if (m_budget.per != Per::Run) {
            m_seen.clear();
            for (ItemId item = group.firstItem;
                 item < (m_budget.per == Per::Group ? group.firstItem + 1 : group.endItem); ++item)
                m_spenders.push_back({.item = item});
        }
        for (EventId id = group.firstEvent; id < group.endEvent; ++id) {
            const TraceEvent &event = m_trace.events[id];
            std::span<Spender> payers = std::span(m_spenders).subspan(first);
            const bool isOwn = m_budget.per == Per::WorkItem && !event.has(TraceEvent::ByGroup);
            if (isOwn)
                payers = payers.subspan(event.item - group.firstItem, 1);
            const double amount = amountOf(event, group.launch, isOwn ? event.item : noId);
            if (amount == 0)
                continue;
            for (Spender &payer : payers) {
                payer.used += amount / static_cast<double>(payers.size());
                if (!payer.excess && payer.whole() > m_most)
                    payer.excess = id;
            }
        }
    }

    double amountOf(const TraceEvent &event, std::uint32_t launch, ItemId owner)
    {
        if (m_budget.count == Counted::Barriers)
            return event.kind == EventKind::Barrier ? 1 : 0;
        const bool isOfKind = m_budget.count == Counted::Atomics ? event.kind == EventKind::Atomic
                              : m_budget.count == Counted::Reads || m_budget.count == Counted::CellsRead
                                  ? event.reads()
                                  : event.isAccess() && event.kind != EventKind::Load;
        if (!isOfKind || event.has(TraceEvent::Stray) || !isWatched(event.region, launch))
            return 0;
        if (m_budget.count == Counted::Atomics)
            return 1;
        const std::uint32_t variable = m_trace.regions[event.region].variable;
        const Payload &payload = m_payloads.try_emplace(variable, m_trace.variables[variable].type).first->second;
        const bool countsCells = m_budget.count == Counted::CellsRead || m_budget.count == Counted::CellsWritten;
        const std::uint64_t where = scramble((std::uint64_t{owner} << 32U) | event.region);
        double amount = 0;
        for (std::uint64_t byte = 0; byte < event.size; ++byte) {
            const std::uint64_t offset = static_cast<std::uint64_t>(event.offset) + byte;
            if (((event.mask >> byte) & 1U) == 0 || !payload.isUsed[offset % payload.isUsed.size()])
                continue;
            if (!countsCells)
                amount += 1 / payload.bytes;
            else if (m_seen.insert(where + (offset / payload.isUsed.size())).second)
                amount += 1;
        }
        return amount;
    }

    [[nodiscard]] bool isWatched(RegionId region, std::uint32_t launch) const
    {
        const std::vector<RegionId> &regions = m_regions[launch];
        const auto buffer = std::ranges::find(regions, region);
        const bool isInSpace = m_budget.space == Space::Global
                                   ? buffer != regions.end()
                                   : spaceOf(m_trace, m_trace.launches[launch], region) == m_budget.space;
        return isInSpace &&
               (m_budget.buffers.isEmpty() || m_budget.buffers.contains(m_names.value(buffer - regions.begin())));
    }

    const LessonBudget &m_budget;
    const Trace &m_trace;
    QStringList m_names;
    std::vector<std::vector<RegionId>> m_regions;
    std::uint64_t m_most;
    std::vector<Spender> m_spenders;
    std::map<std::uint32_t, Payload> m_payloads;
    /// Hashes of an owner, a region and an element.
    std::unordered_set<std::uint64_t> m_seen;
};

Finding breachOf(const LessonBudget &budget, const BudgetUse &use, const Spender &spender, const TraceOutcome &outcome)
{
    const Trace &trace = *outcome.trace;
    const Text used = Text::grouped(use.used);
    Text count = Text::tr("In this run, the count is %1.").args(used);
    if (budget.per == Per::WorkItem) {
        count = Text::tr("For work-item %1, the count is %2.")
                    .args(formatId(globalIdOf(trace, spender.item), trace.launchOf(spender.item).dimensions), used);
    } else if (budget.per == Per::Group) {
        count = Text::tr("For work-group %1, the count is %2.")
                    .args(formatId(trace.groupOf(spender.item).id, trace.launchOf(spender.item).dimensions), used);
    }
    const bool isOver = use.used > use.limit;
    const Text rule =
        describeLimit(budget, isOver ? BudgetBound::Most : BudgetBound::Least, QString::number(use.limit));
    Finding finding{FindingKind::OverBudget, isOver ? "over-budget"_L1 : "under-budget"_L1,
                    Text::joined({rule, count}, u" "_s)};
    finding.place = {outcome.source.path()};
    if (spender.excess) {
        const Site &site = trace.sites[trace.events[*spender.excess].site];
        finding.explanation = Text::tr("The limit is exceeded on this line.");
        finding.place = outcome.source.placeOfLine(static_cast<int>(site.line), static_cast<int>(site.column));
        finding.moment = spender.excess;
    } else if (isOver && spender.worstLine != 0) {
        finding.explanation = Text::tr("This line costs the most.");
        finding.place = outcome.source.placeOfLine(static_cast<int>(spender.worstLine));
    }
    return finding;
}

std::uint64_t modelledAmountOf(const LessonBudget &budget, const LineCost &cost)
{
    switch (budget.count) {
    case Counted::Sectors:
        return cost.of(Space::Global).cost;
    case Counted::Conflicts:
        return cost.of(Space::Local).excess();
    case Counted::Requests:
        return cost.of(budget.space).requests;
    default:
        return cost.filledLanes - cost.activeLanes;
    }
}

/// `costs` is worked out by the first budget that needs it.
std::vector<Spender> spendersOf(const LessonBudget &budget, const CaseResult &result, std::uint64_t most,
                                std::optional<CostReport> &costs, const std::stop_token &stop)
{
    const Trace &trace = *result.outcome->trace;
    if (!budget.isModelled())
        return Tally(budget, result.experiment, trace, most).count();
    if (!costs)
        costs = costOf(trace, {}, stop);
    if (stop.stop_requested())
        throw Stopped();
    const auto amountIn = [&budget](const LineCost &line) { return modelledAmountOf(budget, line); };
    Spender run{static_cast<double>(amountIn(costs->total))};
    if (run.used == 0)
        return {run};
    if (budget.count == Counted::IdleLanes)
        run.used *= 100 / static_cast<double>(costs->total.filledLanes);
    run.worstLine = std::ranges::max_element(costs->lines, {}, amountIn)->line;
    return {run};
}

} // namespace

std::uint64_t limitOfBudget(const Evaluator &evaluator, Value limit, std::uint64_t otherwise)
{
    limit.line = 0;
    return limit.isMissing() ? otherwise
                             : static_cast<std::uint64_t>(std::clamp(evaluator.number(limit).toReal(), 0.0, 1e18));
}

void countBudgets(const LessonTask &task, CaseResult &result, const std::stop_token &stop)
{
    const Evaluator evaluator(result.experiment);
    std::optional<CostReport> costs;
    for (std::size_t index = 0; index < task.budgets.size(); ++index) {
        const LessonBudget &budget = task.budgets[index];
        const std::uint64_t most = limitOfBudget(evaluator, budget.most, UINT64_MAX);
        const std::uint64_t least = limitOfBudget(evaluator, budget.least, 0);
        const std::vector<Spender> spenders = spendersOf(budget, result, most, costs, stop);
        if (spenders.empty())
            continue;
        const Spender &highest = *std::ranges::max_element(spenders, {}, &Spender::whole);
        const Spender &lowest = *std::ranges::min_element(spenders, {}, &Spender::whole);
        const bool isAboutLeast = highest.whole() <= most && (lowest.whole() < least || budget.most.isMissing());
        const Spender &worst = isAboutLeast ? lowest : highest;
        const BudgetUse use{index, worst.whole(), isAboutLeast ? least : most,
                            highest.whole() <= most && lowest.whole() >= least};
        result.budgets.push_back(use);
        if (!use.isKept)
            result.findings.push_back(breachOf(budget, use, worst, *result.outcome));
    }
}

} // namespace clatelier
