// Puts on the class's board what the lecturer has in front in the Playground or a lesson. It only looks, some 30 times
// a second, so the workbenches know nothing of it, and a burst of edits goes out as one.
#pragma once

#include "classroom/board.h"
#include "classroom/view_mirror.h"
#include "playground/workbench.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace clatelier {

class ClassServer;

class Broadcast : public QObject
{
    Q_OBJECT

public:
    Broadcast(ClassServer &server, const QList<Workbench *> &benches, QObject *parent = nullptr);

    /// The class keeps what it saw last.
    void setPaused(bool isPaused);

Q_SIGNALS:
    /// Something cannot be shown. It is told once.
    void hindered(const clatelier::Text &why);

private:
    /// All that the scene is made from.
    struct Origin
    {
        QPointer<Document> document;
        std::uint64_t revision = 0;
        Experiment launch;
        /// Of a host program.
        QPointer<Document> program;
        HostSettings settings;
        std::shared_ptr<const HostOrder> ofLesson;

        bool operator==(const Origin &) const = default;
    };

    void look();
    void show(const Workbench &bench, const ViewMirror &mirror);
    /// These add to `texts` what has changed.
    void addScene(const Workbench &bench, BoardTexts &texts);
    void addRuns(const Workspace *space, BoardTexts &texts);
    /// Works out in the background what a lesson runs its program with.
    void followLessonProgram(const Workbench &bench);
    /// The same outcome keeps its name.
    QString nameOf(const std::shared_ptr<const void> &outcome);
    void tellOnce(const Text &why);

    ClassServer &m_server;
    std::vector<std::pair<Workbench *, ViewMirror>> m_benches;
    QTimer m_clock;
    Origin m_origin;
    std::pair<std::size_t, QDateTime> m_runs;
    std::pair<std::shared_ptr<const Observation>, std::shared_ptr<const HostOutcome>> m_timeline;
    std::pair<QPointer<Document>, std::shared_ptr<const HostOutcome>> m_fitted;
    std::shared_ptr<const HostOrder> m_ofLesson;
    std::weak_ptr<const void> m_outcome;
    QString m_outcomeName;
    QString m_told;
    /// The Speed tab takes longer to write out, and is looked at less often.
    QDeadlineTimer m_speedDue;
    JobLane m_fitting;
};

} // namespace clatelier
