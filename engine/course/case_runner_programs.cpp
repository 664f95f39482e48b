// How a case runner judges an answer that is a host program.
#include "course/case_runner.h"
#include "course/command_order.h"
#include "course/program_budgets.h"
#include "course/program_lesson.h"
#include "course/transfers.h"
#include "devices/discovery.h"
#include "tracing/trace_notes.h"

namespace clatelier {

namespace {

// Far beyond what a right answer needs, so that a slow or busy machine changes no verdict.
constexpr Duration timeOfSimulatedProgram = std::chrono::seconds(120);
constexpr Duration timeOfProgram = std::chrono::seconds(60);

/// A pass lets off no warning but a compiler's, and those that the lesson allows.
void failWarnings(Findings &findings, const LessonProgram &program)
{
    // What was left unchecked comes last, since it mostly follows from the rest.
    std::ranges::stable_partition(findings, [](const Finding &each) { return each.kind != FindingKind::NotChecked; });
    for (Finding &finding : findings) {
        if (finding.kind != FindingKind::CompileWarning && !program.allows(finding))
            finding.severity = Severity::Error;
    }
}

/// All that counts where the kernel does not build.
Findings faultsWithBrokenKernel(const HostOutcome &outcome, const QString &path)
{
    const QString printed = outcome.printed() + outcome.printed(OutputStream::Error);
    const Observation &seen = outcome.observation;
    Findings faults;
    Place place{path};
    bool isShown = false;
    for (const ObservedBuild &build : seen.builds) {
        const QStringList complaints = build.log.split(u'\n').filter("error"_L1);
        if (seen.calls[build.call].status == 0)
            continue;
        isShown = isShown || printed.contains(complaints.value(0, build.log).trimmed());
        place = seen.calls[build.call].place.line > 0 ? seen.calls[build.call].place : place;
    }
    const Text why = Text::tr("In this case the kernel has a mistake on purpose, so that its build fails.");
    if (!isShown) {
        faults.push_back(Finding{FindingKind::FailedCall, "log-not-shown"_L1,
                                 Text::tr("The build failed, and the program never shows its log."), why,
                                 Text::tr("When the build fails, fetch the whole log and print it.")}
                             .at(place));
    }
    std::ranges::copy_if(outcome.findings, std::back_inserter(faults), [](const Finding &finding) {
        return finding.kind == FindingKind::Crash || finding.kind == FindingKind::Timeout;
    });
    if (outcome.ending == HostEnding::Crashed && faults.empty()) {
        faults.push_back(Finding{FindingKind::Crash, "program-crashed"_L1,
                                 Text::tr("The program crashed with `%1`.").args(outcome.signal), why}
                             .at(place));
    } else if (outcome.ending == HostEnding::Exited && outcome.exitStatus == 0) {
        faults.push_back(Finding{FindingKind::ProgramError, "exit-status"_L1,
                                 Text::tr("The program ended with status %1.").args(0), why,
                                 Text::tr("After a failure, end with a status other than 0.")}
                             .at(place));
    }
    return faults;
}

/// Every buffer of the launch, with the program's results. Empty if one is missing, which is added to `faults`.
std::vector<BufferResult> resultsOf(const ProgramRun &run, const HostOutcome &outcome, Findings &faults)
{
    std::vector<BufferResult> buffers;
    for (const Buffer &input : run.inputs) {
        const QString file = resultFileOf(input.name);
        BufferResult &buffer = buffers.emplace_back(BufferResult{input, input, run.order.resultFiles.contains(file)});
        if (!buffer.isOutput)
            continue;
        const auto written = outcome.resultFiles.find(file);
        if (written == outcome.resultFiles.end()) {
            faults.push_back(Finding{FindingKind::WrongResult, "no-result"_L1,
                                     Text::tr("The program did not write its result to `%1`.").args(file)}
                                 .at({run.order.file}));
            return {};
        }
        const auto size = static_cast<std::uint64_t>(written->second.size());
        if (size != input.byteCount()) {
            faults.push_back(Finding{FindingKind::WrongResult, "result-size"_L1,
                                     Text::tr("The size of `%1` in bytes is %2, where %3 is expected.")
                                         .args(file, Text::grouped(size), Text::grouped(input.byteCount()))}
                                 .at({run.order.file}));
            return {};
        }
        buffer.after = {input.name, input.type, input.shape, Blob::copyOf(written->second.constData(), size)};
    }
    return buffers;
}

Finding notFromDevice(const QString &buffer)
{
    return {FindingKind::WrongResult, "not-from-device"_L1,
            Text::tr("The values of `%1` are right, but they did not come from a kernel.").args(buffer), Text(),
            Text::tr("Let the kernel work them out, download them, and save what came down.")};
}

} // namespace

const Device *CaseRunner::programDevice(const Device *chosen, std::uint64_t count, const std::stop_token &stop)
{
    if (chosen != nullptr && offersDevices(*chosen, count))
        return chosen;
    const std::uint64_t key = chosen == nullptr ? 0 : count;
    if (!m_otherDevices.contains(key))
        m_otherDevices[key] = chosen == nullptr ? discoverSimulator(stop) : deviceForProgram(*chosen, count, stop);
    return m_otherDevices[key] ? &*m_otherDevices[key] : nullptr;
}

void CaseRunner::judgeResults(CaseResult &result, const ProgramRun &run, const CaseOrder &order)
{
    const LessonTask &task = m_lesson.task.value();
    const HostOutcome &outcome = *result.program;
    Findings &findings = result.findings = outcome.findings;
    if (std::ranges::count(findings, "unordered-commands"_L1, &Finding::id) == 0) {
        if (const std::optional<Finding> unordered = unorderedPartsIn(outcome.observation))
            findings.push_back(*unordered);
    }
    failWarnings(findings, task.program.value());
    if (outcome.ending != HostEnding::Exited || outcome.exitStatus != 0)
        return;
    const std::vector<BufferResult> buffers = resultsOf(run, outcome, findings);
    if (buffers.empty())
        return;
    result.outcome = std::make_shared<const TraceOutcome>(TraceOutcome{.run = {.buffers = buffers}});
    compareResults(result, order);
    for (const BufferResult &buffer : buffers) {
        const Finding fault = notFromDevice(buffer.after.name);
        if (buffer.isOutput && !result.mismatch && !task.program->allows(fault) &&
            !comesFromKernel(buffer.after, run.inputs, outcome.observation))
            findings.push_back(fault.at({run.order.file}));
    }
    blaming({m_lesson.manifestPath()}, [&] { countProgramBudgets(task, outcome.observation, result); });
}

CaseResult CaseRunner::judgeProgram(const Answer &answer, const CaseOrder &order)
{
    const LessonTask &task = m_lesson.task.value();
    const LessonCase &sample = task.cases[order.index];
    CaseResult result{order.index, labelOfCase(m_lesson, order.index), order.device != nullptr,
                      CaseResult::Verdict::NotRun, experimentOfCase(task, order.index, answer.path)};
    const Device *device = programDevice(order.device, sample.devices, order.stop);
    if (device == nullptr) {
        result.findings = {order.device == nullptr ? simulatorMissing() : tooFewDevices(result.label)};
        return result;
    }
    ProgramRun run = runOfProgram(m_lesson, {.source = answer.source, .path = answer.path, .kernel = answer.kernel},
                                  result.experiment, sample, order.stop);
    run.order.device = *device;
    run.order.timeLimit = order.device == nullptr ? timeOfSimulatedProgram : timeOfProgram;
    run.order.keepsContents = true;
    const auto outcome = std::make_shared<const HostOutcome>(m_host.run(run.order, order.stop));
    if (outcome->ending == HostEnding::Stopped)
        throw Stopped();
    for (const Finding &finding : outcome->findings) {
        if (finding.kind == FindingKind::BadInput && finding.isError())
            throw Failure(finding);
        if (isAboutTheSimulatorMissing(finding)) {
            result.findings = {finding};
            return result;
        }
    }
    result.program = outcome;
    result.outcome = std::make_shared<const TraceOutcome>();
    if (sample.brokenKernel.isEmpty() || outcome->observation.calls.empty())
        judgeResults(result, run, order);
    else
        result.findings = faultsWithBrokenKernel(*outcome, answer.path);
    putErrorsFirst(result.findings);
    result.verdict = hasError(result.findings) ? CaseResult::Verdict::Failed : CaseResult::Verdict::Passed;
    return result;
}

CaseResult CaseRunner::runProgram(const Answer &answer, const CaseOrder &order)
{
    CaseResult result = judgeProgram(answer, order);
    if (order.device == nullptr || !result.program || !m_lesson.task.value().hasSolution)
        return result;
    const Key key{u"fit"_s, order.index, order.device->name};
    if (result.verdict == CaseResult::Verdict::Passed)
        m_fitDevices.insert(key);
    if (m_fitDevices.contains(key) || result.program->observation.calls.empty())
        return result;
    // These faults are the program's own, whatever the device.
    using enum FindingKind;
    const FindingKind kind = result.findings.front().kind;
    const CheckOrder own =
        readKnownAnswer(m_lesson, m_lesson.pathOf("solution"_L1 + endingOf(programLanguageOf(answer.path).value())));
    if (kind == Leak || kind == WrongSize || kind == MissingWait || kind == RoundTrip || kind == OverBudget ||
        own.path == answer.path)
        return result;
    const CaseResult solved = judgeProgram({own.source, own.path, own.kernel}, order);
    if (solved.verdict == CaseResult::Verdict::Failed)
        return unfitDevice(solved.findings.front(), answer, order);
    m_fitDevices.insert(key);
    return result;
}

} // namespace clatelier
