// How a program ended: by a crash, an exception, the time limit or a status of failure.
#include "host/program_findings.h"
#include "host/tool_runs.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

struct Traceback
{
    /// The user's innermost line.
    Place place;
    QString type;
    QString message;
    QString words;
};

std::optional<Traceback> tracebackOf(const RunFacts &facts)
{
    static const QRegularExpression frame(uR"re(^  File "(.+)", line (\d+))re"_s);
    static const QRegularExpression exception(uR"(^([\w.]+)(?:: (.*))?$)"_s);
    const QStringList lines = facts.errorEnd.split(u'\n');
    std::optional<Traceback> last;
    Traceback open;
    for (qsizetype index = 0; facts.isPython() && index < lines.size(); ++index) {
        const QString &line = lines[index];
        const QRegularExpressionMatch place = frame.match(line);
        if (place.hasMatch() && facts.files.isUsers(place.captured(1)))
            open.place = {facts.files.userPath(place.captured(1)), place.captured(2).toInt()};
        if (const QRegularExpressionMatch match = exception.match(line);
            match.hasMatch() && !open.place.file.isEmpty()) {
            last = {open.place, match.captured(1).section(u'.', -1), match.captured(2),
                    lines.mid(index, 12).join(u'\n').trimmed()};
            open = {};
        }
    }
    return last;
}

/// The launch that was queued first among those that were not seen to end; null if there is none.
const ObservedCommand *unfinishedLaunch(const ProgramRecord &record)
{
    const auto found = std::ranges::find_if(record.observation.commands, [](const ObservedCommand &command) {
        return command.kind == CommandKind::Kernel && !command.times && command.awaitedBy == noIndex;
    });
    return found == record.observation.commands.end() ? nullptr : &*found;
}

int callInProgress(const ProgramRecord &record)
{
    for (int index = record.callCount() - 1; index >= 0; --index) {
        if (!record.call(index).hasReturned)
            return index;
    }
    return noIndex;
}

Place orMainFile(const Place &place, const RunFacts &facts)
{
    return place.file.isEmpty() ? Place{facts.files.mainFile()} : place;
}

Finding crashOfProgram(const RunFacts &facts)
{
    const ProgramRecord &record = facts.record;
    const QString &signal = facts.outcome.signal;
    const int call = callInProgress(record);
    const bool isInCall = call != noIndex && record.log(call).record.thread == record.signalThread;
    const ObservedCommand *launch = unfinishedLaunch(record);
    const bool isWaiting =
        isInCall && (record.roleOf(call) == FunctionRole::Wait || record.log(call).arguments['b'] != 0);
    const bool isInDriver = record.signalPlace.file.isEmpty() && record.signalThread != 0 &&
                            std::ranges::none_of(record.logged, [&](const LoggedCall &logged) {
                                return logged.record.thread == record.signalThread;
                            });
    // The simulator, and some drivers, run kernels in the thread that waits.
    if (launch != nullptr && signal != "SIGKILL"_L1 && (isInDriver || isWaiting)) {
        return Finding{
            FindingKind::Crash, "kernel-crashed"_L1, Text::tr("The kernel `%1` crashed.").args(launch->kernel),
            Text::tr(
                "The usual cause is an index outside a buffer, or a transfer that is larger than its host memory."),
            Text::tr("Run the program on the simulator, which checks every access.")}
            .at(facts.placeOf(launch->call))
            .quoting(signal);
    }
    Finding finding = {FindingKind::Crash, "program-crashed"_L1,
                       Text::tr("The program crashed with `%1`.").args(signal)};
    finding.place = orMainFile(record.signalPlace, facts);
    if (isInCall || (isInDriver && call != noIndex)) {
        finding.title = Text::tr("The program crashed with `%1` inside `%2`.").args(signal, record.call(call).name);
        finding.explanation =
            Text::tr("A pointer or a size among the arguments is wrong, or memory was damaged earlier.");
        return finding.at(facts.placeOf(call))
            .quoting(u"%1(%2)"_s.arg(record.call(call).name, record.call(call).arguments));
    }
    if (signal == "SIGSEGV"_L1 || signal == "SIGBUS"_L1) {
        finding.explanation =
            Text::tr("It used memory that is not its own: through a null or freed pointer, past the end "
                     "of an array, or with arrays too large for the stack.");
    } else if (signal == "SIGFPE"_L1) {
        finding.hint = Text::tr("Check the right side of every `/` and `%`.");
    } else if (signal == "SIGABRT"_L1) {
        finding.explanation =
            Text::tr("An assertion failed, an exception was not caught, or the heap was found damaged.");
        finding.ownWords = facts.errorEnd.trimmed()
                               .split(u'\n')
                               .mid(std::max<qsizetype>(0, facts.errorEnd.trimmed().count(u'\n') - 1))
                               .join(u'\n');
    } else if (signal == "SIGKILL"_L1) {
        finding.explanation = Text::tr("The system ends a program in this way when memory runs out.");
    }
    return finding;
}

Finding timeoutOfProgram(const RunFacts &facts)
{
    const ProgramRecord &record = facts.record;
    const Text limit = Text::duration(facts.order.timeLimit);
    const Text hint = Text::tr(
        "Check the condition of each loop. If the work is simply large, make it smaller or raise the time limit.");
    const int call = callInProgress(record);
    // A loop that never ends may be in a call at any moment. Only one that has lasted is to blame.
    const bool isStuck =
        call != noIndex && (record.call(call).ended - record.call(call).began) * 4 > facts.order.timeLimit;
    const bool awaitsUserEvent =
        std::ranges::count(record.observation.calls, u"clCreateUserEvent"_s, &ObservedCall::name) >
        std::ranges::count(record.observation.calls, u"clSetUserEventStatus"_s, &ObservedCall::name);
    if (const ObservedCommand *launch = unfinishedLaunch(record); launch != nullptr && isStuck && !awaitsUserEvent) {
        return Finding{FindingKind::Timeout, "kernel-timeout"_L1,
                       Text::tr("The kernel `%1` did not end within %2, and was stopped.").args(launch->kernel, limit),
                       Text::tr("A loop may never end, as with an unsigned counter tested with `>= 0`, or some "
                                "work-items may wait at a barrier that others never reach."),
                       hint}
            .at(facts.placeOf(launch->call));
    }
    Finding finding = {FindingKind::Timeout,
                       "program-timeout"_L1,
                       Text::tr("The program did not end within %1, and was stopped.").args(limit),
                       {},
                       hint};
    if (isStuck && awaitsUserEvent)
        finding.hint = Text::tr("Commands may be waiting for a user event that is never set.");
    const std::optional<Traceback> traceback = tracebackOf(facts);
    return finding.at(isStuck     ? facts.placeOf(call)
                      : traceback ? traceback->place
                                  : orMainFile(record.signalPlace, facts));
}

Finding exceptionOf(const Traceback &traceback, const RunFacts &facts)
{
    static const QRegularExpression module(uR"(^No module named '(\w+))"_s);
    const QString missing = module.match(traceback.message).captured(1);
    Finding finding = {FindingKind::ProgramError, "python-exception"_L1,
                       Text::tr("The program ended with the exception `%1`.").args(traceback.type),
                       traceback.message.isEmpty() ? Text() : Text::verbatim(traceback.message)};
    if (!missing.isEmpty())
        finding = missingModule(missing, facts.program);
    else if (QStringList{u"SyntaxError"_s, u"IndentationError"_s, u"TabError"_s}.contains(traceback.type))
        finding = {FindingKind::CompileError, "host-compile-error"_L1,
                   Text::verbatim(traceback.type + ": "_L1 + traceback.message)};
    return finding.at(traceback.place).quoting(traceback.words);
}

} // namespace

void checkEnding(const RunFacts &facts, Findings &findings)
{
    const HostOutcome &outcome = facts.outcome;
    const bool isExplained = std::ranges::any_of(findings, [](const Finding &finding) {
        return finding.isError() &&
               (finding.kind == FindingKind::FailedCall || finding.kind == FindingKind::CompileError);
    });
    if (outcome.ending == HostEnding::Crashed && !(isExplained && facts.errorEnd.contains("'cl::"_L1))) {
        findings.push_back(crashOfProgram(facts));
    } else if (outcome.ending == HostEnding::TimedOut) {
        findings.push_back(timeoutOfProgram(facts));
    } else if (outcome.ending == HostEnding::Exited && outcome.exitStatus != 0) {
        const std::optional<Traceback> traceback = tracebackOf(facts);
        if (traceback && !(isExplained && traceback->words.contains("pyopencl"_L1))) {
            findings.push_back(exceptionOf(*traceback, facts));
        } else if (!hasError(findings)) {
            findings.push_back(Finding{FindingKind::ProgramError, "exit-status"_L1,
                                       Text::tr("The program ended with status %1.").args(outcome.exitStatus)}
                                   .at({facts.files.mainFile()}));
        }
    }
    if (outcome.isOutputCutOff) {
        findings.push_back(Finding{FindingKind::DeviceLimit, "output-flood"_L1,
                                   Text::tr("The program printed more than %1, and the rest was dropped.")
                                       .args(Text::bytes(static_cast<std::uint64_t>(facts.order.outputLimit)))}
                               .asWarning());
    }
    if (facts.record.observation.isCutOff) {
        findings.push_back(Finding{
            FindingKind::NotChecked, "calls-cut-off"_L1,
            Text::tr("Only the first %n call(s) of OpenCL could be observed.", nullptr, facts.record.callCount())}
                               .asWarning());
    }
}

} // namespace clatelier
