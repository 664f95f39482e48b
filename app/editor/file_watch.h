// Says when some files may have changed: written, replaced by a rename, deleted or brought back.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace clatelier {

class FileWatch : public QObject
{
public:
    explicit FileWatch(std::function<void()> check);

    void setFiles(const QStringList &files);

private:
    void renew();

    QStringList m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace clatelier
