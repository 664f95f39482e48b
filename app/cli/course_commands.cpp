// The commands `lessons`, `check`, `record` and `verify`.
#include "cli/course_commands.h"

#include "cli/progress_line.h"
#include "cli/remote_command.h"
#include "cli/run_command.h"
#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "course/speed_moments.h"
#include "course/verify.h"
#include "devices/discovery.h"
#include "experiment/files.h"
#include "packs/pack.h"
#include "speed/break_even.h"

#include <QDir>

#include <future>

namespace clatelier {

namespace {

constexpr std::size_t wrongCellsInText = 8;

/// Throws the Failure of one of these lessons; the others may be unreadable.
Course courseWith(const CourseArguments &arguments, const std::vector<std::string> &ids)
{
    QStringList needed;
    std::ranges::transform(ids, std::back_inserter(needed), QString::fromStdString);
    return readCourseWith(courseFolderOf(QString::fromStdString(arguments.folder)), needed);
}

/// For each language, all that a learner starts from.
Json jsonOf(const LessonProgram &program, const Lesson &lesson)
{
    Json all = Json::array();
    for (const ProgramCode &code : program.codes) {
        const std::string file = fileNameOf(program, code.language).toStdString();
        Json json = {{"language", nameOf(code.language).data()}, {"file", file}};
        json["starters"][file] = code.starter.toStdString();
        if (!program.kernel.isEmpty())
            json["starters"][program.kernel.toStdString()] = program.kernelStarter.toStdString();
        for (const auto &[name, text] : companionsOf(lesson, code.language))
            json["given"][name.toStdString()] = text.toStdString();
        all.push_back(json);
    }
    return all;
}

Json jsonOf(const Lesson &lesson, const Course &course)
{
    Json json = {{"id", lesson.id.toStdString()},
                 {"title", lesson.title().toStdString()},
                 {"chapter", course.chapterOf(lesson.id)->id.toStdString()},
                 {"summary", lesson.summary().toStdString()},
                 {"minutes", lesson.minutes},
                 {"file", lesson.task ? Json(lesson.task->fileName.toStdString()) : Json()},
                 {"starter", lesson.task ? Json(lesson.task->starter.toStdString()) : Json()},
                 {"extras", Json::array()}};
    if (const LessonProgram *program = programOf(lesson))
        json["programs"] = jsonOf(*program, lesson);
    for (const QString &extra : lesson.extras)
        json["extras"].push_back(jsonOf(course.at(extra), course));
    return json;
}

void addMismatch(Report &report, const Mismatch &mismatch)
{
    const Buffer &expected = mismatch.expected;
    Json cells = Json::array();
    for (const std::uint64_t element : mismatch.elements) {
        for (std::size_t leaf = 0; leaf < expected.type.leaves.size(); ++leaf) {
            const Scalar scalar = expected.type.leaves[leaf].scalar;
            const auto wordsOf = [&](const Buffer &buffer) {
                const std::optional<Number> value = buffer.value(element, leaf);
                return value ? Text::verbatim(formatNumber(scalar, *value)) : Text::tr("unset", "a value");
            };
            const QString cell = mismatch.cellName(element, leaf);
            if (cells.size() < wrongCellsInText) {
                report.lines.push_back(Text::verbatim(u"    %1"_s)
                                           .args(Text::tr("%1: expected %2, found %3")
                                                     .args(cell, wordsOf(expected), wordsOf(mismatch.actual))));
            }
            cells.push_back({{"cell", cell.toStdString()},
                             {"expected", jsonOf(scalar, expected.value(element, leaf))},
                             {"actual", jsonOf(scalar, mismatch.actual.value(element, leaf))}});
        }
    }
    report.fields["mismatch"] = {
        {"buffer", mismatch.actual.name.toStdString()}, {"count", mismatch.count}, {"cells", cells}};
}

void addCases(Report &report, const LessonTask &task, const CheckOutcome &outcome)
{
    const std::array lines = {Text::tr("Passed: %1", "a case"), Text::tr("Failed: %1", "a case"),
                              Text::tr("Not run: %1")};
    for (const CaseResult &result : outcome.cases) {
        const auto verdict = static_cast<std::size_t>(result.verdict);
        Json budgets = Json::array();
        for (const BudgetUse &use : result.budgets) {
            budgets.push_back({{"name", task.budgets[use.budget].name.toStdString()},
                               {"used", use.used},
                               {"limit", use.limit},
                               {"kept", use.isKept}});
        }
        report.fields["cases"].push_back({{"label", result.label.toString().toStdString()},
                                          {"on_device", result.isOnDevice},
                                          {"verdict", nameOf(result.verdict)},
                                          {"budgets", budgets}});
        report.lines.push_back(lines.at(verdict).args(
            result.isOnDevice ? Text::tr("%1, on a real device").args(result.label) : result.label));
        if (outcome.failed && &result == &outcome.cases[*outcome.failed] && result.mismatch)
            addMismatch(report, *result.mismatch);
    }
}

/// What the lesson has to say about a broken budget or a classic mistake becomes the finding's hint.
void addLessonWords(Report &report, const Lesson &lesson, const CheckOutcome &outcome)
{
    auto finding = report.findings.begin();
    for (const CaseResult &result : outcome.cases) {
        for (const BudgetUse &use : result.budgets) {
            finding = std::ranges::find(finding, report.findings.end(), FindingKind::OverBudget, &Finding::kind);
            if (!use.isKept && finding != report.findings.end())
                (finding++)->hint =
                    Text::verbatim(lesson.text.wordsOf("budget"_L1, lesson.task.value().budgets[use.budget].name));
        }
    }
    if (outcome.mistake.isEmpty())
        return;
    const QString words = lesson.text.wordsOf("mistake"_L1, outcome.mistake);
    report.fields["mistake"] = {{"name", outcome.mistake.toStdString()}, {"text", words.toStdString()}};
    report.findings.front().hint = Text::verbatim(words);
}

std::vector<const Lesson *> chosenLessons(const Course &course, const CourseArguments &arguments)
{
    std::vector<const Lesson *> chosen;
    for (const std::string &id : arguments.lessons) {
        const Lesson &lesson = course.at(QString::fromStdString(id));
        chosen.push_back(&lesson);
        for (const QString &extra : lesson.extras)
            chosen.push_back(&course.at(extra));
    }
    if (arguments.lessons.empty()) {
        for (const Lesson &lesson : course.lessons) {
            if (!course.isBorrowed(lesson))
                chosen.push_back(&lesson);
        }
    }
    return chosen;
}

bool hasFreshRecording(const Lesson &lesson, const Moment &moment)
{
    try {
        recordingOfMoment(lesson, moment);
        return true;
    } catch (const Failure &) {
        return false;
    }
}

} // namespace

Course courseOf(const CourseArguments &arguments, Findings *faults)
{
    return readCourse(courseFolderOf(QString::fromStdString(arguments.folder)), faults);
}

std::optional<Device> deviceOf(const CourseArguments &arguments)
{
    const DeviceList list = discoverDevices();
    const auto isReal = [](const Device &device) { return device.type != DeviceType::Simulator; };
    if (arguments.device.empty() && std::ranges::none_of(list.devices, isReal))
        return std::nullopt;
    return chooseDevice(list, QString::fromStdString(arguments.device));
}

const char *nameOf(CaseResult::Verdict verdict)
{
    static constexpr std::array names = {"passed", "failed", "not-run"};
    return names.at(static_cast<std::size_t>(verdict));
}

void listLessons(Report &report, const CourseArguments &arguments)
{
    report.fields = {{"lessons", Json::array()}, {"chapters", Json::array()}};
    const Course course = translated(courseOf(arguments), currentLanguage());
    for (const Chapter &chapter : course.chapters) {
        report.fields["chapters"].push_back({{"id", chapter.id.toStdString()}, {"title", chapter.title.toStdString()}});
        report.lines.push_back(Text::verbatim(chapter.title));
        for (const QString &id : chapter.lessons) {
            const Lesson &lesson = course.at(id);
            report.fields["lessons"].push_back(jsonOf(lesson, course));
            for (const QString &each : QStringList(id) + lesson.extras)
                report.lines.push_back(
                    Text::verbatim("  "_L1 + each.leftJustified(22) + u' ' + course.at(each).title()));
        }
    }
}

void checkAnswer(Report &report, const CourseArguments &arguments)
{
    const QFileInfo file(QString::fromStdString(arguments.file));
    report.folder = file.absolutePath();
    report.fields = {{"lesson", arguments.lesson}, {"passed", false},     {"cases", Json::array()},
                     {"failed_case", nullptr},     {"mismatch", nullptr}, {"mistake", nullptr}};
    const Course course = courseWith(arguments, {arguments.lesson});
    const Lesson lesson =
        narrowedTo(translatedLesson(course, QString::fromStdString(arguments.lesson), currentLanguage()),
                   programLanguageOf(file.fileName()).value_or(ProgramLanguage::C));
    CheckOrder order = readAnswer(lesson, file.filePath());
    order.path = QDir::cleanPath(file.absoluteFilePath());

    std::future<std::optional<Device>> device = std::async(std::launch::async, deviceOf, arguments);
    Checker checker;
    if (programOf(lesson) == nullptr)
        checker.prepare(lesson, std::nullopt);
    order.device = device.get();
    ProgressLine line;
    const auto showProgress = [&line](std::size_t, std::size_t, const Text &label) { line.show(label.toString()); };
    const CheckOutcome outcome = checker.check(lesson, order, {}, showProgress);
    report.findings = outcome.findings;
    if (outcome.cases.empty())
        return;
    report.fields["passed"] = outcome.hasPassed();
    addCases(report, lesson.task.value(), outcome);
    addLessonWords(report, lesson, outcome);
    if (outcome.failed) {
        report.fields["failed_case"] = *outcome.failed;
        if (const auto &program = outcome.cases[*outcome.failed].program) {
            report.fields["stdout"] = program->printed().toStdString();
            report.fields["stderr"] = program->printed(OutputStream::Error).toStdString();
        }
        report.lines.push_back(
            Text::tr("Not yet. The smallest case that fails is “%1”.").args(outcome.cases[*outcome.failed].label));
    } else {
        report.lines.push_back(Text::tr("You have passed “%1”.").args(lesson.title()));
    }
}

void recordCourse(Report &report, const CourseArguments &arguments)
{
    report.fields = {{"recordings", Json::array()}};
    const Course course = arguments.lessons.empty() ? courseOf(arguments) : courseWith(arguments, arguments.lessons);
    report.folder = course.folder;
    const std::vector<const Lesson *> lessons = chosenLessons(course, arguments);
    const auto found = discoverDevices();
    const Device device = chooseDevice(found, QString::fromStdString(arguments.device));
    Runner runner;
    runner.watchLinks(tellOfLink);
    ProgressLine progress;
    for (const Lesson *lesson : lessons) {
        for (const Moment &moment : lesson->moments) {
            const QString path = moment.measurement ? moment.measurement->recording : QString();
            if (path.isEmpty() || (arguments.recordsOnlyStale && hasFreshRecording(*lesson, moment)))
                continue;
            const QString name = QDir(course.folder).relativeFilePath(path);
            try {
                blaming({lesson->manifestPath(), moment.line}, [&] {
                    SweepOrder order = orderOfMoment(*lesson, moment);
                    order.devices = {device};
                    if (order.mode == SpeedMode::BreakEven)
                        order.devices.push_back(serialDeviceFor(device, found.devices));
                    writeFile(path, formatRecording(recordSweep(runner, order, {}, progress.ofSweep())));
                });
                report.fields["recordings"].push_back(name.toStdString());
                report.lines.push_back(Text::tr("Saved: %1").args(name));
            } catch (const Failure &failure) {
                report.findings.push_back(failure.finding());
                report.lines.push_back(Text::tr("Not recorded: %1").args(name));
            }
        }
    }
    if (report.lines.empty())
        report.lines.push_back(Text::tr("There is nothing to record."));
}

void verifyCourse(Report &report, const CourseArguments &arguments)
{
    report.fields = {{"lessons", Json::array()}};
    const Course course =
        arguments.lessons.empty() ? courseOf(arguments, &report.findings) : courseWith(arguments, arguments.lessons);
    report.folder = course.folder;
    // Every link to a lesson that cannot be read, and each of its files, would be reported too.
    if (!report.findings.empty())
        return;
    const auto tell = [&report](std::size_t /*done*/, std::size_t /*total*/, const Lesson &lesson,
                                const Findings &faults) {
        report.fields["lessons"].push_back({{"id", lesson.id.toStdString()}, {"ok", !hasError(faults)}});
        report.lines.push_back(
            (hasError(faults) ? Text::tr("Failed: %1", "a lesson") : Text::tr("Passed: %1", "a lesson"))
                .args(lesson.id));
    };
    const auto chosen = arguments.lessons.empty() ? std::vector<const Lesson *>() : chosenLessons(course, arguments);
    report.findings = verifyLessons(course, chosen, deviceOf(arguments), tell);
}

} // namespace clatelier
