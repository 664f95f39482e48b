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

/// Throws a Failure for the course as a whole, and none for a lesson.
void checkCourse(const QString &folder)
{
    Findings ofLessons;
    readCourse(folder, &ofLessons);
}

/// The value of `lessons` in each chapter. `root` is the manifest in `folder`. Throws a Failure.
std::vector<const toml::array *> listsOfLessons(const toml::table &root, const QString &folder)
{
    std::vector<const toml::array *> lists;
    if (const toml::array *chapters = root["chapter"].as_array()) {
        for (const toml::node &chapter : *chapters)
            lists.push_back(chapter.at_path("lessons").as_array());
    } else {
        lists.push_back(root["chapter"]["lessons"].as_array());
    }
    // The reader of courses has the words for what is wrong with it.
    if (lists.empty() || std::ranges::count(lists, nullptr) > 0)
        checkCourse(folder);
    return lists;
}

QStringList entriesOfList(const toml::array &list)
{
    QStringList entries;
    for (const toml::node &entry : list)
        entries.append(QString::fromStdString(entry.value_or(std::string())));
    return entries;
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
    if (holdsCourse(folder)) {
        checkCourse(folder);
    } else if (!QDir(folder).isEmpty()) {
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
    const toml::table root = readManifest(folder + "/course.toml"_L1);
    Outline outline;
    for (const toml::array *list : listsOfLessons(root, folder))
        outline.push_back(entriesOfList(*list));
    return outline;
}

void writeOutline(const QString &folder, const Outline &outline)
{
    const QString path = folder + "/course.toml"_L1;
    const toml::table root = readManifest(path);
    const std::vector<const toml::array *> lists = listsOfLessons(root, folder);
    const TextFile original = readTextFile(path);
    TextFile file = original;
    for (std::size_t index = std::min(lists.size(), outline.size()); index-- > 0;) {
        const qsizetype begin = offsetOf(file.text, lists[index]->source().begin);
        if (outline[index] != entriesOfList(*lists[index]))
            file.text.replace(begin, offsetOf(file.text, lists[index]->source().end) - begin,
                              tomlOfLessons(outline[index]));
    }
    writeFile(path, encodeText(file));
    try {
        checkCourse(folder);
    } catch (const Failure &) {
        // Such as one that starts at a lesson that is now gone.
        writeFile(path, encodeText(original));
        throw;
    }
}

} // namespace clatelier
