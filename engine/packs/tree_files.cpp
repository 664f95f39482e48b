#include "packs/tree_files.h"

#include "experiment/files.h"

#include <QDirIterator>

namespace clatelier {

Finding unwritableFolder(const QString &folder)
{
    return badInput("unwritable-file", Text::tr("%1 could not be saved.").args(folder),
                    Text::tr("What was there is untouched. Choose another folder, or make room."));
}

void makeFolder(const QString &folder)
{
    if (!QDir().mkpath(folder))
        throw Failure(unwritableFolder(folder));
}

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
