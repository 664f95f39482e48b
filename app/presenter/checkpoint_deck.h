// The checkpoints at hand, and the tab of the Playground in which one of them is shown.
#pragma once

#include "classroom/checkpoints.h"

#include <QTimer>

namespace clatelier {

class Document;
class PlaygroundPage;
class Workbench;

/// The tab lies in a foreign folder. What is typed there becomes a checkpoint of its own, and each change is written
/// to a file among the user's data, so there is never anything to lose.
class CheckpointDeck : public QObject
{
    Q_OBJECT

public:
    explicit CheckpointDeck(PlaygroundPage &playground);

    [[nodiscard]] const Checkpoints &checkpoints() const { return m_checkpoints; }
    [[nodiscard]] std::size_t position() const { return m_position; }

    /// In the place of those at hand. A faulty file is told of, and changes nothing.
    void open(const QString &path);
    /// Makes one of what `bench` has in front.
    void add(const Workbench &bench);
    /// While another tab is in front, it only comes back to the checkpoint's.
    void step(int steps);
    /// These two give false after a failure, which is told of.
    bool saveTo(const QString &path);
    bool close();
    /// Writes what is left. Where that fails it refuses once, so that the user can save elsewhere.
    bool mayLeave();

Q_SIGNALS:
    void changed();
    void opened();

private:
    void show(std::size_t position);
    void openTab(const ClassScene &scene);
    void closeTab();
    /// It is the tab, or one of its parts.
    [[nodiscard]] bool isShown(const Document *document) const;
    void revealChanges();
    /// False while something is not on disk.
    bool keepTyping();
    bool store();
    [[nodiscard]] ClassScene sceneOfTab() const;

    PlaygroundPage &m_playground;
    Checkpoints m_checkpoints;
    std::size_t m_position = 0;
    /// Marked as foreign. Each set of headers and data has a folder in it.
    QString m_folder;
    /// Where changes are written; empty before the first.
    QString m_storePath;
    bool m_isStored = true;
    bool m_hasRefusedToLeave = false;
    Document *m_tab = nullptr;
    /// The tabs of a host program's further code.
    QList<Document *> m_parts;
    /// What the tab held before anything was typed.
    ClassScene m_untouched;
    /// The checkpoint at m_position is being typed.
    bool m_isDraft = false;
    QTimer m_typingTimer;
};

} // namespace clatelier
