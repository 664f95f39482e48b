#include "course/program_budgets.h"

#include "course/budget_words.h"
#include "course/budgets.h"
#include "course/command_order.h"
#include "course/transfers.h"

#include <ranges>
#include <set>

namespace clatelier {

namespace {

struct Spending
{
    int call = noIndex;
    std::uint64_t amount = 1;
    /// Of a launch.
    int device = 0;
};

std::vector<Spending> spendingOnTransfers(const std::vector<Transfer> &transfers, bool countsBytes)
{
    std::vector<Spending> all;
    all.reserve(transfers.size());
    for (const Transfer &transfer : transfers)
        all.push_back({transfer.call, countsBytes ? transfer.bytes : 1});
    return all;
}

std::vector<Spending> spendingOnCommands(ProgramCount count, const Observation &seen)
{
    using enum ProgramCount;
    const std::optional<CommandOrder> order = count == Overlaps ? std::optional<CommandOrder>(seen) : std::nullopt;
    std::vector<Spending> all;
    std::set<int> known;
    for (int index = 0; index < std::ssize(seen.commands); ++index) {
        const ObservedCommand &command = seen.commands[index];
        const bool isLaunch = command.kind == CommandKind::Kernel;
        const int device = seen.queues[command.queue].device;
        // A wait for what is known to be complete, as pyopencl makes them unasked, holds nothing up.
        if (count == Waits && command.awaitedBy != noIndex && known.insert(command.awaitedBy).second)
            all.push_back({command.awaitedBy});
        if ((count == Copies && command.kind == CommandKind::Copy) || (count == Launches && isLaunch) ||
            (count == Queues && known.insert(command.queue).second) ||
            (count == Devices && isLaunch && known.insert(device).second) ||
            (count == WaitLists && !command.waitsFor.empty()) || (count == Overlaps && order->mayMeetKernel(index)))
            all.push_back({command.call, 1, device});
        if (count == WorkItems && isLaunch)
            all.push_back({command.call, productOf(command.global), device});
    }
    std::ranges::sort(all, {}, &Spending::call);
    return all;
}

/// In the order of their calls.
std::vector<Spending> spendingOn(ProgramCount count, const Observation &seen)
{
    using enum ProgramCount;
    if (count == Uploads || count == UploadedBytes)
        return spendingOnTransfers(uploadsIn(seen), count == UploadedBytes);
    if (count == Downloads || count == DownloadedBytes)
        return spendingOnTransfers(downloadsIn(seen), count == DownloadedBytes);
    if (count != Buffers)
        return spendingOnCommands(count, seen);
    std::vector<Spending> all;
    for (const ObservedObject &object : seen.objects) {
        if ((object.kind == ObjectKind::Buffer || object.kind == ObjectKind::Image) && object.parent == noIndex)
            all.push_back({object.createdBy});
    }
    return all;
}

} // namespace

void countProgramBudgets(const LessonTask &task, const Observation &seen, CaseResult &result)
{
    Experiment experiment = result.experiment;
    if (experiment.params.isMissing())
        experiment.params = Value::table();
    experiment.params.set(u"devices"_s, Value::expression(QString::number(task.cases[result.index].devices)));
    const Evaluator evaluator(experiment);
    for (std::size_t index = 0; index < task.budgets.size(); ++index) {
        const LessonBudget &budget = task.budgets[index];
        const std::uint64_t most = limitOfBudget(evaluator, budget.most, UINT64_MAX);
        const std::uint64_t least = limitOfBudget(evaluator, budget.least, 0);
        std::map<int, std::uint64_t> totals;
        std::optional<Place> excess;
        for (const Spending &spending : spendingOn(budget.programCount.value(), seen)) {
            std::uint64_t &total = totals[budget.isPerDevice ? spending.device : 0];
            total += spending.amount;
            if (total > most && !excess)
                excess = seen.calls[spending.call].place;
        }
        if (totals.empty())
            totals[0] = 0;
        const auto [lowest, highest] = std::ranges::minmax(totals | std::views::values);
        const bool isAboutLeast = !excess && (lowest < least || budget.most.isMissing());
        const BudgetUse use{index, isAboutLeast ? lowest : highest, isAboutLeast ? least : most,
                            !excess && lowest >= least};
        result.budgets.push_back(use);
        if (use.isKept)
            continue;
        const Text rule =
            describeLimit(budget, excess ? BudgetBound::Most : BudgetBound::Least, QString::number(use.limit));
        const Text count = Text::tr("In this run, the count is %1.").args(Text::grouped(use.used));
        const bool hasLine = excess && excess->line > 0;
        const Finding finding{FindingKind::OverBudget, excess ? "over-budget"_L1 : "under-budget"_L1,
                              Text::joined({rule, count}, u" "_s),
                              hasLine ? Text::tr("The limit is exceeded on this line.") : Text()};
        result.findings.push_back(finding.at(hasLine ? *excess : Place{result.experiment.sourcePath()}));
    }
}

} // namespace clatelier
