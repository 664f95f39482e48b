#include "grading/submissions.h"

#include "experiment/files.h"
#include "packs/tree_files.h"

#include <QCollator>
#include <QFileInfo>
#include <QRegularExpression>

namespace clatelier {

namespace {

/// Gives the bytes of a file, of which there may be `limit`. Throws a Failure.
using ReadBytes = std::function<QByteArray(const QString &path, qint64 limit)>;

struct SentFile
{
    QString origin;
    QString ownPath;
    QString text;
};

/// Without what browsers and editors add: `guards (1).cl` and `guards.cl.txt` are `guards.cl`.
QString plainPathOf(QString path)
{
    static const QRegularExpression added(uR"(\.txt$| ?\(\d+\)(?=(\.\w+)+$))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return path.remove(added);
}

QString endingOf(const QString &path)
{
    return u'.' + QFileInfo(plainPathOf(path)).suffix().toLower();
}

bool isHostProgram(const QString &path)
{
    return QStringList{u".c"_s, u".cpp"_s, u".py"_s}.contains(endingOf(path));
}

bool isSource(const QString &path)
{
    return endingOf(path) == ".cl"_L1 || isHostProgram(path);
}

bool isHeader(const QString &path)
{
    return QStringList{u".h"_s, u".hpp"_s, u".clh"_s}.contains(endingOf(path));
}

/// `Work_Items`, `work items` and `work/items` all become `work-items`.
QString wordsOfName(const QString &name)
{
    static const QRegularExpression between(uR"([^\p{L}\p{N}]+)"_s);
    return name.toLower().replace(between, u"-"_s);
}

/// The work of one student.
class StudentReader
{
public:
    StudentReader(const Course &course, const QString &lessonId, Student student)
        : m_course(course), m_lessonId(lessonId), m_student(std::move(student))
    {
    }

    void add(const StudentFile &file, const ReadBytes &read, const QString &archive = {})
    {
        const QString origin = archive.isEmpty() ? file.path : archive + u'/' + file.path;
        m_firstOrigin = m_firstOrigin.isEmpty() ? origin : m_firstOrigin;
        const auto take = [&](qint64 limit) {
            QByteArray bytes = read(file.path, std::min(limit, m_room));
            m_room -= bytes.size();
            return bytes;
        };
        try {
            if (endingOf(file.path) == handInEnding)
                addHandIn(decodeHandIn(take(m_room), origin), origin, file.isLoose);
            else if (endingOf(file.path) == ".zip"_L1 && archive.isEmpty())
                addArchive(Archive(take(m_room), origin), origin);
            else if (isSource(file.path) || isHeader(file.path))
                m_sent.push_back({origin, plainPathOf(file.ownPath), decodeText(take(largestAnswer)).text});
        } catch (const Failure &failure) {
            // What could not be read has cost its time all the same.
            m_room = std::max<qint64>(0, m_room - largestAnswer);
            m_found.push_back({m_student, lessonOf(plainPathOf(file.ownPath)), origin, {}, {}, failure.finding()});
        }
    }

    std::vector<Submission> finish()
    {
        for (const SentFile &file : m_sent) {
            if (isSource(file.ownPath) && !isKernelOfProgram(file) && m_found.size() <= mostAnswersOfStudent)
                addSource(file);
        }
        if (m_found.empty()) {
            m_found.push_back(
                {m_student,
                 m_lessonId,
                 m_firstOrigin,
                 {},
                 {},
                 badInput("no-answer", Text::tr("None of the files that were sent is a source or a hand-in."))});
        }
        if (m_found.size() > mostAnswersOfStudent) {
            m_found.resize(mostAnswersOfStudent);
            m_found.push_back({m_student,
                               {},
                               m_firstOrigin,
                               {},
                               {},
                               badInput("too-many-answers",
                                        Text::tr("Only the first %1 answers were read.").args(mostAnswersOfStudent))});
        }
        return std::move(m_found);
    }

private:
    void addArchive(const Archive &archive, const QString &origin)
    {
        const ReadBytes read = [&archive](const QString &path, qint64 limit) { return archive.read(path, limit); };
        for (const QString &path : archive.files()) {
            if (!isClutter(path) && m_found.size() + m_sent.size() <= 2 * mostAnswersOfStudent)
                add({m_student, path, path}, read, origin);
        }
    }

    void addHandIn(const HandIn &handIn, const QString &origin, bool isLoose)
    {
        // In a student's folder, the name inside counts for nothing: anyone can write any name.
        const Student student =
            isLoose && !handIn.student.trimmed().isEmpty() ? Student{handIn.student.simplified()} : m_student;
        for (const auto &[lessonId, files] : handIn.answers) {
            if (!m_lessonId.isEmpty() && lessonId != m_lessonId)
                continue;
            Submission answer{student, lessonId, origin, files.begin()->first, files};
            for (const auto &[name, text] : files) {
                if (isHostProgram(name) || (isSource(name) && !isHostProgram(answer.mainFile)))
                    answer.mainFile = name;
                if (text.size() > largestAnswer) {
                    answer.fault =
                        badInput("file-too-large", Text::tr("%1 holds %2, and the limit for such a file is %3.")
                                                       .args(name, Text::bytes(static_cast<std::uint64_t>(text.size())),
                                                             Text::bytes(largestAnswer)));
                }
            }
            if (const Lesson *lesson = m_course.find(lessonId); lesson == nullptr || !lesson->task) {
                answer.lesson.clear();
                answer.fault = badInput("unknown-lesson", Text::tr("There is no lesson `%1`.").args(lessonId),
                                        Text::tr("The hand-in is for the course `%1`.").args(handIn.course));
            }
            m_found.push_back(std::move(answer));
        }
    }

    /// By the file's own name if that tells, or else by the longest id that is a part of its path.
    [[nodiscard]] QString lessonOf(const QString &path) const
    {
        const QFileInfo file(path);
        const QString words = u'-' + wordsOfName(file.path() + u'/' + file.completeBaseName()) + u'-';
        const QString stem = wordsOfName(file.completeBaseName());
        QString byId;
        QStringList byFile;
        QStringList all;
        for (const Lesson &lesson : m_course.lessons) {
            if (!lesson.task)
                continue;
            all.append(lesson.id);
            if (wordsOfName(lesson.id) == stem)
                return lesson.id;
            if (words.contains(u'-' + wordsOfName(lesson.id) + u'-') && lesson.id.size() > byId.size())
                byId = lesson.id;
            if (wordsOfName(QFileInfo(lesson.task->fileName).completeBaseName()) == stem)
                byFile.append(lesson.id);
        }
        if (byFile.contains(m_lessonId))
            return m_lessonId;
        if (byFile.size() == 1)
            return byFile.front();
        return !byId.isEmpty() ? byId : all.size() == 1 ? all.front() : m_lessonId;
    }

    static bool liesBeside(const SentFile &one, const SentFile &other)
    {
        return QFileInfo(one.ownPath).path() == QFileInfo(other.ownPath).path();
    }

    static bool hasSameStem(const SentFile &one, const SentFile &other)
    {
        return QFileInfo(one.ownPath).completeBaseName() == QFileInfo(other.ownPath).completeBaseName();
    }

    /// A host program names the kernel that it loads. A live class keeps both under the lesson's id.
    static bool isLoadedBy(const SentFile &kernel, const SentFile &program)
    {
        return isHostProgram(program.ownPath) && !isHostProgram(kernel.ownPath) && liesBeside(kernel, program) &&
               (program.text.contains(QFileInfo(kernel.ownPath).fileName()) ||
                (isSource(kernel.ownPath) && hasSameStem(kernel, program)));
    }

    [[nodiscard]] bool isKernelOfProgram(const SentFile &file) const
    {
        return std::ranges::any_of(m_sent, [&](const SentFile &other) { return isLoadedBy(file, other); });
    }

    void addSource(const SentFile &file)
    {
        Submission answer{m_student, lessonOf(file.ownPath), file.origin, QFileInfo(file.ownPath).fileName()};
        if (!m_lessonId.isEmpty() && answer.lesson != m_lessonId)
            return;
        for (const SentFile &other : m_sent) {
            if (&other == &file || isLoadedBy(other, file) || (isHeader(other.ownPath) && liesBeside(other, file)))
                answer.files[QFileInfo(other.ownPath).fileName()] = other.text;
        }
        if (const Lesson *lesson = m_course.find(answer.lesson);
            lesson != nullptr && lesson->task && lesson->task->program) {
            const QString &wanted = lesson->task->program->kernel;
            const QString kept = QFileInfo(file.ownPath).completeBaseName() + ".cl"_L1;
            if (!wanted.isEmpty() && answer.files.contains(kept))
                answer.files.try_emplace(wanted, answer.files.at(kept));
        }
        if (answer.files[answer.mainFile].contains(QChar::Null)) {
            answer.files.clear();
            answer.fault = badInput("not-text", Text::tr("%1 is not a text file.").args(file.origin));
        } else if (answer.lesson.isEmpty()) {
            answer.fault = badInput("unknown-lesson",
                                    Text::tr("The name `%1` tells no lesson of this course.").args(answer.mainFile),
                                    Text::tr("Name the file after the lesson's id, or grade one lesson at a time."));
        }
        m_found.push_back(std::move(answer));
    }

    const Course &m_course;
    const QString &m_lessonId;
    Student m_student;
    QString m_firstOrigin;
    qint64 m_room = largestWorkOfStudent;
    std::vector<SentFile> m_sent;
    std::vector<Submission> m_found;
};

std::vector<Submission> readStudents(QStringList paths, const ReadBytes &read, const Course &course,
                                     const QString &lessonId)
{
    paths.removeIf(isClutter);
    std::map<Student, std::vector<StudentFile>> sent;
    for (const StudentFile &file : assignToStudents(paths)) {
        // Such as a table of grades, or what a live class keeps for itself.
        if (!file.isLoose || isSource(file.path) || endingOf(file.path) == handInEnding ||
            endingOf(file.path) == ".zip"_L1)
            sent[file.student].push_back(file);
    }
    std::vector<Submission> all;
    for (const auto &[student, files] : sent) {
        StudentReader reader(course, lessonId, student);
        for (const StudentFile &file : files)
            reader.add(file, read);
        std::ranges::move(reader.finish(), std::back_inserter(all));
    }
    return all;
}

} // namespace

std::vector<Submission> findSubmissions(const QString &folderOrZip, const Course &course, const QString &lessonId)
{
    if (!lessonId.isEmpty() && !course.at(lessonId).task)
        throw Failure(badInput("no-task", Text::tr("The lesson `%1` has no kernel to check.").args(lessonId)));
    const QFileInfo given(folderOrZip);
    std::vector<Submission> all;
    if (given.isDir() || (given.isFile() && endingOf(folderOrZip) == handInEnding)) {
        const QString folder = (given.isDir() ? given : QFileInfo(given.absolutePath())).canonicalFilePath();
        const ReadBytes read = [&folder](const QString &path, qint64 limit) {
            // A link could lead to another student's work, or to the solution.
            if (QFileInfo(folder + u'/' + path).isSymLink())
                throw Failure(badInput("linked-file", Text::tr("%1 is a link, and was not followed.").args(path)));
            return readFile(folder + u'/' + path, limit);
        };
        all = readStudents(given.isDir() ? filesUnder(folder) : QStringList(given.fileName()), read, course, lessonId);
    } else {
        const Archive archive(folderOrZip);
        const ReadBytes read = [&archive](const QString &path, qint64 limit) { return archive.read(path, limit); };
        all = readStudents(archive.files(), read, course, lessonId);
    }
    if (all.empty()) {
        throw Failure(badInput("no-hand-ins", Text::tr("There are no hand-ins in %1.").args(folderOrZip),
                               Text::tr("Give each student a folder, as in `STUDENT/LESSON.cl`, or use the archive as "
                                        "it comes from Moodle.")));
    }
    const auto rankOf = [&course](const Submission &answer) {
        return std::ranges::find(course.lessons, answer.lesson, &Lesson::id) - course.lessons.begin();
    };
    const QCollator alphabet;
    std::ranges::stable_sort(all, [&](const Submission &one, const Submission &other) {
        if (const int order = alphabet.compare(one.student.name, other.student.name); order != 0)
            return order < 0;
        return one.student != other.student ? one.student < other.student : rankOf(one) < rankOf(other);
    });
    return all;
}

} // namespace clatelier
