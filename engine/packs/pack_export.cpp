// Makes a pack of a course's folder, by way of a copy that is tried before it is zipped.
#include "course/case_runner.h"
#include "course/program_lesson.h"
#include "course/verify.h"
#include "experiment/code_files.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "packs/pack.h"
#include "packs/students_copy.h"
#include "packs/tree_files.h"

#include <QDir>

namespace clatelier {

namespace {

Findings faultsInText(const Course &course, bool isExcerpt)
{
    Findings faults = verifyText(course);
    for (const Lesson &lesson : course.lessons) {
        if (!course.isBorrowed(lesson))
            std::ranges::move(verifyText(course, lesson), std::back_inserter(faults));
    }
    std::erase_if(faults, [isExcerpt](const Finding &fault) {
        return isExcerpt && (fault.id == "broken-link"_L1 || fault.id == "stray-file"_L1);
    });
    putErrorsFirst(faults);
    return faults;
}

void refuseErrors(const Findings &findings)
{
    if (hasError(findings))
        throw Failure(findings.front());
}

/// A code page is known by the user's language, which a student's may not share.
QByteArray portableBytesOf(const QString &path)
{
    static const QStringList texts = endingsOfCode() + u"csv md po svg toml tsv"_s.split(u' ');
    const QByteArray bytes = readFile(path, largestPack);
    if (bytes.isValidUtf8() || !texts.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return bytes;
    const TextFile file = decodeText(bytes);
    return file.format.isCodePage() ? declaringUtf8(file.text).toUtf8() : bytes;
}

class PackMaker
{
public:
    PackMaker(const PackOrder &order, const std::stop_token &stop, const PackProgress &progress)
        : m_order(order), m_stop(stop), m_progress(progress), m_course(readCourse(order.folder))
    {
        if (order.device && order.device->type != DeviceType::Simulator)
            m_device = &*order.device;
        for (const Lesson &lesson : m_course.lessons) {
            if (lesson.task && lesson.task->hasSolution && !m_course.isBorrowed(lesson))
                m_tasks.push_back(&lesson);
        }
    }

    Findings write(const QString &path)
    {
        checkIdOfPack(m_course);
        requireWritable(path);
        copyCourse(path);
        try {
            if (!m_order.keepsSolutions)
                makeStudentsCopy();
            tryCopy();
        } catch (const Failure &failure) {
            throw Failure(inOwnFolder(failure.finding()));
        }
        FileTree files = {{packManifest, "format = " + QByteArray::number(packFormat) + '\n'}};
        qint64 room = largestPack;
        for (const QString &file : filesUnder(m_copy.path()))
            room -= (files[file] = readFile(m_copy.filePath(file), room)).size();
        writeFile(path, zipped(files));
        return m_warnings;
    }

private:
    /// The course with its solutions, within the reach of the copy. Being hidden, it does not go into the pack.
    [[nodiscard]] QString untouchedFolder() const
    {
        return m_order.keepsSolutions ? m_copy.path() : m_copy.filePath(u".untouched"_s);
    }

    void copyCourse(const QString &pack)
    {
        // Packs that were exported into the course's own folder are no part of it.
        const auto isPack = [&pack](const QString &path) {
            return isPackFile(path) || QFileInfo(path) == QFileInfo(pack);
        };
        Findings faults = faultsInText(m_course, m_order.isExcerpt);
        std::erase_if(faults, [&](const Finding &fault) { return isPack(fault.place.file); });
        refuseErrors(faults);
        for (const QString &file : filesUnder(m_course.folder)) {
            if (isPack(m_course.folder + u'/' + file))
                continue;
            const QByteArray bytes = portableBytesOf(m_course.folder + u'/' + file);
            writeInto(m_copy.path(), file, bytes);
            if (!m_order.keepsSolutions)
                writeInto(untouchedFolder(), file, bytes);
        }
        // It is then tried as a student's computer will have it, where no file outside it can be reached.
        markAsForeign(m_copy.path());
        if (std::ranges::none_of(m_course.lessons,
                                 [](const Lesson &lesson) { return needsConsent(foreignFolderOf(lesson.folder)); }))
            giveConsent(m_copy.path());
    }

    [[nodiscard]] Finding inOwnFolder(Finding finding) const
    {
        if (finding.place.file.startsWith(untouchedFolder())) {
            finding.place.file.replace(0, untouchedFolder().size(), m_course.folder);
        } else if (finding.place.file.startsWith(m_copy.path())) {
            finding.place.file.replace(0, m_copy.path().size(), m_course.folder);
            // The students' manifest and text have other lines.
            if (QFileInfo(finding.place.file).baseName() == "lesson"_L1)
                finding.place = {finding.place.file};
        }
        return finding;
    }

    void makeStudentsCopy()
    {
        CaseRunner runner;
        for (const Lesson *lesson : m_tasks) {
            announce(*lesson);
            const QString folder = m_copy.filePath(lesson->id);
            withholdAnswers(*lesson, folder);
            runner.select(*lesson);
            const std::vector<LessonCase> &cases = lesson->task->cases;
            for (std::size_t index = 0; index < cases.size() && !cases[index].isHidden; ++index) {
                if (cases[index].isForDevice && m_device == nullptr) {
                    throw Failure(badInput("no-device",
                                           Text::tr("The expected values of a full-size case need a real device."),
                                           Text::tr("`clatelier-cli doctor` says what to install.")));
                }
                runner.writeExpected({index, m_device, m_stop}, folder);
            }
        }
        QFile::remove(m_copy.filePath(u"README.md"_s));
        const Course copy = readCourse(m_copy.path());
        // Such as a header that only the solution included.
        for (const Finding &fault : faultsInText(copy, false)) {
            if (fault.id == "stray-file"_L1)
                QFile::remove(fault.place.file);
        }
        pruneTranslations(copy);
    }

    void tryCopy()
    {
        const Course copy = readCourse(m_copy.path());
        refuseErrors(faultsInText(copy, m_order.isExcerpt));
        Checker checker;
        for (const Lesson *lesson : m_tasks) {
            announce(*lesson);
            Lesson untouched = *lesson;
            untouched.folder = untouchedFolder() + u'/' + lesson->id;
            for (const QString &path : solutionsOf(untouched)) {
                CheckOrder order = readKnownAnswer(untouched, path);
                order.device = m_order.device;
                order.isBrief = true;
                takeVerdict(checker.check(copy.at(lesson->id), order, m_stop));
            }
        }
    }

    void takeVerdict(const CheckOutcome &outcome)
    {
        if (outcome.failed) {
            Finding fault = outcome.findings.front();
            fault.explanation = Text::joined({fault.title, fault.explanation}, u" "_s);
            fault.title = Text::tr("The lesson's own solution fails in the case “%1”.")
                              .args(outcome.cases[*outcome.failed].label);
            fault.id = "broken-solution"_L1;
            throw Failure(fault);
        }
        if (!lacksTool(outcome.findings))
            refuseErrors(outcome.findings);
        for (const Finding &warning : outcome.findings)
            m_warnings.push_back(inOwnFolder(warning).asWarning());
    }

    void announce(const Lesson &lesson)
    {
        if (m_progress)
            m_progress(m_done++, m_tasks.size() * (m_order.keepsSolutions ? 1 : 2), lesson.id);
    }

    const PackOrder &m_order;
    const std::stop_token &m_stop;
    const PackProgress &m_progress;
    Course m_course;
    TemporaryFolder m_copy;
    const Device *m_device = nullptr;
    std::vector<const Lesson *> m_tasks;
    std::size_t m_done = 0;
    Findings m_warnings;
};

} // namespace

Findings exportPack(const PackOrder &order, const QString &path, const std::stop_token &stop,
                    const PackProgress &progress)
{
    return PackMaker(order, stop, progress).write(path);
}

Text exportedPackNote(const QString &path, bool keepsSolutions)
{
    return (keepsSolutions ? Text::tr("%1 is written, with the solutions. Do not give it to students as homework.")
                           : Text::tr("%1 is written, without solutions or hidden cases."))
        .args(path);
}

} // namespace clatelier
