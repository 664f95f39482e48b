#include "course/mistakes.h"

#include "runtime/call_errors.h"

namespace clatelier {

namespace {

/// Two ways to write one mistake differ by rounding, and two mistakes by far more, unless the lesson is about rounding.
constexpr double likeness = 1e-4;

bool behavesAlike(const LessonTask &task, const CaseResult &first, const CaseResult &second)
{
    if (second.verdict != CaseResult::Verdict::Failed ||
        namesOfFirstError(task, first) != namesOfFirstError(task, second) ||
        !std::ranges::equal(first.budgets, second.budgets, {}, &BudgetUse::isKept, &BudgetUse::isKept))
        return false;
    const auto isAlike = [&task](const BufferResult &one, const BufferResult &other) {
        const auto rule = std::ranges::find(task.outputs, one.after.name, &OutputRule::buffer);
        if (rule == task.outputs.end())
            return true;
        const double tolerance = std::min(likeness, rule->tolerance);
        return !compareBuffers(one.after, other.after, tolerance) && !compareBuffers(other.after, one.after, tolerance);
    };
    return std::ranges::equal(first.outcome->run.buffers, second.outcome->run.buffers, isAlike);
}

/// By the word of its first error alone: the most telling word first, and that of the same language before another's.
QString recogniseMistakeOfProgram(const Lesson &lesson, const CaseResult &failed)
{
    const std::vector<WrongAnswer> &all = lesson.task.value().wrongAnswers;
    const auto isOfLanguage = [&failed](const WrongAnswer &known) {
        return programLanguageOf(known.path) == programLanguageOf(failed.experiment.source);
    };
    const auto standsIn = [&](const WrongAnswer &known) {
        return std::ranges::none_of(
            all, [&](const WrongAnswer &other) { return other.name == known.name && isOfLanguage(other); });
    };
    QStringList words = namesOfFirstError(*lesson.task, failed);
    std::ranges::reverse(words);
    for (const bool isOwnLanguage : {true, false}) {
        for (const QString &word : std::as_const(words)) {
            for (const WrongAnswer &known : all) {
                if (known.finding == word && known.recognition != WrongAnswer::Recognition::Never &&
                    (isOwnLanguage ? isOfLanguage(known) : standsIn(known)) &&
                    lesson.text.find("mistake"_L1, known.name) != nullptr)
                    return known.name;
            }
        }
    }
    return {};
}

} // namespace

QStringList namesOfFirstError(const LessonTask &task, const CaseResult &result)
{
    const Finding &first = result.findings.at(0);
    QStringList names = {nameOf(first.kind), first.id};
    const auto broken = std::ranges::find(result.budgets, false, &BudgetUse::isKept);
    if (first.kind == FindingKind::OverBudget && broken != result.budgets.end())
        names.append(task.budgets[broken->budget].name);
    if (result.program && first.kind == FindingKind::FailedCall && first.id != "log-not-shown"_L1) {
        const std::vector<ObservedCall> &calls = result.program->observation.calls;
        const auto failed = std::ranges::find_if(calls, [&first](const ObservedCall &call) {
            return call.status != 0 && first.ownWords.startsWith(call.name + u'(');
        });
        if (failed != calls.end())
            names.append(nameOfErrorCode(failed->status));
    }
    return names;
}

QString recogniseMistake(CaseRunner &runner, const CheckOutcome &outcome, const Device *device,
                         const std::stop_token &stop)
{
    const LessonTask &task = runner.lesson().task.value();
    const CaseResult &smallest = outcome.cases.at(outcome.failed.value());
    if (task.program)
        return recogniseMistakeOfProgram(runner.lesson(), smallest);
    const CaseResult &largest = *std::ranges::find(outcome.cases.rbegin(), outcome.cases.rend(),
                                                   CaseResult::Verdict::Failed, &CaseResult::verdict);
    const QStringList names = namesOfFirstError(task, smallest);
    const auto isLike = [&](const WrongAnswer &known, const CaseResult &result) {
        return behavesAlike(task, result,
                            runner.runKnown(known.path, {result.index, result.isOnDevice ? device : nullptr, stop}));
    };
    QString byFinding;
    for (const WrongAnswer &known : task.wrongAnswers) {
        if (known.recognition == WrongAnswer::Recognition::Never || !names.contains(known.finding))
            continue;
        // Equal results also settle it between two that are recognised by the same finding.
        if (isLike(known, smallest) && isLike(known, largest))
            return known.name;
        if (known.recognition == WrongAnswer::Recognition::ByFinding && byFinding.isEmpty())
            byFinding = known.name;
    }
    return byFinding;
}

} // namespace clatelier
