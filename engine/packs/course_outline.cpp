#include "packs/course_outline.h"

#include "course/manifest.h"
#include "experiment/files.h"
#include "packs/tree_files.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace clatelier {

namespace {

QString tomlOfLessons(const QStringList &lessons)
{
    return "[\""_L1 + lessons.join("\", \""_L1) + "\"]"_L1;
}

/// Of each chapter. `root` is the manifest of a course that can be read.
std::vector<const toml::array *> listsOfLessons(const toml::table &root)
{
    std::vector<const toml::array *> lists;
    const toml::node &chapters = *root.get("chapter");
    if (!chapters.is_array())
        return {chapters.at_path("lessons").as_array()};
    for (const toml::node &chapter : *chapters.as_array())
        lists.push_back(chapter.at_path("lessons").as_array());
    return lists;
}

toml::table manifestOfCourse(const QString &folder)
{
    Findings ofLessons;
    return readManifest(readCourse(folder, &ofLessons).folder + "/course.toml"_L1);
}

qsizetype offsetOf(const QString &text, const toml::source_position &position)
{
    qsizetype offset = 0;
    for (toml::source_index line = 1; line < position.line; ++line)
        offset = text.indexOf(u'\n', offset) + 1;
    for (toml::source_index column = 1; column < position.column && offset < text.size(); ++column)
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    return offset;
}

} // namespace

QString idOfTitle(const QString &title)
{
    static const QRegularExpression marks(uR"(\p{M})"_s);
    static const QRegularExpression others(u"[^a-z0-9]+"_s);
    constexpr qsizetype longest = 40;
    QString plain = title.toLower().replace(u'ß', "ss"_L1).normalized(QString::NormalizationForm_KD).remove(marks);
    return plain.replace(others, u" "_s).left(longest).trimmed().replace(u' ', u'-');
}

bool holdsCourse(const QString &folder)
{
    return !folder.isEmpty() && QFileInfo::exists(folder + "/course.toml"_L1);
}

void checkRoomForCourse(const QString &folder)
{
    if (!holdsCourse(folder) && !QDir(folder).isEmpty()) {
        throw Failure(badInput("folder-in-use", Text::tr("%1 holds other files, and no course.").args(folder),
                               Text::tr("Choose a course's folder, or a new or empty one.")));
    }
}

void startCourse(const QString &folder, const QStringList &lessons)
{
    const QString title = QDir(folder).dirName().simplified();
    // Students' progress goes by the id, and many lecturers will have a "homework".
    const QString id =
        idOfTitle(title.left(30) + u' ' + QString::number(QRandomGenerator::global()->bounded(1 << 20, 1 << 24), 16));
    writeInto(folder, u"course.md"_s, u"# %1\n\n::: chapter lessons\n## %1\n:::\n"_s.arg(title).toUtf8());
    writeInto(folder, u"course.toml"_s,
              u"format = %1\nid = \"%2\"\nlanguage = \"%3\"\n\n[[chapter]]\nid = \"lessons\"\nlessons = %4\n"_s
                  .arg(QString::number(lessonFormat), id, currentLanguage(), tomlOfLessons(lessons))
                  .toUtf8());
}

Outline readOutline(const QString &folder)
{
    const toml::table root = manifestOfCourse(folder);
    Outline outline;
    for (const toml::array *list : listsOfLessons(root)) {
        QStringList &lessons = outline.emplace_back();
        for (const toml::node &lesson : *list)
            lessons.append(QString::fromStdString(lesson.value_or(std::string())));
    }
    return outline;
}

void writeOutline(const QString &folder, const Outline &outline)
{
    const QString path = folder + "/course.toml"_L1;
    const toml::table root = manifestOfCourse(folder);
    const std::vector<const toml::array *> lists = listsOfLessons(root);
    const Outline before = readOutline(folder);
    const TextFile original = readTextFile(path);
    TextFile file = original;
    for (std::size_t index = std::min(lists.size(), outline.size()); index-- > 0;) {
        const qsizetype begin = offsetOf(file.text, lists[index]->source().begin);
        if (outline[index] != before[index])
            file.text.replace(begin, offsetOf(file.text, lists[index]->source().end) - begin,
                              tomlOfLessons(outline[index]));
    }
    writeFile(path, encodeText(file));
    try {
        manifestOfCourse(folder);
    } catch (const Failure &) {
        // Such as one that starts at a lesson that is now gone.
        writeFile(path, encodeText(original));
        throw;
    }
}

} // namespace clatelier
