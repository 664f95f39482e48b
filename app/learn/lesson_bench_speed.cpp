// How a lesson's workbench shows the moments that measure, and lends its solution to the learner's own sweeps.
#include "learn/lesson_bench.h"

#include "course/speed_moments.h"
#include "editor/editor_pane.h"
#include "speed/roofline_view.h"
#include "speed/speed_view.h"
#include "speed/sweep_proposal.h"
#include "speed/sweep_view.h"
#include "ui/banner.h"

#include <QTabWidget>

namespace clatelier {

void LessonBench::showMeasurement(const Moment &moment)
{
    const Measurement &measurement = moment.measurement.value();
    const SpeedMode mode = measurement.mode;
    const QString answerPath = m_answer == nullptr ? QString() : m_answer->path();
    stop();
    showAnswer();
    m_measuredMoments[mode] = moment.name;
    showColumns();
    // Beside a host program it has stepped aside.
    viewTabs().setTabVisible(viewTabs().indexOf(&speedView()), true);
    viewTabs().setCurrentWidget(&speedView());
    speedView().showMode(mode);
    speedView().banner().hide();

    SweepOrder order;
    std::optional<RecordedRun> recorded;
    std::optional<Finding> fault;
    try {
        order = orderOfMoment(*m_lesson, moment, answerPath);
        if (!measurement.recording.isEmpty())
            recorded = recordingOfMoment(*m_lesson, moment);
    } catch (const Failure &failure) {
        fault = failure.finding();
    }
    if (SweepView *view = sweepView(mode)) {
        view->showLesson(measurement.measure, recorded,
                         order.experiments.empty() ? QStringList() : sizeAxesOf(order.experiments.front(), order.axes));
    } else {
        roofline().setKernels({});
        roofline().setRecorded(recorded ? std::optional(RecordedRoofline{recorded->limits.value(), recorded->date,
                                                                         kernelsOfSweep(recorded->result)})
                                        : std::nullopt);
    }
    // Without its recording, it can still be measured here.
    if (!order.experiments.empty()) {
        startSweep(order,
                   [course = m_course, lesson = m_lesson, answerPath](SweepOrder &open, const std::stop_token &stop) {
                       for (Experiment &experiment : open.experiments) {
                           if (!answerPath.isEmpty() && experiment.sourcePath() == answerPath)
                               experiment = AnswerBinder().bind(*lesson, experiment, open.openFiles[answerPath], stop);
                       }
                   });
    }
    if (fault)
        speedView().banner().say(*fault);
}

void LessonBench::measureAgain(SpeedMode mode)
{
    showMoment(QString(m_measuredMoments.at(mode)));
}

void LessonBench::clearMeasurements()
{
    m_measuredMoments.clear();
    for (const SpeedMode mode : {SpeedMode::Sweep, SpeedMode::BreakEven})
        sweepView(mode)->clear();
    roofline().setKernels({});
    roofline().setRecorded({});
    speedView().banner().hide();
}

Experiment LessonBench::ownLaunch() const
{
    return active() == m_answer ? m_launch : Workbench::ownLaunch();
}

void LessonBench::editLaunch(const Experiment &launch)
{
    if (active() != m_answer) {
        Workbench::editLaunch(launch);
        return;
    }
    setLaunch(launch, launch == launchOfCase(0) ? Text() : Text::tr("This run has other values than the lesson's."));
    noteEdit();
}

std::optional<SweepModel> LessonBench::modelOfLaunch() const
{
    if (active() != m_answer || !m_lesson->task->hasSolution)
        return std::nullopt;
    return solutionAsModel(*m_lesson, m_launch);
}

} // namespace clatelier
