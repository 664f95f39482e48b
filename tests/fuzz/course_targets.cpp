// Courses, packs and hand-ins, and the other files that the program stores.
#include "course/course_translation.h"
#include "course/verify.h"
#include "devices/remote_store.h"
#include "fuzz/targets.h"
#include "grading/submissions.h"
#include "kernels/ladder.h"
#include "packs/archive.h"
#include "packs/pack.h"
#include "progress/progress_json.h"
#include "speed/recording.h"
#include "translation/embedded_words.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace clatelier {

namespace {

/// Empty where libzip takes no such names.
QByteArray archiveOf(const QByteArray &joined)
{
    try {
        return zipped(filesIn(joined));
    } catch (const std::bad_alloc &) {
        return {};
    }
}

bool readsAnyAnswer(const QByteArray &archive)
{
    static const Course course = readCourse(builtInCourseFolder());
    bool hasAnswer = false;
    for (const Submission &answer : findSubmissions(writeFuzzFile(u"hand-ins.zip"_s, archive), course)) {
        if (answer.fault)
            spellOut({*answer.fault});
        for (const auto &[name, text] : answer.files)
            require(!name.contains(u'/') && name != ".."_L1, "the files of an answer stay in its folder");
        hasAnswer = hasAnswer || !answer.fault;
    }
    return hasAnswer;
}

} // namespace

bool fuzzCourse(const QByteArray &input)
{
    static const QRegularExpression plainPath(uR"(\A\w[\w.-]*(/\w[\w.-]*)*\z)"_s);
    QDir(fuzzPath(u"course"_s)).removeRecursively();
    for (const auto &[name, bytes] : filesIn(input)) {
        if (name.contains(plainPath))
            writeFuzzFile("course/"_L1 + name, bytes);
    }
    Findings faults;
    const Course course = readCourse(fuzzPath(u"course"_s), &faults);
    spellOut(faults);
    spellOut(verifyText(course));
    for (const Lesson &lesson : course.lessons) {
        spellOut(verifyText(course, lesson));
        for (std::size_t index = 0; lesson.task && index < lesson.task->cases.size(); ++index) {
            experimentOfCase(*lesson.task, index, lesson.pathOf(u"starter.cl"_s));
            std::ignore = labelOfCase(lesson, index).toString();
        }
    }
    for (const QString &language : languagesOf(course))
        translated(course, language, &faults);
    return !course.lessons.empty();
}

bool fuzzPack(const QByteArray &input)
{
    const auto tidy = qScopeGuard([] { QDir(packsFolder()).removeRecursively(); });
    return openPack(writeFuzzFile(u"in.clpack"_s, archiveOf(input))).startsWith(packsFolder());
}

bool fuzzHandIns(const QByteArray &input)
{
    return readsAnyAnswer(archiveOf(input));
}

bool fuzzArchive(const QByteArray &input)
{
    return readsAnyAnswer(input);
}

bool fuzzMarkdown(const QByteArray &input)
{
    static const QStringList kinds =
        u"summary predict ask hint remember mistake budget case only chapter term"_s.split(u' ');
    const QString markdown = QString::fromUtf8(input);
    const Translate shout = [](const QString &words) { return words.toUpper(); };
    translateLabels(markdown, shout);
    Course course;
    course.text = parseCourseText(markdown, u"lesson.md"_s, kinds);
    std::ignore = course.text.questions();
    std::ignore = course.text.links();
    for (const TextBlock &block : course.text.blocks)
        std::ignore = block.title() + plainWordsOf(block.withoutTitle());
    for (const Passage &passage : course.text.body)
        htmlOfMarkdown(passage.text);
    translated(course, [&shout](const QString &) { return shout; });
    return true;
}

bool fuzzCatalogue(const QByteArray &input)
{
    readCatalogue(writeFuzzFile(u"in.po"_s, input))(u"Hint"_s);
    return true;
}

bool fuzzLadder(const QByteArray &input)
{
    const Ladder ladder = readLadder(writeFuzzFile(u"ladder.toml"_s, input));
    require(!ladder.rungs.empty(), "a ladder has a rung");
    return true;
}

bool fuzzProgress(const QByteArray &input)
{
    const LessonRecords records = decodeProgress(input, u"progress.json"_s);
    try {
        require(decodeProgress(encodeProgress(records), {}) == records, "progress stays the same when it is saved");
    } catch (const Failure &) {
        require(false, "progress opens again when it is saved");
    }
    LessonRecord merged;
    for (const auto &[key, record] : records)
        mergeRecord(merged, record, QDateTime::fromSecsSinceEpoch(0));
    return true;
}

bool fuzzRecording(const QByteArray &input)
{
    const RecordedRun recording = readRecording(writeFuzzFile(u"recording.json"_s, input));
    std::ignore = recording.label().toString();
    formatRecording(recording);
    return true;
}

bool fuzzRemotes(const QByteArray &input)
{
    QFile file(remotesPath());
    QDir().mkpath(QFileInfo(file).path());
    const auto tidy = qScopeGuard([&file] { file.remove(); });
    require(file.open(QIODevice::WriteOnly) && file.write(input) == input.size() && file.flush(),
            "the file is written");
    for (const Remote &remote : storedRemotes()) {
        launcherOf(remote);
        devicesOf(remote);
    }
    return true;
}

} // namespace clatelier
