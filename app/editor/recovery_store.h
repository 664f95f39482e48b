// Keeps unsaved documents in the user's data folder, and hands back those that a killed program left there.
#pragma once

#include "editor/document.h"
#include "findings/finding.h"

#include <QLockFile>
#include <QThreadPool>

#include <map>
#include <memory>

namespace clatelier {

/// A document is ID.json, and is ours while we hold ID.lock. Writing waits for the disk, so it has a thread.
class RecoveryStore : public QObject
{
public:
    struct Leftovers
    {
        /// Oldest first, each with the id under which it stays stored.
        std::vector<std::pair<QString, DocumentSnapshot>> documents;
        Findings problems;
    };

    static QString folder();
    static QString newId();

    /// `report` hears of the first of a series of failed writes.
    explicit RecoveryStore(std::function<void(const Finding &)> report);
    RecoveryStore(const RecoveryStore &) = delete;
    RecoveryStore &operator=(const RecoveryStore &) = delete;
    /// Finishes writing. What was not forgotten can then be claimed.
    ~RecoveryStore() override;

    void keep(const QString &id, const DocumentSnapshot &snapshot);
    void forget(const QString &id);
    void finishWriting() { m_writer.waitForDone(); }
    /// Takes over every document whose program no longer runs.
    Leftovers claim();

private:
    [[nodiscard]] QString fileOf(const QString &id) const;
    bool lock(const QString &id);
    void claim(const QString &id, Leftovers &leftovers);

    QString m_folder = folder();
    std::function<void(const Finding &)> m_report;
    // These two belong to the writer's thread whenever it is at work.
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
    bool m_isFailing = false;
    QThreadPool m_writer;
};

} // namespace clatelier
