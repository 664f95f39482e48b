#include "editor/file_watch.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace clatelier {

FileWatch::FileWatch(std::function<void()> check)
{
    // Long enough for another editor to finish a save that takes several steps.
    m_settling.setInterval(std::chrono::milliseconds(200));
    m_settling.setSingleShot(true);
    const auto settle = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
    // A network drive tells of no changes, so coming back to the window is a reason to look too.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, settle);
    connect(&m_settling, &QTimer::timeout, this, [this, check = std::move(check)] {
        renew();
        check();
    });
}

void FileWatch::setFiles(const QStringList &files)
{
    m_files = files;
    renew();
}

void FileWatch::renew()
{
    // A watch follows the file and not its name, so it is lost when another file takes the name.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString &file : std::as_const(m_files)) {
        for (const QString &path : {file, QFileInfo(file).path()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace clatelier
