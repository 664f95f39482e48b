// The part of `verify` that reads: links, blocks, figures, stray files and the standard of a lesson.
#include "course/expected_values.h"
#include "course/program_lesson.h"
#include "course/speed_moments.h"
#include "course/verify.h"
#include "experiment/files.h"
#include "findings/nearest_name.h"
#include "source/flat_source.h"

#include <QDirIterator>
#include <QXmlStreamReader>

namespace clatelier {

namespace {

constexpr qsizetype fewestWords = 300;
constexpr qsizetype mostWords = 700;

template <typename Range, typename Name>
QStringList namesOf(const Range &all, Name name)
{
    QStringList names;
    for (const auto &each : all)
        names.append(std::invoke(name, each));
    return names;
}

QStringList blockNames(const CourseText &text, QLatin1StringView kind)
{
    return namesOf(text.all(kind), &TextBlock::name);
}

/// Of one folder: a lesson's or the course's.
class FolderAudit
{
public:
    FolderAudit(const Course &course, QString folder) : m_course(course), m_folder(std::move(folder)) {}

    void use(const QString &path) { m_used.append(QDir::cleanPath(QDir(m_folder).absoluteFilePath(path))); }

    void add(const char *id, const Text &title, const Place &place, const Text &hint = {})
    {
        m_faults.push_back(badInput(id, title, hint).at(place));
    }

    void warn(const Text &title, const Place &place)
    {
        m_faults.push_back(badInput("below-standard", title).at(place).asWarning());
    }

    void auditText(const CourseText &text, const QStringList &moments = {})
    {
        use(text.path);
        const std::map<QString, QStringList> targets = {{u"lesson"_s, namesOf(m_course.lessons, &Lesson::id)},
                                                        {u"term"_s, blockNames(m_course.glossary, "term"_L1)},
                                                        {u"moment"_s, moments},
                                                        {u"page"_s, {u"devices"_s, u"playground"_s}}};
        for (const TextLink &link : text.links()) {
            const auto known = targets.find(link.scheme);
            if (link.scheme == "lesson"_L1 && m_course.borrowsLessons() && isBuiltInLesson(link.target))
                continue;
            if (link.scheme == "https"_L1 || (known != targets.end() && known->second.contains(link.target)))
                continue;
            add("broken-link",
                Text::tr("The link `%1` leads nowhere.")
                    .args(link.target.isEmpty() ? link.scheme : link.scheme + u':' + link.target),
                {text.path, link.line},
                known == targets.end()
                    ? Text::tr("A link begins with `lesson:`, `term:`, `moment:`, `page:` or `https:`.")
                : known->second.isEmpty() ? Text()
                                          : suggestName(link.target, known->second));
        }
        for (const Passage &passage : text.allPassages()) {
            if (passage.kind == Passage::Kind::Figure)
                attempt({text.path, passage.line}, [&] { auditFigure(m_folder + u'/' + passage.name); });
        }
    }

    void useExperiment(const Experiment &experiment)
    {
        use(experiment.path);
        useSource(experiment.sourcePath());
        for (const BufferSpec &buffer : experiment.buffers) {
            if (!buffer.file.isEmpty())
                use(pathBeside(experiment.path, buffer.file));
        }
    }

    /// Throws a Failure if it cannot be read.
    void useSource(const QString &path)
    {
        use(path);
        for (const QString &header : FlatSource({path, readTextFile(path).text}).headers())
            use(header);
    }

    void attempt(const Place &place, const std::function<void()> &work)
    {
        try {
            blaming(place, std::cref(work));
        } catch (const Failure &failure) {
            m_faults.push_back(failure.finding());
        }
    }

    /// `others` are folders inside this one that have an audit of their own.
    Findings finish(const QStringList &others)
    {
        QStringList strays;
        for (QDirIterator files(m_folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            if (!m_used.contains(path) && !others.contains(path.mid(m_folder.size() + 1).section(u'/', 0, 0)))
                strays.append(path);
        }
        strays.sort();
        for (const QString &path : strays) {
            add("stray-file", Text::tr("Nothing in the course uses this file."), {path},
                Text::tr("Name it in the text or in a manifest, or remove it."));
        }
        return std::move(m_faults);
    }

private:
    void auditFigure(const QString &path)
    {
        use(path);
        QXmlStreamReader reader(declaringUtf8(readTextFile(path).text));
        const bool isSvg = reader.readNextStartElement() && reader.name() == "svg"_L1 &&
                           reader.attributes().hasAttribute("viewBox"_L1);
        while (!reader.atEnd())
            reader.readNext();
        if (!isSvg || reader.hasError()) {
            throw Failure(badInput("bad-figure", Text::tr("A figure must be an SVG file with a `viewBox`."))
                              .at({path, reader.hasError() ? static_cast<int>(reader.lineNumber()) : 0})
                              .quoting(reader.hasError() ? reader.errorString() : QString()));
        }
    }

    const Course &m_course;
    QString m_folder;
    QStringList m_used;
    Findings m_faults;
};

/// Each of `needed` has its block, and each block is for one of `allowed`.
void matchBlocks(FolderAudit &audit, const CourseText &text, QLatin1StringView kind, const QStringList &needed,
                 const QStringList &allowed)
{
    for (const QString &name : needed) {
        if (text.find(kind, name) == nullptr)
            audit.add("missing-block", Text::tr("The block `::: %1 %2` is missing.").args(QString(kind), name),
                      {text.path});
    }
    for (const TextBlock *block : text.all(kind)) {
        if (!allowed.contains(block->name)) {
            audit.add("unused-block",
                      Text::tr("The manifest has nothing for the block `::: %1 %2`.").args(block->kind, block->name),
                      {text.path, block->line});
        }
    }
}

/// With the kernel of that name, where the learner writes one too. Throws a Failure.
void useAnswer(FolderAudit &audit, const Lesson &lesson, const QString &path)
{
    audit.useSource(path);
    if (const LessonProgram *program = programOf(lesson); program != nullptr && !program->kernel.isEmpty())
        audit.use(path.left(path.lastIndexOf(u'.')) + ".cl"_L1);
}

void auditProgram(FolderAudit &audit, const LessonTask &task)
{
    for (const QString &file : task.program.value().files)
        audit.use(file);
    for (const LessonCase &sample : task.cases) {
        if (!sample.brokenKernel.isEmpty())
            audit.useSource(sample.brokenKernel);
    }
}

void auditTask(FolderAudit &audit, const Lesson &lesson, const LessonTask &task)
{
    QStringList recognised;
    for (const WrongAnswer &answer : task.wrongAnswers) {
        audit.attempt({lesson.manifestPath()}, [&] { useAnswer(audit, lesson, answer.path); });
        if (answer.recognition != WrongAnswer::Recognition::Never)
            recognised.append(answer.name);
    }
    recognised.removeDuplicates();
    if (task.program)
        audit.attempt({lesson.manifestPath()}, [&] { auditProgram(audit, task); });
    for (const QString &path : task.rightAnswers + solutionsOf(lesson))
        audit.attempt({path}, [&] { useAnswer(audit, lesson, path); });
    Experiment launch = task.launch;
    if (!task.hasSolution && launch.source == "solution.cl"_L1)
        launch.source = u"starter.cl"_s;
    audit.attempt({launch.path}, [&] { audit.useExperiment(launch); });
    QStringList cases = namesOf(task.cases, &LessonCase::name);
    cases.removeAll(QString());
    const QStringList budgets = namesOf(task.budgets, &LessonBudget::name);
    matchBlocks(audit, lesson.text, "mistake"_L1, recognised, namesOf(task.wrongAnswers, &WrongAnswer::name));
    matchBlocks(audit, lesson.text, "budget"_L1, budgets, budgets);
    matchBlocks(audit, lesson.text, "case"_L1, cases, cases);
}

void auditMeasurement(FolderAudit &audit, const Lesson &lesson, const Moment &moment)
{
    const QString recording = moment.measurement.value().recording;
    if (!recording.isEmpty())
        audit.use(recording);
    for (const Experiment &experiment : orderOfMoment(lesson, moment).experiments)
        audit.useExperiment(experiment);
    if (!recording.isEmpty())
        recordingOfMoment(lesson, moment);
}

qsizetype wordCountOf(const CourseText &text)
{
    Passages passages = text.body;
    for (const TextBlock &block : text.blocks) {
        if (block.kind == "predict"_L1 || block.kind == "ask"_L1 || block.kind == "remember"_L1)
            passages.insert(passages.end(), block.passages.begin(), block.passages.end());
    }
    std::erase_if(passages, [](const Passage &passage) { return passage.kind == Passage::Kind::Code; });
    return plainWordsOf(passages).split(u' ', Qt::SkipEmptyParts).size();
}

void auditStandard(FolderAudit &audit, const Lesson &lesson, const LessonTask &task)
{
    const CourseText &text = lesson.text;
    const bool isFurther = lesson.id.contains(u'/');
    const auto demand = [&audit](bool isMet, const Text &title, const QString &path) {
        if (!isMet)
            audit.warn(title, {path});
    };
    for (const QLatin1StringView kind : {"summary"_L1, "remember"_L1, "predict"_L1}) {
        demand(!text.all(kind).empty() || (isFurther && kind == "predict"_L1),
               Text::tr("The lesson has no block `%1`.").args(QString(kind)), text.path);
    }
    demand(text.all("hint"_L1).size() == 3, Text::tr("A task should have three hints."), text.path);
    demand(isFurther || std::ranges::count(text.allPassages(), Passage::Kind::Figure, &Passage::kind) > 0,
           Text::tr("The lesson has no figure."), text.path);
    const qsizetype words = wordCountOf(text);
    demand((words >= fewestWords || isFurther) && words <= mostWords,
           Text::tr("The text has %n word(s), and should have %1 to %2.", nullptr, words).args(fewestWords, mostWords),
           text.path);
    QStringList wrongAnswers = namesOf(task.wrongAnswers, &WrongAnswer::name);
    wrongAnswers.removeDuplicates();
    demand(wrongAnswers.size() > 2 || !task.hasSolution, Text::tr("A task should have two wrong answers or more."),
           lesson.manifestPath());
    const auto isCap = [](const LessonBudget &budget) {
        return budget.per == LessonBudget::Per::WorkItem && !budget.most.isMissing();
    };
    demand(task.program || std::ranges::any_of(task.budgets, isCap),
           Text::tr("No budget caps each work-item, so one work-item could do all the work."), lesson.manifestPath());
}

} // namespace

Findings verifyText(const Course &course, const Lesson &lesson)
{
    FolderAudit audit(course, lesson.folder);
    audit.use(lesson.manifestPath());
    audit.auditText(lesson.text, namesOf(lesson.moments, &Moment::name));
    const std::vector<TextLink> links = lesson.text.links();
    for (const Moment &moment : lesson.moments) {
        const Place place{lesson.manifestPath(), moment.line};
        if (std::ranges::none_of(
                links, [&](const TextLink &link) { return link.scheme == "moment"_L1 && link.target == moment.name; }))
            audit.add("unused-moment", Text::tr("No link leads to the moment `%1`.").args(moment.name), place);
        for (const QString &path : moment.programs)
            audit.attempt(place, [&] { useAnswer(audit, lesson, path); });
        if (moment.measurement)
            audit.attempt(place, [&] { auditMeasurement(audit, lesson, moment); });
        else if (moment.example.endsWith(".toml"_L1))
            audit.attempt(place, [&] { audit.useExperiment(readExperiment(moment.example)); });
        else if (!moment.example.isEmpty())
            audit.attempt(place, [&] { audit.useSource(moment.example); });
    }
    matchBlocks(audit, lesson.text, "ask"_L1, namesOf(lesson.deviceQuestions, &DeviceQuestion::name),
                blockNames(lesson.text, "ask"_L1));
    if (lesson.task) {
        auditTask(audit, lesson, *lesson.task);
        if (const LessonProgram *program = programOf(lesson)) {
            for (const ProgramCode &code : program->codes)
                auditStandard(audit, narrowedTo(lesson, code.language), *lesson.task);
        } else {
            auditStandard(audit, lesson, *lesson.task);
        }
    } else if (!course.pages.contains(lesson.id) && lesson.text.all("ask"_L1).empty()) {
        audit.add("no-task", Text::tr("A lesson needs a kernel to write, or a block `ask`."), {lesson.manifestPath()});
    }
    QStringList folders = namesOf(lesson.extras, [](const QString &id) { return id.section(u'/', 1); });
    if (lesson.task && !lesson.task->hasSolution)
        folders.append(expectedFolder);
    return audit.finish(folders);
}

Findings verifyText(const Course &course)
{
    FolderAudit audit(course, course.folder);
    for (const QString &file : {u"course.toml"_s, u"LICENSE"_s, u"README.md"_s})
        audit.use(file);
    audit.auditText(course.text);
    if (!course.glossary.path.isEmpty())
        audit.auditText(course.glossary);
    matchBlocks(audit, course.text, "chapter"_L1, {}, namesOf(course.chapters, &Chapter::id));
    for (const TextBlock *term : course.glossary.all("term"_L1)) {
        if (term->title().isEmpty())
            audit.add("bad-block", Text::tr("A term needs a heading."), {course.glossary.path, term->line});
    }
    return audit.finish(course.numbered() + course.pages + QStringList(u"translations"_s));
}

} // namespace clatelier
