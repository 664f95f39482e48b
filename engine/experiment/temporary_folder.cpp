#include "experiment/temporary_folder.h"

#include "experiment/saving.h"

#include <QFileInfo>

namespace clatelier {

TemporaryFolder::TemporaryFolder(const QString &parent)
    : m_folder(parent.isEmpty() ? systemTemporaryFolder() : QFile::encodeName(parent).toStdString()),
      m_path(QFile::decodeName(m_folder.path().c_str()))
{
    if (const std::error_code error = m_folder.error())
        throw Failure(noRoomIn(parent.isEmpty() ? QFile::decodeName(systemTemporaryFolder().c_str()) : parent, error));
    requireRoom();
}

void TemporaryFolder::requireRoom() const
{
    requireRoomIn(QFileInfo(m_path).path());
}

bool TemporaryFolder::keepAs(const QString &path)
{
    return m_folder.keepAs(QFile::encodeName(path).toStdString());
}

} // namespace clatelier
