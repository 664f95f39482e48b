#include "classroom/broadcast.h"

#include "classroom/class_server.h"
#include "classroom/scene.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_sweep.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"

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
    Document *document = bench.editor().current();
    // A header in front is shown alone.
    const bool isSource = document->path() == space.launch.experiment().sourcePath();
    const Origin origin{document, space.revision,
                        isSource ? space.launch.experiment() : guessExperiment(document->path(), nullptr)};
    BoardTexts texts;
    if (std::exchange(m_origin, origin) != origin) {
        QStringList leftOut;
        texts = packScene(origin.launch, document->text(), bench.editor().openFiles(), &leftOut).toTexts();
        if (!leftOut.isEmpty()) {
            tellOnce(
                Text::tr("The class cannot run this code, since these files are too large or outside its folder: %1")
                    .args(leftOut.join(", "_L1)));
        }
    }
    const bool hasRuns = isSource && !space.history.empty();
    const auto runs = hasRuns ? std::pair(space.history.size(), space.history.back().when) : decltype(m_runs)();
    if (std::exchange(m_runs, runs) != runs)
        texts[BoardPart::Runs] = hasRuns ? formatRuns(space.history) : QString();

    QJsonObject view = mirror.read();
    if (isSource && space.outcome && space.outcomeRevision == space.revision) {
        if (std::exchange(m_outcome, space.outcome).lock() != space.outcome)
            m_outcomeName = QString::number(QRandomGenerator::global()->generate());
        view["ran"_L1] = m_outcomeName;
    }
    texts[BoardPart::View] = jsonText(view);
    texts[BoardPart::Line] = QString::number(document->editor().placeOf(document->editor().caret()).line);
    m_server.show(texts);
    if (m_sweepDue.hasExpired()) {
        m_sweepDue.setRemainingTime(std::chrono::milliseconds(500));
        if (const std::optional<QString> sweep = formatSweep(bench))
            m_server.show({{BoardPart::Sweep, *sweep}});
    }
}

void Broadcast::tellOnce(const Text &why)
{
    if (std::exchange(m_told, why.toString()) != why.toString())
        Q_EMIT hindered(why);
}

} // namespace clatelier
