#include "packs/pack.h"

#include "course/manifest.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "packs/archive.h"
#include "packs/tree_files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace clatelier {

namespace {

void checkPackManifest(const Archive &archive, const QString &path)
{
    if (!archive.files().contains(packManifest)) {
        throw Failure(badInput("not-a-pack", Text::tr("%1 is not a pack of lessons.").args(path),
                               Text::tr("`clatelier-cli pack` makes one of a course's folder.")));
    }
    const QString text = decodeText(archive.read(packManifest, largestTextFile)).text;
    checkFormat(parseToml(text, path), path, packFormat,
                Text::tr("This pack has format %1, and this Clatelier reads format %2."));
}

} // namespace

QString packsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/packs"_L1;
}

void checkIdOfPack(const Course &course)
{
    if (readManifest(builtInCourseFolder() + "/course.toml"_L1)["id"] == course.id.toStdString()) {
        throw Failure(
            badInput("built-in-id",
                     Text::tr("A pack needs an id of its own, and `%1` is the built-in course's.").args(course.id))
                .at({course.folder + "/course.toml"_L1}));
    }
}

QString openPack(const QString &path)
{
    return openPack(readFile(path, largestPack), path, largestPack);
}

QString openPack(const QByteArray &bytes, const QString &name, qint64 room)
{
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(10).toHex();
    const QString folder = packsFolder() + u'/' + QString::fromLatin1(hash);
    if (!foreignFolderOf(folder).isEmpty() && QFileInfo::exists(folder + "/course.toml"_L1))
        return folder;

    const Archive archive(bytes, name);
    checkPackManifest(archive, name);
    makeFolder(packsFolder());
    // It gets its name only when it is whole, so that no other window finds half a pack, or one without the mark.
    TemporaryFolder staging(packsFolder());
    for (const QString &file : archive.files()) {
        if (isClutter(file) || file == packManifest)
            continue;
        const QByteArray content = archive.read(file, room);
        room -= content.size();
        writeInto(staging.path(), file, content);
    }
    markAsForeign(staging.path());
    try {
        Findings ofLessons;
        checkIdOfPack(readCourse(staging.path(), &ofLessons));
    } catch (const Failure &failure) {
        Finding fault = failure.finding();
        fault.place.file = name + u'/' + QDir(staging.path()).relativeFilePath(fault.place.file);
        throw Failure(fault);
    }
    if (foreignFolderOf(folder).isEmpty())
        QDir(folder).removeRecursively();
    if (!staging.keepAs(folder) && !QFileInfo::exists(folder + "/course.toml"_L1))
        throw Failure(notSaved(folder));
    return folder;
}

QString courseFolderOf(const QString &folderOrPack)
{
    if (folderOrPack.isEmpty())
        return builtInCourseFolder();
    const QFileInfo given(folderOrPack);
    if (given.fileName() == "course.toml"_L1)
        return given.absolutePath();
    return given.isFile() || (!given.exists() && isPackFile(folderOrPack)) ? openPack(folderOrPack) : folderOrPack;
}

} // namespace clatelier
