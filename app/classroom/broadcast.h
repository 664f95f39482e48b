// Puts on the class's board what the lecturer has in front in the Playground or a lesson. It only looks, some 30 times
// a second, so the workbenches know nothing of it, and a burst of edits goes out as one.
#pragma once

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
    /// All that the scene and the runs are made from.
    struct Origin
    {
        QPointer<Document> document;
        std::uint64_t revision = 0;
        Experiment launch;

        bool operator==(const Origin &) const = default;
    };

    void look();
    void show(const Workbench &bench, const ViewMirror &mirror);
    void tellOnce(const Text &why);

    ClassServer &m_server;
    std::vector<std::pair<Workbench *, ViewMirror>> m_benches;
    QTimer m_clock;
    Origin m_origin;
    std::pair<std::size_t, QDateTime> m_runs;
    std::weak_ptr<const RunOutcome> m_outcome;
    QString m_outcomeName;
    QString m_told;
    /// A sweep takes longer to write out, and is looked at less often.
    QDeadlineTimer m_sweepDue;
};

} // namespace clatelier
