#include "course/course_translation.h"

#include "experiment/files.h"
#include "host/program_language.h"
#include "translation/embedded_words.h"

#include <QDir>

namespace clatelier {

namespace {

class TextTranslator
{
public:
    TextTranslator(Translate catalogue, QString folder) : m_catalogue(std::move(catalogue)), m_folder(std::move(folder))
    {
    }

    void translate(CourseText &text)
    {
        translate(text.title);
        translate(text.body);
        for (TextBlock &block : text.blocks)
            translate(block.passages);
        text.untranslated = std::exchange(m_missed, {});
    }

    void translate(Lesson &lesson)
    {
        if (lesson.task) {
            for (QString *code : {&lesson.task->starter, &lesson.task->solution})
                *code = translateComments(*code, m_lookUp, commentMarkerOf(lesson.task->fileName));
            if (lesson.task->program)
                translate(*lesson.task->program);
        }
        for (const Moment &moment : lesson.moments) {
            for (const QString &path : moment.programs)
                lookThroughComments(path);
            if (!moment.example.isEmpty())
                lookThrough([&] { translateComments(readTextFile(sourceOf(moment)).text, m_lookUp); });
        }
        translate(lesson.text);
        lesson.translate = m_catalogue;
    }

private:
    static QString sourceOf(const Moment &moment)
    {
        return moment.example.endsWith(".toml"_L1) ? readExperiment(moment.example).sourcePath() : moment.example;
    }

    /// For files that are translated when they are shown, and whose faults are reported then.
    static bool lookThrough(const std::function<void()> &work)
    {
        try {
            work();
            return true;
        } catch (const Failure &) {
            return false;
        }
    }

    void lookThroughComments(const QString &path)
    {
        lookThrough([&] { translateComments(readTextFile(path).text, m_lookUp, commentMarkerOf(path)); });
    }

    void translate(LessonProgram &program)
    {
        for (ProgramCode &each : program.codes) {
            for (QString *code : {&each.starter, &each.solution})
                *code = translateComments(*code, m_lookUp, commentMarkerOf(endingOf(each.language)));
        }
        for (QString *code : {&program.kernelStarter, &program.kernelSolution})
            *code = translateComments(*code, m_lookUp);
        for (const QString &file : std::as_const(program.files))
            lookThroughComments(m_folder + u'/' + file);
    }

    void translate(QString &words)
    {
        if (hasWords(words))
            words = m_lookUp(words).value_or(words);
    }

    void translate(Passages &passages)
    {
        for (Passage &passage : passages) {
            const qsizetype missed = m_missed.size();
            if (passage.kind == Passage::Kind::Code) {
                passage.text = translateComments(passage.text, m_lookUp, commentMarkerOf(passage.name));
            } else if (passage.kind == Passage::Kind::Heading) {
                QString words = passage.text.section(u' ', 1);
                translate(words);
                passage.text = passage.text.section(u' ', 0, 0) + u' ' + words;
            } else {
                translate(passage.text);
            }
            for (QString &choice : passage.choices)
                translate(choice);
            if (passage.kind == Passage::Kind::Figure)
                lookThrough([&] { translateLabels(readTextFile(m_folder + u'/' + passage.name).text, m_lookUp); });
            passage.isUntranslated = m_catalogue && m_missed.size() > missed;
        }
    }

    Translate m_catalogue;
    QString m_folder;
    QStringList m_missed;
    Translate m_lookUp = [this](const QString &original) {
        std::optional<QString> translation = m_catalogue ? m_catalogue(original) : std::nullopt;
        if (!translation)
            m_missed.append(original);
        return translation;
    };
};

/// The catalogues of one course in one language.
struct CatalogueShelf
{
    QString courseFolder;
    QString written;
    QString wanted;
    Findings *faults = nullptr;

    [[nodiscard]] Translate open(const QString &name) const
    {
        if (wanted == written)
            return [](const QString &original) { return std::optional(original); };
        try {
            if (const QString path = u"%1/translations/%2/%3.po"_s.arg(courseFolder, wanted, name);
                QFileInfo::exists(path))
                return readCatalogue(path);
        } catch (const Failure &failure) {
            if (faults != nullptr)
                faults->push_back(failure.finding());
        }
        return {};
    }
};

} // namespace

QStringList languagesOf(const Course &course)
{
    return QDir(course.folder + "/translations"_L1).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

QStringList languagesOf(const Course &course, const Lesson &lesson)
{
    const Course builtIn{.folder = builtInCourseFolder(), .language = u"en"_s};
    const Course &home = course.isBorrowed(lesson) ? builtIn : course;
    return languagesOf(home) + QStringList(home.language);
}

Course translated(Course course, const std::function<Translate(const QString &name)> &catalogueOf)
{
    TextTranslator own(catalogueOf(u"course"_s), course.folder);
    own.translate(course.text);
    own.translate(course.glossary);
    for (Chapter &chapter : course.chapters) {
        const TextBlock *block = course.text.find("chapter"_L1, chapter.id);
        chapter.title = block->title();
        chapter.introduction = block->withoutTitle();
    }
    Translate catalogue;
    for (Lesson &lesson : course.lessons) {
        // A further task follows its lesson, and shares that one's catalogue.
        if (!lesson.id.contains(u'/'))
            catalogue = catalogueOf(lesson.id);
        TextTranslator(catalogue, lesson.folder).translate(lesson);
    }
    return course;
}

Lesson translatedLesson(const Course &course, const QString &lessonId, const QString &language)
{
    Lesson lesson = course.at(lessonId);
    const CatalogueShelf shelf = course.isBorrowed(lesson) ? CatalogueShelf{builtInCourseFolder(), u"en"_s, language}
                                                           : CatalogueShelf{course.folder, course.language, language};
    if (shelf.wanted != shelf.written)
        TextTranslator(shelf.open(mainLessonOf(lessonId)), lesson.folder).translate(lesson);
    return lesson;
}

Course translated(Course course, const QString &language, Findings *faults)
{
    const bool borrows = course.borrowsLessons();
    if (language == course.language && !borrows)
        return course;
    QStringList borrowed;
    for (const Lesson &lesson : course.lessons) {
        if (course.isBorrowed(lesson))
            borrowed.append(lesson.id);
    }
    const CatalogueShelf own{course.folder, course.language, language, faults};
    const CatalogueShelf builtIn{builtInCourseFolder(), u"en"_s, language, faults};
    return translated(std::move(course), [&](const QString &name) -> Translate {
        if (!borrows || name != "course"_L1 || language == builtIn.written)
            return (borrowed.contains(name) ? builtIn : own).open(name);
        // Its glossary has terms from both.
        return [first = builtIn.open(name), second = own.open(name)](const QString &original) {
            const std::optional<QString> found = first ? first(original) : std::nullopt;
            return found || !second ? found : second(original);
        };
    });
}

} // namespace clatelier
