#include "packs/tree_files.h"

#include "experiment/files.h"

#include <QDirIterator>

namespace clatelier {

void writeInto(const QString &folder, const QString &file, const QByteArray &bytes)
{
    const QString path = folder + u'/' + file;
    makeFolder(QFileInfo(path).path());
    writeFile(path, bytes);
}

QStringList filesUnder(const QString &folder)
{
    QStringList files;
    for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
        files.append(QDir(folder).relativeFilePath(found.next()));
    files.removeIf(isClutter);
    files.sort();
    return files;
}

} // namespace clatelier
