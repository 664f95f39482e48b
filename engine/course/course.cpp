#include "course/course.h"

#include "course/manifest.h"
#include "findings/nearest_name.h"

#include <QDir>

namespace clatelier {

namespace {

/// Is told of a lesson that cannot be read. False if the course is of no use without it.
using LessonExcuser = std::function<bool(const QString &id, const Finding &fault)>;

class CourseReader
{
public:
    CourseReader(const QString &folder, LessonExcuser excuses)
        : m_path(folder + "/course.toml"_L1),
          m_root(readManifest(m_path)),
          m_top(m_root, {}, m_path, u"format id language start pages chapter explains"_s),
          m_excuses(std::move(excuses))
    {
        m_course.folder = folder;
    }

    Course read()
    {
        m_top.require("id");
        m_top.require("chapter");
        m_course.id = m_top.text("id");
        checkId(m_course.id, {m_path, m_top.line("id")});
        m_course.language = m_top.has("language") ? m_top.text("language") : u"en"_s;
        m_course.text = readCourseText(m_course.folder + "/course.md"_L1, {u"chapter"_s});
        if (const QString path = m_course.folder + "/glossary.md"_L1; QFileInfo::exists(path))
            m_course.glossary = readCourseText(path, {u"term"_s});
        for (const TomlSection &section : m_top.sections("chapter", u"id lessons"_s))
            readChapter(section);
        const QStringList lessons = m_named;
        m_course.pages = readLessons(m_top, "pages");
        m_course.start = m_top.text("start", lessons);
        if (m_course.find(m_course.start) == nullptr)
            m_course.start = m_course.numbered().value(0);
        for (const Value &entry : m_top.table("explains").items) {
            if (!m_named.contains(entry.text)) {
                refuseAt(m_path, entry.line, "unknown-lesson", Text::tr("There is no lesson `%1`.").args(entry.text),
                         suggestName(entry.text, m_named));
            }
            m_course.explains[entry.key] = entry.text;
        }
        if (m_course.borrowsLessons())
            borrowGlossary();
        return std::move(m_course);
    }

private:
    void borrowGlossary()
    {
        CourseText builtIn = readCourseText(builtInCourseFolder() + "/glossary.md"_L1, {u"term"_s});
        CourseText &own = m_course.glossary;
        if (own.path.isEmpty()) {
            own = std::move(builtIn);
            return;
        }
        for (TextBlock &term : builtIn.blocks) {
            if (own.find("term"_L1, term.name) == nullptr)
                own.blocks.push_back(std::move(term));
        }
    }

    void readChapter(const TomlSection &section)
    {
        section.require("id");
        section.require("lessons");
        const QString id = section.text("id");
        checkId(id, {m_path, section.line("id")});
        if (std::ranges::count(m_course.chapters, id, &Chapter::id) > 0)
            section.refuse("id", "repeated-id", Text::tr("`%1` is named twice.").args(id));
        const TextBlock *block = m_course.text.find("chapter"_L1, id);
        if (block == nullptr || block->title().isEmpty()) {
            section.refuse("id", "missing-block",
                           Text::tr("`course.md` needs a block `::: chapter %1` with a heading.").args(id));
        }
        if (section.texts("lessons").isEmpty())
            section.refuse("lessons", "empty-chapter", Text::tr("The chapter `%1` has no lesson.").args(id));
        m_course.chapters.push_back({id, block->title(), block->withoutTitle(), readLessons(section, "lessons")});
    }

    /// Gives those that could be read.
    QStringList readLessons(const TomlSection &section, const char *key)
    {
        QStringList ids;
        for (const QString &entry : section.texts(key)) {
            const Place place{m_path, section.line(key)};
            const bool isBorrowed = entry.startsWith(builtInPrefix);
            const QString id = entry.mid(isBorrowed ? builtInPrefix.size() : 0);
            checkId(id, place);
            if (isBorrowed && !isBuiltInLesson(id)) {
                section.refuse(key, "unknown-lesson", Text::tr("There is no lesson `%1`.").args(entry),
                               suggestName(id, QDir(builtInCourseFolder()).entryList(QDir::Dirs)));
            }
            if (id == "course"_L1 || id == "translations"_L1)
                section.refuse(key, "bad-id", Text::tr("`%1` cannot be used as an id.").args(id));
            if (m_named.contains(id))
                section.refuse(key, "repeated-id", Text::tr("`%1` is named twice.").args(id));
            m_named.append(id);
            if (add(isBorrowed ? builtInCourseFolder() : m_course.folder, id, place))
                ids.append(id);
        }
        return ids;
    }

    bool add(const QString &root, const QString &id, const Place &namedAt)
    {
        const QString folder = root + u'/' + id;
        try {
            // A file that is missing has no place of its own, so it is that of whatever asks for the file.
            const QString manifest = folder + "/lesson.toml"_L1;
            Lesson lesson = blaming(QFileInfo::exists(manifest) ? Place{manifest} : namedAt,
                                    [&] { return readLesson(folder, id); });
            if (id.contains(u'/') && !lesson.extras.isEmpty())
                refuseAt(manifest, 0, "nested-extras", Text::tr("A further task cannot have `extras` of its own."));
            m_course.lessons.push_back(std::move(lesson));
        } catch (const Failure &failure) {
            if (!m_excuses(id, failure.finding()))
                throw;
            return false;
        }
        const std::size_t index = m_course.lessons.size() - 1;
        for (const QString &extra : QStringList(m_course.lessons[index].extras)) {
            if (!add(root, extra, {m_course.lessons[index].manifestPath()}))
                m_course.lessons[index].extras.removeAll(extra);
        }
        return true;
    }

    QString m_path;
    toml::table m_root;
    TomlSection m_top;
    LessonExcuser m_excuses;
    QStringList m_named;
    Course m_course;
};

Course readExcusing(const QString &folder, const LessonExcuser &excuses)
{
    const QString absolute = QDir(folder).absolutePath();
    if (!QFileInfo::exists(absolute + "/course.toml"_L1)) {
        throw Failure(badInput("no-course", Text::tr("There is no course in %1.").args(folder),
                               Text::tr("Name the folder that holds `course.toml`.")));
    }
    return CourseReader(absolute, excuses).read();
}

} // namespace

const Lesson *Course::find(const QString &lessonId) const
{
    const auto found = std::ranges::find(lessons, lessonId, &Lesson::id);
    return found == lessons.end() ? nullptr : &*found;
}

const Lesson &Course::at(const QString &lessonId) const
{
    if (const Lesson *lesson = find(lessonId))
        return *lesson;
    QStringList ids;
    for (const Lesson &lesson : lessons)
        ids.append(lesson.id);
    throw Failure(
        badInput("unknown-lesson", Text::tr("There is no lesson `%1`.").args(lessonId), suggestName(lessonId, ids)));
}

QStringList Course::numbered() const
{
    QStringList ids;
    for (const Chapter &chapter : chapters)
        ids += chapter.lessons;
    return ids;
}

const Chapter *Course::chapterOf(const QString &lessonId) const
{
    const auto found = std::ranges::find_if(
        chapters, [main = mainLessonOf(lessonId)](const Chapter &chapter) { return chapter.lessons.contains(main); });
    return found == chapters.end() ? nullptr : &*found;
}

bool Course::borrowsLessons() const
{
    return std::ranges::any_of(lessons, [this](const Lesson &lesson) { return isBorrowed(lesson); });
}

const Lesson *Course::lessonExplaining(const Finding &finding) const
{
    for (const QLatin1StringView key : {finding.id, nameOf(finding.kind)}) {
        if (const auto found = explains.find(key); found != explains.end())
            return find(found->second);
    }
    return nullptr;
}

QString builtInCourseFolder()
{
    return u":/lessons"_s;
}

bool isBuiltInLesson(const QString &lessonId)
{
    return QFileInfo::exists(builtInCourseFolder() + u'/' + lessonId + "/lesson.toml"_L1);
}

Course readCourse(const QString &folder, Findings *faults)
{
    return readExcusing(folder, [faults](const QString & /*id*/, const Finding &fault) {
        if (faults != nullptr)
            faults->push_back(fault);
        return faults != nullptr;
    });
}

Course readCourseWith(const QString &folder, const QStringList &lessonIds)
{
    return readExcusing(folder, [&lessonIds](const QString &id, const Finding & /*fault*/) {
        return std::ranges::count(lessonIds, mainLessonOf(id), mainLessonOf) == 0;
    });
}

QString mainLessonOf(const QString &lessonId)
{
    return lessonId.section(u'/', 0, 0);
}

} // namespace clatelier
