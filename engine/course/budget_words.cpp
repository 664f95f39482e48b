#include "course/budget_words.h"

namespace clatelier {

namespace {

/// An expression takes the plural of a large round number, as in "`2 * n` cells".
constexpr std::int64_t countOfExpression = 100;

Text buffersOf(const LessonBudget &budget)
{
    QStringList names;
    for (const QString &buffer : budget.buffers)
        names.append(u'`' + buffer + u'`');
    if (names.size() < 2)
        return Text::verbatim(names.value(0));
    const QString last = names.takeLast();
    return Text::tr("%1 and %2").args(names.join(", "_L1), last);
}

QString spaceKeywordOf(const LessonBudget &budget)
{
    return budget.space == Space::Local ? u"local"_s : budget.space == Space::Constant ? u"constant"_s : u"global"_s;
}

/// One sentence for the usual budgets, and nothing for the others. %1 is the limit, %2 the buffers and %3 the space.
Text usualRuleOf(const LessonBudget &budget, BudgetBound bound, std::int64_t limit)
{
    using enum LessonBudget::Count;
    using enum LessonBudget::Per;
    const auto is = [&budget](LessonBudget::Count count, LessonBudget::Per per) {
        return budget.count == count && budget.per == per;
    };
    const bool isOfSpace = budget.buffers.isEmpty();
    const bool isOfBuffers = !isOfSpace && budget.space == Space::Global;
    if (bound == BudgetBound::Least) {
        if (is(CellsWritten, Group) && isOfSpace)
            return Text::tr("Each work-group must write at least %1 cell(s) of `%3` memory.", nullptr, limit);
        if (is(CellsRead, Run) && !isOfSpace)
            return Text::tr("Your code must read at least %1 cell(s) of %2 from `%3` memory.", nullptr, limit);
        return {};
    }
    if (is(CellsRead, WorkItem) && isOfBuffers)
        return Text::tr("Each work-item may read at most %1 cell(s) of %2.", nullptr, limit);
    if (is(CellsRead, WorkItem) && isOfSpace)
        return Text::tr("Each work-item may read at most %1 cell(s) of `%3` memory.", nullptr, limit);
    if (is(CellsWritten, WorkItem) && isOfBuffers)
        return Text::tr("Each work-item may write at most %1 cell(s) of %2.", nullptr, limit);
    if (is(CellsWritten, WorkItem) && isOfSpace)
        return Text::tr("Each work-item may write at most %1 cell(s) of `%3` memory.", nullptr, limit);
    if (is(Reads, Group) && isOfBuffers)
        return Text::tr("Each work-group may make at most %1 read(s) from %2.", nullptr, limit);
    if (is(Writes, Group) && isOfBuffers)
        return Text::tr("Each work-group may make at most %1 write(s) to %2.", nullptr, limit);
    if (is(Barriers, WorkItem))
        return Text::tr("Each work-item may wait at a barrier at most %1 time(s).", nullptr, limit);
    if (budget.count == Atomics && isOfSpace && limit == 0)
        return Text::tr("Your code may use no atomic operations on `%3` memory.");
    return {};
}

/// Any budget, in three steps: what is counted, where, and the limit. The arguments are those of usualRuleOf().
Text generalRuleOf(const LessonBudget &budget, BudgetBound bound)
{
    const std::array subjects = {Text::tr("The task counts reads."),
                                 Text::tr("The task counts writes."),
                                 Text::tr("The task counts the different cells that are read."),
                                 Text::tr("The task counts the different cells that are written."),
                                 Text::tr("The task counts atomic operations."),
                                 Text::tr("The task counts arrivals at a barrier."),
                                 Text::tr("The task counts the sectors of global memory that are moved."),
                                 Text::tr("The task counts bank conflicts."),
                                 Text::tr("The task counts the requests that warps make to memory."),
                                 Text::tr("The task counts how many lanes in 100 are idle, on average.")};
    const std::array most = {Text::tr("Each work-item may have at most %1.", "of what a task counts"),
                             Text::tr("Each work-group may have at most %1.", "of what a task counts"),
                             Text::tr("The whole run may have at most %1.", "of what a task counts")};
    const std::array least = {Text::tr("Each work-item needs at least %1.", "of what a task counts"),
                              Text::tr("Each work-group needs at least %1.", "of what a task counts"),
                              Text::tr("The whole run needs at least %1.", "of what a task counts")};
    const bool hasSpace = budget.hasSpace() && (budget.buffers.isEmpty() || budget.space != Space::Global);
    return Text::joined({subjects.at(static_cast<std::size_t>(budget.count)),
                         hasSpace ? Text::tr("It looks only at `%3` memory.", "it: the task") : Text(),
                         budget.buffers.isEmpty() ? Text() : Text::tr("It looks only at %2.", "it: the task"),
                         (bound == BudgetBound::Most ? most : least).at(static_cast<std::size_t>(budget.per))},
                        u" "_s);
}

Text programRuleOf(const LessonBudget &budget, BudgetBound bound)
{
    const std::array subjects = {Text::tr("The task counts uploads."),
                                 Text::tr("The task counts the bytes that are uploaded."),
                                 Text::tr("The task counts downloads."),
                                 Text::tr("The task counts the bytes that are downloaded."),
                                 Text::tr("The task counts copies from buffer to buffer."),
                                 Text::tr("The task counts launches."),
                                 Text::tr("The task counts the work-items that are launched."),
                                 Text::tr("The task counts the buffers that are made."),
                                 Text::tr("The task counts the queues that get a command."),
                                 Text::tr("The task counts the devices that run a kernel."),
                                 Text::tr("The task counts how often the host waits."),
                                 Text::tr("The task counts the commands that have a wait list."),
                                 Text::tr("The task counts the transfers that can run while a kernel does.")};
    const std::array most = {Text::tr("The whole run may have at most %1.", "of what a task counts"),
                             Text::tr("Each device may have at most %1.", "of what a task counts")};
    const std::array least = {Text::tr("The whole run needs at least %1.", "of what a task counts"),
                              Text::tr("Each device needs at least %1.", "of what a task counts")};
    return Text::joined({subjects.at(static_cast<std::size_t>(budget.programCount.value())),
                         (bound == BudgetBound::Most ? most : least).at(budget.isPerDevice ? 1 : 0)},
                        u" "_s);
}

} // namespace

Text describeLimit(const LessonBudget &budget, BudgetBound bound, const QString &limit)
{
    bool isNumber = false;
    const std::uint64_t number = limit.toULongLong(&isNumber);
    const Text usual =
        budget.programCount
            ? programRuleOf(budget, bound)
            : usualRuleOf(budget, bound, isNumber ? static_cast<std::int64_t>(number) : countOfExpression);
    const Text rule = (usual.isEmpty() ? generalRuleOf(budget, bound) : usual)
                          .args(isNumber ? Text::grouped(number) : Text::verbatim(u'`' + limit + u'`'),
                                buffersOf(budget), spaceKeywordOf(budget));
    return budget.kernel.isEmpty() ? rule : Text::verbatim(u"`%1`: %2"_s).args(budget.kernel, rule);
}

Text describeBudget(const LessonBudget &budget)
{
    const auto describe = [&budget](BudgetBound bound, const Value &limit) {
        return limit.isMissing() ? Text() : describeLimit(budget, bound, limit.text);
    };
    return Text::joined({describe(BudgetBound::Most, budget.most), describe(BudgetBound::Least, budget.least)}, u" "_s);
}

} // namespace clatelier
