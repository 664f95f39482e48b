// What a lesson's workbench does where the answer is a host program.
#include "learn/lesson_bench.h"

#include "course/program_lesson.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "export/project.h"
#include "reader/check_report.h"
#include "ui/banner.h"

#include <QDir>
#include <QTabWidget>

namespace clatelier {

bool LessonBench::hasProgram() const
{
    return m_lesson != nullptr && programOf(*m_lesson) != nullptr;
}

ProgramLanguage LessonBench::programLanguage() const
{
    return programLanguageOf(m_lesson->task->fileName).value();
}

void LessonBench::showCompanions()
{
    try {
        for (const auto &[name, text] : companionsOf(*m_lesson, programLanguage())) {
            Document *&companion = m_companions[name];
            // Not lent as read-only, or it could be closed, and there is no file to open it from again.
            if (companion == nullptr) {
                companion = lendCompanion(m_answer, pathBeside(m_answer->path(), name), text, Document::Custody::Lent);
                editor().bannerOf(companion).say("info",
                                                 Text::tr("This file belongs to the lesson, and is read-only."));
            }
            companion->editor().setReadOnly(false);
            if (companion->text() != text)
                companion->editor().setText(text);
            companion->editor().setReadOnly(true);
        }
    } catch (const Failure &failure) {
        editor().showProblem(failure.finding());
    }
}

HostOrderFitter LessonBench::hostOrderFitter() const
{
    const bool isExample = active() == m_example;
    CheckOrder answer = answerOrder();
    if (isExample) {
        answer.source = m_example->text();
        answer.path = m_example->path();
    }
    return [answer, course = m_course, lesson = m_lesson, launch = isExample ? m_exampleLaunch : m_launch,
            sample = isExample ? m_exampleCase : m_case,
            example = isExample ? m_exampleSource : QString()](HostOrder &order) {
        CheckOrder code = answer;
        if (!example.isEmpty())
            code.kernel = readKnownAnswer(*lesson, example).kernel;
        const std::optional<Device> device =
            sample.devices > 1 ? deviceForProgram(order.device, sample.devices) : order.device;
        if (!device)
            throw Failure(tooFewDevices(Text::verbatim(QFileInfo(code.path).fileName())));
        const Duration timeLimit = order.timeLimit;
        order = runOfProgram(*lesson, code, launch, sample).order;
        order.device = *device;
        order.timeLimit = timeLimit;
    };
}

void LessonBench::runProgramMoment(const Moment &moment)
{
    const Experiment launch = blaming({m_lesson->manifestPath(), moment.line},
                                      [&] { return varied(m_lesson->task->launch, moment.variation); });
    const QString example = exampleOf(moment, programLanguage());
    if (example.isEmpty()) {
        const bool isVaried = launch != m_lesson->task->launch || moment.devices > 1;
        showAnswer();
        setLaunch(launch, isVaried ? Text::tr("The text has chosen other values for this run.") : Text());
        m_case.devices = moment.devices;
    } else {
        // Beside the answer, so that the same tabs hold the files that it loads.
        lendExample(example, pathBeside(m_answer->path(), QFileInfo(example).fileName()));
        m_exampleLaunch = launch;
        m_exampleCase = {.devices = moment.devices};
    }
    showTimeline();
    run();
}

bool LessonBench::showProgramCase(const CaseResult &result)
{
    setLaunch(launchOfCase(result.index),
              result.index == 0 ? Text() : Text::tr("A case of Check: %1").args(result.label));
    m_case = m_lesson->task->cases.at(result.index);
    showTimeline();
    if (isVerdictStale() || !result.program) {
        run();
        return false;
    }
    HostOutcome judged = *result.program;
    judged.findings = result.findings;
    takeHostOutcome(m_answer, workspace()->revision, std::make_shared<const HostOutcome>(std::move(judged)));
    messageTabs().setCurrentWidget(m_report);
    return true;
}

void LessonBench::copyProgramTo(const QString &parent)
{
    try {
        const HostOrder order = runOfProgram(*m_lesson, answerOrder(), m_launch, {}).order;
        Project project = order.dataFiles;
        for (const auto &[path, text] : order.openFiles)
            project[QFileInfo(path).fileName()] = text.toUtf8();
        const QString stem = QDir(parent).filePath(programOf(*m_lesson)->name + u'-' + nameOf(programLanguage()));
        QString folder = stem;
        for (int number = 2; QFileInfo::exists(folder); ++number)
            folder = stem + u'-' + QString::number(number);
        writeProject(folder, project, false, !foreignFolderOf(m_lesson->folder).isEmpty());
        const QString path = folder + u'/' + m_lesson->task->fileName;
        HostSettings{order.arguments.join(u' ')}.storeFor(path);
        editor().open(path);
    } catch (const Failure &failure) {
        editor().showProblem(failure.finding());
    }
}

} // namespace clatelier
