// How a lesson's workbench checks the answer, and shows a case that failed.
#include "learn/lesson_bench.h"

#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "findings/out_of_memory.h"
#include "memory/memory_view.h"
#include "playground/trace_panel.h"
#include "progress/progress_store.h"
#include "reader/check_report.h"
#include "ui/banner.h"
#include "ui/consent.h"

#include <QTabWidget>

namespace clatelier {

void LessonBench::connectReport()
{
    connect(m_report, &CheckReport::findingChosen, this,
            [this](const Finding &finding, std::optional<std::size_t> index) {
                showFinding(finding, index);
                if (m_answer != nullptr && finding.place.line > 0)
                    editor().showPlace(finding.place);
            });
    connect(m_report, &CheckReport::cellChosen, this, &LessonBench::showCell);
    connect(m_report, &CheckReport::caseChosen, this, &LessonBench::showCase);
    connect(m_report, &CheckReport::fixChosen, this, [this](const Fix &fix) {
        showAnswer();
        editor().applyFix(fix);
    });
    connect(m_report, &CheckReport::lessonChosen, this, &Workbench::lessonChosen);
    connect(m_report, &CheckReport::linkChosen, this, &LessonBench::linkChosen);
    connect(m_report, &CheckReport::checkWanted, this, &LessonBench::checkAnswer);
    connect(m_report, &CheckReport::stopWanted, this, &LessonBench::stop);
}

void LessonBench::deviceChanged()
{
    prepareCheck();
    startCheckIfReady();
}

void LessonBench::prepareCheck()
{
    m_prepareLane.stop();
    if (m_answer == nullptr || !isDeviceKnown())
        return;
    m_prepareLane.start(
        [this, course = m_course, lesson = m_lesson, chosen = device()](const JobLane::Job &job) {
            const std::scoped_lock lock(m_checkerInUse);
            m_checker.prepare(*lesson, chosen, job.stop());
            return true;
        },
        [](bool /*isDone*/) {});
}

void LessonBench::checkAnswer()
{
    if (m_answer == nullptr || !mayRunForeignCode(this, foreignFolderOf(m_lesson->folder)))
        return;
    showAnswer();
    editor().bannerOf(m_answer).hide();
    m_answerLane.stop();
    m_isCheckWanted = true;
    m_report->showProgress(0, 0, {});
    messageTabs().setCurrentWidget(m_report);
    announce(isDeviceKnown() ? Text::tr("Checking…") : Text::tr("Looking for devices…"));
    startCheckIfReady();
}

void LessonBench::startCheckIfReady()
{
    if (!m_isCheckWanted || !isDeviceKnown())
        return;
    m_isCheckWanted = false;
    CheckOrder order = answerOrder();
    order.device = device();
    const auto work = [this, order, course = m_course, lesson = m_lesson](const JobLane::Job &job) {
        const auto report = [&](std::size_t done, std::size_t total, const Text &label) {
            job.post([this, done, total, label] { m_report->showProgress(done, total, label); });
        };
        const std::scoped_lock lock(m_checkerInUse);
        try {
            return m_checker.check(*lesson, order, job.stop(), report);
        } catch (const std::bad_alloc &) {
            return CheckOutcome{.findings = {memoryRanOut(Text())}};
        }
    };
    m_answerLane.start(work, [this, order](const CheckOutcome &outcome) { takeVerdict(order, outcome); });
}

void LessonBench::stop()
{
    if (isChecking()) {
        m_isCheckWanted = false;
        m_answerLane.stop();
        m_report->endProgress();
        announce(Text::tr("Stopped."));
    }
    Workbench::stop();
}

void LessonBench::takeVerdict(const CheckOrder &order, const CheckOutcome &outcome)
{
    m_checked = order;
    m_report->setOutcome(outcome);
    m_report->setStale(isVerdictStale());
    messageTabs().setCurrentWidget(m_report);
    lendRoomToMessages();
    m_store.countCheck(key());
    if (outcome.hasPassed()) {
        for (const OwnFile &file : ownFiles())
            m_store.recordPass(file.key, file.document == m_answer ? order.source : order.kernel, m_lesson->fingerprint,
                               outcome.isComplete());
        if (hasProgram())
            m_store.recordPass(key(), {}, m_lesson->fingerprint, outcome.isComplete());
    }
    // One who has typed on, or opened an example, is not taken elsewhere.
    if (active() == m_answer && !isVerdictStale()) {
        if (outcome.hasPassed())
            tracePanel().memoryView().letGo();
        const auto first = std::ranges::find(outcome.cases, std::size_t{0}, &CaseResult::index);
        if (outcome.failed)
            showFinding(outcome.findings.front(), outcome.failed);
        else if (first != outcome.cases.end() && first->program)
            showProgramCase(*first);
        else if (outcome.hasPassed() && !m_launchNote.isEmpty())
            restoreLaunch();
    }
    announce(outcome.hasPassed() ? Text::tr("Passed.") : Text::tr("Not passed yet."));
}

bool LessonBench::isVerdictStale() const
{
    const CheckOrder present = answerOrder();
    return m_report->outcome() != nullptr && (present.source != m_checked.source || present.kernel != m_checked.kernel);
}

bool LessonBench::showCase(std::size_t caseIndex)
{
    showAnswer();
    const CaseResult result = m_report->outcome()->cases.at(caseIndex);
    if (hasProgram())
        return showProgramCase(result);
    if (result.isOnDevice) {
        if (result.outcome && !result.outcome->run.buffers.empty())
            takeOutcome(m_answer, isVerdictStale() ? 0 : workspace()->revision, result.outcome->run);
        return false;
    }
    // It stays while the code is mended, so that one sees this very case come right.
    setLaunch(launchOfCase(result.index),
              result.index == 0 ? Text() : Text::tr("A case of Check: %1").args(result.label));
    viewTabs().setCurrentWidget(&tracePanel());
    if (isVerdictStale() || !result.outcome || !result.outcome->trace) {
        noteEdit();
        check();
        return false;
    }
    m_wantedMoment.reset();
    spaceOf(m_answer).launch.edit(result.experiment);
    tracePanel().adopt(result.experiment, editor().openFiles(), result.outcome);
    spaceOf(m_answer).traced = withoutExperimentLines(result.findings);
    showFindings();
    return true;
}

void LessonBench::showFinding(const Finding &finding, std::optional<std::size_t> caseIndex)
{
    if (!caseIndex || !showCase(*caseIndex))
        return;
    if (hasProgram()) {
        showHostMoment(finding);
        return;
    }
    // A cell that nobody wrote has no moment, and is best seen when all is over.
    MemoryView &view = tracePanel().memoryView();
    finding.moment ? view.showMoment(*finding.moment) : view.showEnd();
}

void LessonBench::showCell(std::size_t caseIndex, const QString &buffer, std::uint64_t element)
{
    // Which buffer of a program's own became that file cannot be told.
    if (hasProgram()) {
        showCase(caseIndex);
        return;
    }
    const Experiment experiment = m_report->outcome()->cases.at(caseIndex).experiment;
    if (showCase(caseIndex) && !tracePanel().memoryView().showWriterOf(buffer, element, experiment, nullptr))
        announce(Text::tr("No simulated work-item wrote that cell."));
    else if (m_report->outcome()->cases.at(caseIndex).isOnDevice)
        announce(Text::tr("That case ran on the device, which does not tell who wrote a cell."));
}

} // namespace clatelier
