#include "classroom/broadcast.h"

#include "classroom/class_server.h"
#include "classroom/scene.h"
#include "classroom/shared_program.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_sweep.h"
#include "classroom/shared_timeline.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "speed/roofline_view.h"

#include <QRandomGenerator>

namespace clatelier {

Broadcast::Broadcast(ClassServer &server, const QList<Workbench *> &benches, QObject *parent)
    : QObject(parent), m_server(server)
{
    for (Workbench *bench : benches)
        m_benches.emplace_back(bench, ViewMirror(*bench));
    m_clock.setInterval(std::chrono::milliseconds(30));
    connect(&m_clock, &QTimer::timeout, this, &Broadcast::look);
    m_clock.start();
}

void Broadcast::setPaused(bool isPaused)
{
    isPaused ? m_clock.stop() : m_clock.start();
}

void Broadcast::look()
{
    for (const auto &[bench, mirror] : m_benches) {
        if (!bench->editor().isVisible() || bench->editor().current() == nullptr || bench->workspace() == nullptr)
            continue;
        try {
            show(*bench, mirror);
        } catch (const Failure &failure) {
            tellOnce(failure.finding().title);
        }
    }
}

void Broadcast::show(const Workbench &bench, const ViewMirror &mirror)
{
    const Workspace &space = *bench.workspace();
    const Document *front = bench.editor().current();
    // A kernel's header is shown alone.
    const bool showsRuns = bench.isHostActive() || front->path() == space.launch.experiment().sourcePath();
    followLessonProgram(bench);
    BoardTexts texts;
    addScene(bench, texts);
    addRuns(showsRuns ? &space : nullptr, texts);

    QJsonObject view = mirror.read();
    const bool isFresh = space.outcomeRevision == space.revision;
    view["stale"_L1] = !isFresh;
    if (showsRuns && isFresh && space.outcome)
        view["ran"_L1] = nameOf(space.outcome);
    // Findings and traces do not travel, so for those a student's computer runs the program too.
    if (const auto &ran = space.hostOutcome; ran && isFresh && !m_fitting.isBusy() &&
                                             ran->ending != HostEnding::Stopped &&
                                             (!ran->findings.empty() || ran->simulated))
        view["ran_program"_L1] = nameOf(ran);
    texts[BoardPart::View] = jsonText(view);
    texts[BoardPart::Line] = QString::number(front->editor().placeOf(front->editor().caret()).line);
    m_server.show(texts);
    if (m_speedDue.hasExpired()) {
        m_speedDue.setRemainingTime(std::chrono::milliseconds(500));
        if (const std::optional<QString> sweep = formatSweep(bench))
            m_server.show({{BoardPart::Sweep, *sweep}});
        if (bench.roofline().isVisible())
            m_server.show({{BoardPart::Roofline, formatRoofline(bench.roofline().facts())}});
    }
}

void Broadcast::addScene(const Workbench &bench, BoardTexts &texts)
{
    const Workspace &space = *bench.workspace();
    Document *front = bench.editor().current();
    const bool isSource = front->path() == space.launch.experiment().sourcePath();
    const Origin origin{front,
                        space.revision,
                        isSource ? space.launch.experiment() : guessExperiment(front->path(), nullptr),
                        bench.isHostActive() ? bench.active() : nullptr,
                        space.hostSettings,
                        m_ofLesson};
    if (std::exchange(m_origin, origin) == origin)
        return;
    QStringList leftOut;
    const ClassScene scene = origin.program
                                 ? sceneOfProgram(bench, *front, m_ofLesson ? *m_ofLesson : HostOrder(), &leftOut)
                                 : packScene(origin.launch, front->text(), bench.editor().openFiles(), &leftOut);
    texts.merge(scene.toTexts());
    if (!leftOut.isEmpty()) {
        tellOnce(Text::tr("The class cannot run this code, since these files are too large or outside its folder: %1")
                     .args(leftOut.join(", "_L1)));
    }
}

void Broadcast::addRuns(const Workspace *space, BoardTexts &texts)
{
    const bool hasRuns = space != nullptr && !space->history.empty();
    const auto runs = hasRuns ? std::pair(space->history.size(), space->history.back().when) : decltype(m_runs)();
    if (std::exchange(m_runs, runs) != runs)
        texts[BoardPart::Runs] = hasRuns ? formatRuns(space->history) : QString();
    const auto timeline =
        space == nullptr ? decltype(m_timeline)() : std::pair(space->timeline.observation, space->hostOutcome);
    if (std::exchange(m_timeline, timeline) != timeline) {
        texts[BoardPart::Timeline] =
            space == nullptr ? QString()
                             : formatTimeline({space->timeline, space->hostOutcome ? space->hostOutcome->output
                                                                                   : std::vector<OutputPiece>()});
    }
}

void Broadcast::followLessonProgram(const Workbench &bench)
{
    const decltype(m_fitted) subject(bench.isHostActive() ? bench.active() : nullptr, bench.workspace()->hostOutcome);
    const auto before = std::exchange(m_fitted, subject);
    if (before == subject)
        return;
    m_fitting.stop();
    if (before.first != subject.first)
        m_ofLesson.reset();
    const HostOrderFitter fit = subject.first ? bench.hostOrderFitter() : HostOrderFitter();
    if (!fit)
        return;
    m_fitting.start(
        [fit, device = bench.device().value_or(Device())](const JobLane::Job & /*job*/) {
            auto order = std::make_shared<HostOrder>(HostOrder{.device = device});
            try {
                fit(*order);
            } catch (const Failure &) {
                // The lecturer's own run tells of that.
                order.reset();
            }
            return order;
        },
        [this](const std::shared_ptr<const HostOrder> &order) { m_ofLesson = order; });
}

QString Broadcast::nameOf(const std::shared_ptr<const void> &outcome)
{
    if (std::exchange(m_outcome, outcome).lock() != outcome)
        m_outcomeName = QString::number(QRandomGenerator::global()->generate());
    return m_outcomeName;
}

void Broadcast::tellOnce(const Text &why)
{
    if (std::exchange(m_told, why.toString()) != why.toString())
        Q_EMIT hindered(why);
}

} // namespace clatelier
