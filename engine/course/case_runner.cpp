#include "course/case_runner.h"

#include "course/budgets.h"
#include "course/program_lesson.h"
#include "experiment/expectation.h"
#include "experiment/files.h"
#include "trace/naming.h"
#include "tracing/swapped_regions.h"
#include "tracing/trace_notes.h"

#include <cmath>

namespace clatelier {

namespace {

using Verdict = CaseResult::Verdict;

constexpr std::uint32_t mostEventsOfCase = 3'000'000;
// Far beyond what a right answer needs, so that a slow or busy machine changes no verdict.
constexpr Duration timeToSimulate = std::chrono::seconds(120);
constexpr Duration timeOnDevice = std::chrono::seconds(30);

/// What a run lets off with a warning, and a pass cannot.
void harden(Findings &findings)
{
    for (Finding &finding : findings) {
        if (finding.kind == FindingKind::DataRace || finding.kind == FindingKind::UninitializedRead ||
            finding.kind == FindingKind::CompileError)
            finding.severity = Severity::Error;
        // The usual way out is to change the experiment, which here is the lesson's.
        if (finding.id == "unset-buffer"_L1)
            finding.hint = Text::tr("Add up in a variable that starts at 0, and then store it with `=`. Read a cell "
                                    "only after it has been written.");
    }
    putErrorsFirst(findings);
}

/// A simulation that did not end proves nothing.
void failUnfinished(Findings &findings, const QString &path)
{
    const auto isGap = [](const Finding &finding) { return finding.kind == FindingKind::NotChecked; };
    const auto gap = std::ranges::find_if(findings, isGap);
    const bool gaveUp = gap != findings.end() && gap->id == "simulator-gave-up"_L1;
    Finding unfinished = gap == findings.end() ? Finding{FindingKind::NotChecked, "trace-cut-off"_L1} : *gap;
    std::erase_if(findings, isGap);
    if (hasError(findings))
        return;
    unfinished.severity = Severity::Error;
    unfinished.explanation = Text::tr("An answer passes only if every case can be simulated to its end.");
    unfinished.hint = gaveUp ? Text::tr("Write that part in another way.")
                             : Text::tr("Look for a loop that does far more work than the task needs.");
    findings.insert(findings.begin(), unfinished.at({path}));
}

void makePositive(Value &value)
{
    if (value.form == Value::Form::Expression)
        value.text = "abs("_L1 + value.text + u')';
    for (Value &item : value.items)
        makePositive(item);
}

std::vector<Number> evaluateOver(Value expression, std::size_t buffer, const CaseResult &result,
                                 const std::stop_token &stop)
{
    expression.line = 0;
    std::vector<Buffer> inputs;
    for (const BufferResult &each : result.outcome->run.buffers)
        inputs.push_back(each.before);
    return expectedValues(Evaluator(result.experiment), expression, inputs[buffer], inputs, stop);
}

double largestIn(const Buffer &buffer)
{
    double largest = 0;
    for (std::uint64_t element = 0; element < buffer.count(); ++element) {
        for (std::size_t leaf = 0; leaf < buffer.type.leaves.size(); ++leaf)
            largest = std::fmax(largest, std::abs(buffer.value(element, leaf).value_or(Number()).toReal()));
    }
    return largest;
}

/// A result that was swapped at the very end goes by the name under which the kernel wrote it.
QString shownNameOf(const CaseResult &result, std::size_t buffer)
{
    const QString own = result.experiment.bufferNames().at(static_cast<qsizetype>(buffer));
    QString name = result.program ? own : nameBeforeLastSwap(result.experiment, own);
    const auto &trace = result.outcome->trace;
    if (name == own || !trace || trace->launches.empty())
        return name;
    const RegionId region = regionsThroughSwaps(result.experiment, *trace).back()[buffer];
    return QString::fromStdString(nameOf(*trace, trace->launches.back(), region));
}

} // namespace

void CaseRunner::select(const Lesson &lesson)
{
    if (lesson.folder != m_lesson.folder || lesson.fingerprint != m_lesson.fingerprint) {
        m_solved.clear();
        m_known.clear();
        m_fitDevices.clear();
    }
    m_lesson = lesson;
}

Answer CaseRunner::solution() const
{
    if (const LessonTask &task = m_lesson.task.value(); task.program)
        return {readTextFile(task.launch.sourcePath()).text, task.launch.sourcePath()};
    return {m_lesson.task.value().solution, m_lesson.pathOf(u"solution.cl"_s)};
}

TraceOutcome CaseRunner::launch(const Experiment &experiment, const QString &source, const CaseOrder &order)
{
    RunOrder run{experiment, {}, {timeToSimulate, 0}, {{experiment.sourcePath(), source}}};
    if (order.device == nullptr)
        return m_tracer.trace({.run = run, .mostEvents = mostEventsOfCase}, order.stop);
    run.device = *order.device;
    run.settings.timeLimit = timeOnDevice;
    RunOutcome outcome = m_runner.run(run, order.stop);
    // It tells nothing of the answer.
    if (const auto lost = std::ranges::find_if(outcome.findings, isLinkFault); lost != outcome.findings.end())
        throw Failure(*lost);
    return {std::move(outcome)};
}

const RunOutcome &CaseRunner::solved(CaseOrder order, bool hasPositiveInputs)
{
    const LessonTask &task = m_lesson.task.value();
    if (order.device != nullptr && !task.cases[order.index].isForDevice &&
        !lacksSimulator(solved({order.index, nullptr, order.stop}).findings))
        order.device = nullptr;
    const Key key{hasPositiveInputs ? u"positive"_s : QString(), order.index,
                  order.device == nullptr ? QString() : order.device->name};
    if (const auto known = m_solved.find(key); known != m_solved.end())
        return known->second;
    Experiment experiment = experimentOfCase(task, order.index, solution().path);
    if (hasPositiveInputs) {
        const std::vector<BufferResult> &buffers = solved(order).buffers;
        for (std::size_t index = 0; index < buffers.size(); ++index) {
            if (std::ranges::any_of(buffers[index].before.type.leaves, isFloating, &DataType::Leaf::scalar)) {
                makePositive(experiment.buffers[index].fill);
                makePositive(experiment.buffers[index].values);
            }
        }
    }
    RunOutcome outcome = launch(experiment, solution().source, order).run;
    if (lacksSimulator(outcome.findings) || (!hasError(outcome.findings) && !outcome.buffers.empty()))
        return m_solved[key] = std::move(outcome);
    const Finding &cause = outcome.findings.at(0);
    Finding fault =
        badInput("broken-solution",
                 Text::tr("The lesson's own solution fails in the case “%1”.").args(labelOfCase(m_lesson, order.index)),
                 cause.hint);
    fault.explanation = Text::joined({cause.title, cause.explanation}, u" "_s);
    throw Failure(
        fault.at(cause.place.file.isEmpty() ? Place{m_lesson.manifestPath()} : cause.place).quoting(cause.ownWords));
}

Buffer CaseRunner::solvedBuffer(const ExpectedKey &key, const Buffer &model, const CaseOrder &order)
{
    return m_lesson.task.value().hasSolution ? solved(order, key.hasPositiveInputs).buffers.at(key.buffer).after
                                             : readExpectedValues(m_lesson.folder, key, model);
}

void CaseRunner::prepare(const CaseOrder &order)
{
    const LessonTask &task = m_lesson.task.value();
    if (task.hasSolution && std::ranges::any_of(task.outputs, &Value::isMissing, &OutputRule::expect))
        solved(order);
}

void CaseRunner::writeExpected(const CaseOrder &order, const QString &folder)
{
    const LessonTask &task = m_lesson.task.value();
    const auto write = [&](const OutputRule &rule, bool hasPositiveInputs) {
        const RunOutcome &outcome = solved(order, hasPositiveInputs);
        if (outcome.buffers.empty())
            throw Failure(outcome.findings.at(0));
        const auto buffer = static_cast<std::size_t>(task.launch.bufferNames().indexOf(rule.buffer));
        writeExpectedValues(folder, {order.index, buffer, hasPositiveInputs}, outcome.buffers.at(buffer).after);
    };
    for (const OutputRule &rule : task.outputs) {
        if (rule.expect.isMissing())
            write(rule, false);
        if (rule.scale == OutputRule::Scale::Operands)
            write(rule, true);
    }
}

std::optional<Difference> CaseRunner::compareOutput(const OutputRule &rule, std::size_t buffer,
                                                    const CaseResult &result, const CaseOrder &order)
{
    const Buffer &actual = result.outcome->run.buffers[buffer].after;
    const Buffer expected = blaming({m_lesson.manifestPath(), rule.expect.line}, [&] {
        return rule.expect.isMissing() ? solvedBuffer({order.index, buffer}, actual, order)
                                       : bufferOf(actual, evaluateOver(rule.expect, buffer, result, order.stop));
    });
    const std::size_t leaves = actual.type.leaves.size();
    std::optional<double> largest;
    std::optional<Buffer> operands;
    std::vector<Number> scales;
    const auto scaleOf = [&](std::uint64_t value) -> double {
        switch (rule.scale) {
        case OutputRule::Scale::Largest:
            return *(largest = largest ? largest : largestIn(expected));
        case OutputRule::Scale::Operands:
            if (!operands)
                operands = solvedBuffer({order.index, buffer, true}, actual, order);
            return operands->value(value / leaves, value % leaves).value_or(Number()).toReal();
        case OutputRule::Scale::Expression:
            if (scales.empty())
                scales = evaluateOver(rule.scaleExpression, buffer, result, order.stop);
            return scales[value].toReal();
        default:
            return 0;
        }
    };
    return blaming({m_lesson.manifestPath(), rule.scaleExpression.line},
                   [&] { return compareBuffers(expected, actual, rule.tolerance, scaleOf); });
}

void CaseRunner::compareResults(CaseResult &result, const CaseOrder &order)
{
    const LessonTask &task = m_lesson.task.value();
    const TraceOutcome &outcome = *result.outcome;
    const QStringList names = result.experiment.bufferNames();
    const auto report = [&](std::optional<Difference> difference, std::size_t buffer, const OutputRule *rule) {
        if (!difference || result.mismatch)
            return;
        difference->mismatch.expected.name = shownNameOf(result, buffer);
        Finding finding = findingOf(*difference, task, rule).at({result.experiment.sourcePath()});
        if (outcome.trace) {
            const DataType &type = difference->mismatch.actual.type;
            blameLastStore(finding, *outcome.trace,
                           regionsThroughSwaps(result.experiment, *outcome.trace).back()[buffer],
                           (difference->mismatch.elements.front() * type.size) + type.leaves[difference->leaf].offset,
                           outcome.source);
        }
        if (finding.moment && finding.id == "unwritten-value"_L1)
            blameUnsetValue(finding, *difference);
        result.findings.push_back(std::move(finding));
        result.mismatch = difference->mismatch;
    };
    QStringList free = task.scratch;
    for (const OutputRule &rule : task.outputs) {
        const auto buffer = static_cast<std::size_t>(names.indexOf(rule.buffer));
        report(compareOutput(rule, buffer, result, order), buffer, &rule);
        free.append(rule.buffer);
    }
    for (std::size_t buffer = 0; buffer < outcome.run.buffers.size(); ++buffer) {
        const BufferResult &input = outcome.run.buffers[buffer];
        if (!free.contains(input.before.name))
            report(compareBuffers(input.before, input.after, 0), buffer, nullptr);
    }
}

CaseResult CaseRunner::judge(const Answer &answer, const CaseOrder &order, const QString &moreOptions)
{
    const LessonTask &task = m_lesson.task.value();
    CaseResult result{order.index, labelOfCase(m_lesson, order.index), order.device != nullptr, Verdict::Failed,
                      experimentOfCase(task, order.index, answer.path)};
    try {
        result.experiment = m_binder.bind(m_lesson, result.experiment, answer.source, order.stop);
    } catch (const Failure &failure) {
        if (failure.finding().kind == FindingKind::BadInput)
            throw;
        result.outcome = std::make_shared<const TraceOutcome>(TraceOutcome{.run = {.findings = {failure.finding()}}});
        result.findings = {failure.finding()};
        return result;
    }
    result.experiment.options += moreOptions;
    result.outcome = std::make_shared<const TraceOutcome>(launch(result.experiment, answer.source, order));
    Findings &findings = result.findings = result.outcome->run.findings;
    harden(findings);
    for (Finding &finding : findings) {
        if (finding.kind != FindingKind::BadInput && finding.kind != FindingKind::InvalidLaunch)
            continue;
        // The launch is the lesson's. If it suits the solution, then the answer does not suit it.
        if (task.hasSolution)
            solved(order);
        finding.kind = FindingKind::InvalidLaunch;
        finding.place = finding.place.file == answer.path ? finding.place : Place{answer.path};
    }
    if (lacksSimulator(findings)) {
        result.verdict = hasError(findings) ? Verdict::Failed : Verdict::NotRun;
        return result;
    }
    if (result.outcome->run.buffers.empty()) {
        failUnfinished(findings, answer.path);
        return result;
    }
    compareResults(result, order);
    if (result.outcome->trace)
        blaming({m_lesson.manifestPath()}, [&] { countBudgets(task, result, order.stop); });
    putErrorsFirst(findings);
    result.verdict = hasError(findings) ? Verdict::Failed : Verdict::Passed;
    return result;
}

CaseResult CaseRunner::unlessMiscompiled(CaseResult failed, const Answer &answer, const CaseOrder &order)
{
    if (failed.findings.at(0).kind != FindingKind::WrongResult)
        return failed;
    CaseResult plain = judge(answer, order, u" -cl-opt-disable"_s);
    if (plain.verdict != Verdict::Passed)
        return failed;
    plain.findings.push_back(
        {FindingKind::CompileWarning,
         "right-unoptimised"_L1,
         Text::tr("On %1, the results are right only with the compiler's optimisations turned off.")
             .args(order.device->name),
         Text::tr(
             "Either that compiler has a fault, or the code relies on something undefined, such as a signed overflow."),
         Text(),
         Severity::Warning,
         {answer.path}});
    return plain;
}

CaseResult CaseRunner::run(const Answer &answer, const CaseOrder &order)
{
    if (m_lesson.task.value().program)
        return runProgram(answer, order);
    if (order.device == nullptr)
        return judge(answer, order);
    // Where the solution fares no better, the device is at fault: it may have small groups, or no images.
    Finding cause;
    try {
        CaseResult result = judge(answer, order);
        if (result.verdict == Verdict::Passed)
            return result;
        if (!m_lesson.task.value().hasSolution)
            return unlessMiscompiled(std::move(result), answer, order);
        const CaseResult own = judge(solution(), order);
        if (own.verdict == Verdict::Passed)
            return unlessMiscompiled(std::move(result), answer, order);
        cause = own.findings.at(0);
    } catch (const Failure &failure) {
        if (isLinkFault(failure.finding()))
            throw;
        cause = failure.finding();
    }
    return unfitDevice(cause, answer, order);
}

CaseResult CaseRunner::unfitDevice(const Finding &cause, const Answer &answer, const CaseOrder &order) const
{
    CaseResult result{order.index, labelOfCase(m_lesson, order.index), true, Verdict::NotRun,
                      experimentOfCase(m_lesson.task.value(), order.index, answer.path)};
    result.findings.push_back(
        {FindingKind::NotChecked, "device-unfit"_L1,
         Text::tr("The case “%2” was not checked on %1, where the lesson's own solution fails too.")
             .args(order.device->name, result.label),
         Text::joined({cause.title, cause.explanation}, u" "_s), Text::tr("Choose another device."),
         Severity::Warning});
    return result;
}

const CaseResult &CaseRunner::runKnown(const QString &path, const CaseOrder &order)
{
    const Key key{path, order.index, order.device == nullptr ? QString() : order.device->name};
    if (const auto known = m_known.find(key); known != m_known.end())
        return known->second;
    CaseResult result = run({readTextFile(path).text, path}, order);
    if (result.outcome)
        result.outcome = std::make_shared<const TraceOutcome>(TraceOutcome{result.outcome->run});
    return m_known[key] = std::move(result);
}

} // namespace clatelier
