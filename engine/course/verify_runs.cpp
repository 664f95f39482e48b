// The part of `verify` that runs a lesson's answers and moments.
#include "course/mistakes.h"
#include "course/moments.h"
#include "course/program_lesson.h"
#include "course/speed_moments.h"
#include "course/verify.h"
#include "experiment/files.h"

#include <QFileInfo>

namespace clatelier {

namespace {

/// Keeps the kind, place and words of `cause`, under the title of what it means for the lesson.
Finding because(const char *id, const Text &title, Finding cause, const Place &otherwise)
{
    cause.explanation = Text::joined({cause.title, cause.explanation}, u" "_s);
    cause.title = title;
    cause.id = QLatin1StringView(id);
    cause.severity = Severity::Error;
    return cause.place.file.isEmpty() ? cause.at(otherwise) : cause;
}

Finding misjudged(const char *id, const Text &title, const Text &hint, const QString &path)
{
    return Finding{FindingKind::WrongResult, QLatin1StringView(id), title, Text(), hint}.at({path});
}

} // namespace

void Verifier::verifyRight(const Lesson &lesson, const QString &path, Findings &faults, const std::stop_token &stop)
{
    const bool isSolution = !lesson.task.value().rightAnswers.contains(path);
    const LessonProgram *program = programOf(lesson);
    CheckOrder order = readKnownAnswer(lesson, path);
    order.device = m_device;
    order.isBrief = true;
    // Each run of a program is dear, and one on a device shows that it works there.
    order.runsAllOnDevice = isSolution && m_device &&
                            (program == nullptr || std::ranges::none_of(lesson.task->cases, &LessonCase::isForDevice));
    const CheckOutcome outcome = m_checker.check(lesson, order, stop);
    if (lacksTool(outcome.findings)) {
        Finding note = outcome.findings.front().asWarning().at({path});
        note.kind = FindingKind::NotChecked;
        faults.push_back(note);
        return;
    }
    if (outcome.failed) {
        faults.push_back(because(
            "right-answer-fails",
            Text::tr("This answer must pass, and fails in the case “%1”.").args(outcome.cases[*outcome.failed].label),
            outcome.findings.front(), {path}));
        return;
    }
    for (const Finding &finding : isSolution || !outcome.hasPassed() ? outcome.findings : Findings()) {
        if (finding.id == "no-device"_L1 || (program != nullptr && program->allows(finding)))
            continue;
        if (finding.isError() || (finding.kind == FindingKind::NotChecked && finding.id != "device-unfit"_L1))
            faults.push_back(finding);
        else if (finding.kind == FindingKind::NotChecked)
            faults.push_back(misjudged("solution-fails-on-device", finding.title, finding.explanation, path));
        else
            faults.push_back(
                because("solution-warns", Text::tr("A solution must not get a warning."), finding, {path}));
    }
}

void Verifier::verifyWrong(const Lesson &lesson, const WrongAnswer &answer, Findings &faults,
                           const std::stop_token &stop)
{
    const QString &path = answer.path;
    CheckOrder order = readKnownAnswer(lesson, path);
    order.device = m_device;
    const CheckOutcome outcome = m_checker.check(lesson, order, stop);
    // Without the simulator most faults cannot show, and the solution's findings say so already.
    if (lacksSimulator(outcome.findings) || lacksTool(outcome.findings) ||
        (outcome.hasPassed() && !outcome.isComplete()))
        return;
    if (outcome.hasPassed()) {
        faults.push_back(misjudged("wrong-answer-passes",
                                   Text::tr("This answer must fail with `%1`, and it passes.").args(answer.finding),
                                   Text::tr("Add a case or a budget that catches it."), path));
        return;
    }
    const Finding &first = outcome.findings.front();
    if (!outcome.failed) {
        faults.push_back(first);
        return;
    }
    const CaseResult &failed = outcome.cases[*outcome.failed];
    const QStringList names = namesOfFirstError(lesson.task.value(), failed);
    // To mend a kernel by its build log can be the very task of a host program.
    if (answer.name == "starter"_L1 && first.kind == FindingKind::CompileError &&
        (!failed.program || failed.program->observation.calls.empty())) {
        faults.push_back(because("starter-does-not-build", Text::tr("A starter must build."), first, {path}));
    } else if (!names.contains(answer.finding)) {
        faults.push_back(because("other-finding",
                                 Text::tr("This answer must fail with `%1`. Its first error is `%2`, in the case “%3”.")
                                     .args(answer.finding, names.join("`, `"_L1), failed.label),
                                 first, {path}));
    } else if (answer.recognition != WrongAnswer::Recognition::Never && outcome.mistake != answer.name) {
        faults.push_back(misjudged(
            "mistaken-mistake", Text::tr("Check takes this answer for `%1`.").args(outcome.mistake),
            Text::tr("Add a case in which the two differ, or set `recognise = \"never\"` for one of them."), path));
    }
}

void Verifier::verifyTimeline(const Lesson &lesson, const Moment &moment, Findings &faults, const std::stop_token &stop)
{
    const std::optional<Device> device = m_device ? deviceForProgram(*m_device, moment.devices, stop) : std::nullopt;
    if (!device)
        return;
    HostRunner runner;
    for (const QString &path : moment.programs.isEmpty() ? solutionsOf(lesson).first(1) : moment.programs) {
        HostOrder order = runOfMoment(lesson, readKnownAnswer(lesson, path), moment).order;
        order.device = *device;
        const HostOutcome outcome = runner.run(order, stop);
        if (outcome.ending == HostEnding::Stopped)
            throw Stopped();
        // An example may be there to show a fault.
        if (!outcome.observation.calls.empty() || lacksTool(outcome.findings))
            continue;
        const Text title = Text::tr("The moment `%1` does not occur.").args(moment.name);
        faults.push_back(outcome.findings.empty() ? badInput("missing-moment", title).at({path})
                                                  : because("missing-moment", title, outcome.findings.front(), {path}));
    }
}

void Verifier::verifyMoment(const Lesson &lesson, const Moment &moment, Findings &faults, const std::stop_token &stop)
{
    if (moment.showsTimeline)
        return verifyTimeline(lesson, moment, faults, stop);
    const Place place{lesson.manifestPath(), moment.line};
    if (moment.measurement) {
        if (!m_device || m_device->type == DeviceType::Simulator)
            return;
        SweepOrder order = orderOfMoment(lesson, moment);
        order.devices = {*m_device};
        for (const Finding &fault : blaming(place, [&] { return tryMeasurement(m_runner, order, stop); })) {
            faults.push_back(because("failing-moment", Text::tr("The moment `%1` cannot be timed.").args(moment.name),
                                     fault, place));
        }
        return;
    }
    RunOrder order{experimentOfMoment(lesson, moment, lesson.pathOf(u"solution.cl"_s))};
    TraceOutcome outcome;
    if (moment.showsResults) {
        if (!m_device)
            return;
        order.device = *m_device;
        order.settings.repeats = 0;
        outcome.run = m_runner.run(order, stop);
    } else {
        outcome = m_tracer.trace({order}, stop);
    }
    const Findings &findings = outcome.run.findings;
    if (moment.showsResults ? !outcome.run.buffers.empty() : findMoment(moment, outcome).has_value())
        return;
    const Text title = Text::tr("The moment `%1` does not occur.").args(moment.name);
    if (!outcome.trace && hasError(findings))
        faults.push_back(because("missing-moment", title, findings.front(), place));
    else if (outcome.trace)
        faults.push_back(badInput("missing-moment", title).at(place));
}

Findings Verifier::verifyRuns(const Lesson &lesson, const std::stop_token &stop)
{
    Findings faults;
    try {
        if (lesson.task) {
            for (const QString &path : solutionsOf(lesson))
                verifyRight(lesson, path, faults, stop);
            // The other answers are judged by the solution.
            if (hasError(faults))
                return faults;
            for (const QString &path : lesson.task->rightAnswers)
                verifyRight(lesson, path, faults, stop);
            for (const WrongAnswer &answer : lesson.task->wrongAnswers)
                blaming({lesson.manifestPath()}, [&] { verifyWrong(lesson, answer, faults, stop); });
        }
        for (const Moment &moment : lesson.moments) {
            // Without the solution there is no telling what the learner's own code will do.
            if (!lesson.task || lesson.task->hasSolution || !moment.example.isEmpty())
                verifyMoment(lesson, moment, faults, stop);
        }
    } catch (const Failure &failure) {
        faults.push_back(failure.finding());
    }
    for (const DeviceQuestion &question : lesson.deviceQuestions) {
        if (m_device && !answerOf(question, *m_device)) {
            faults.push_back(badInput("unknown-property",
                                      Text::tr("%1 gives no number for `%2`.").args(m_device->name, question.property))
                                 .at({lesson.manifestPath()}));
        }
    }
    return faults;
}

Findings verifyLessons(const Course &course, std::vector<const Lesson *> chosen, const std::optional<Device> &device,
                       const VerifyProgress &progress, const std::stop_token &stop)
{
    Findings all;
    if (chosen.empty()) {
        all = verifyText(course);
        std::ranges::move(verifyTranslations(course), std::back_inserter(all));
        for (const Lesson &lesson : course.lessons) {
            if (!course.isBorrowed(lesson))
                chosen.push_back(&lesson);
        }
    }
    if (!device || device->type == DeviceType::Simulator) {
        all.push_back({FindingKind::NotChecked, "no-device"_L1, Text::tr("No answer was run on a real device."), Text(),
                       Text::tr("`clatelier-cli doctor` says what to install."), Severity::Warning});
    }
    Verifier verifier(device);
    std::size_t done = 0;
    for (const Lesson *lesson : chosen) {
        Findings faults = verifyText(course, *lesson);
        std::ranges::move(verifier.verifyRuns(*lesson, stop), std::back_inserter(faults));
        for (const Finding &fault : faults) {
            const auto isSame = [&fault](const Finding &known) {
                return known.id == fault.id && known.place == fault.place &&
                       known.title.toString() == fault.title.toString();
            };
            if (std::ranges::none_of(all, isSame))
                all.push_back(fault);
        }
        progress(++done, chosen.size(), *lesson, faults);
    }
    return all;
}

} // namespace clatelier
