#include "packs/lesson_excerpt.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "packs/tree_files.h"

namespace clatelier {

namespace {

/// With one chapter, and no introduction.
void writeOutlineOfExcerpt(const Course &course, const QString &lessonId, const QString &folder)
{
    QStringList entries;
    for (const QString &id : course.numbered()) {
        if (id == lessonId || course.isBorrowed(course.at(id)))
            entries.append(id == lessonId ? id : builtInPrefix + id);
    }
    const Chapter &chapter = *course.chapterOf(lessonId);
    writeInto(folder, u"course.md"_s,
              u"# %1\n\n::: chapter %2\n## %3\n:::\n"_s.arg(course.text.title, chapter.id, chapter.title).toUtf8());
    writeInto(folder, u"course.toml"_s,
              u"format = %1\nid = '%2'\nlanguage = '%3'\nstart = '%4'\n\n[[chapter]]\nid = '%5'\nlessons = ['%6']\n"_s
                  .arg(QString::number(lessonFormat), course.id, course.language, lessonId, chapter.id,
                       entries.join("', '"_L1))
                  .toUtf8());
}

bool belongsToExcerpt(const QString &file, const QString &lessonId)
{
    if (file.startsWith("translations/"_L1))
        return file.endsWith(u'/' + lessonId + ".po"_L1) || file.endsWith("/course.po"_L1);
    return file.startsWith(lessonId + u'/') || file == "glossary.md"_L1 || file == "LICENSE"_L1;
}

} // namespace

QByteArray packOfLesson(const Course &course, const QString &lessonId, const std::optional<Device> &device,
                        const std::stop_token &stop)
{
    const TemporaryFolder scratch;
    const QString folder = scratch.filePath(u"course"_s);
    const QString main = mainLessonOf(lessonId);
    for (const QString &file : filesUnder(course.folder)) {
        if (belongsToExcerpt(file, main))
            writeInto(folder, file, readFile(course.folder + u'/' + file, largestPack));
    }
    writeOutlineOfExcerpt(course, main, folder);
    if (const QString foreign = foreignFolderOf(course.folder); !foreign.isEmpty()) {
        markAsForeign(folder);
        if (!needsConsent(foreign))
            giveConsent(folder);
    }
    const QString path = scratch.filePath(main + packEnding);
    try {
        exportPack({.folder = folder, .device = device, .isExcerpt = true}, path, stop);
    } catch (const Failure &failure) {
        Finding fault = failure.finding();
        fault.place.file.replace(folder, course.folder);
        throw Failure(fault);
    }
    return readFile(path, largestPack);
}

} // namespace clatelier
