// The store of progress, on real files and beside real processes.
#include "progress/progress_store.h"
#include "support/findings.h"
#include "support/full_disk.h"
#include "support/scratch.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStringEncoder>
#include <QThread>

#include <unistd.h>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

bool eventually(const std::function<bool()> &isTrue)
{
    for (const QDeadlineTimer deadline(60'000); !isTrue(); QThread::msleep(5)) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents();
    }
    return true;
}

std::vector<std::string> versionsOf(const LessonProgress &progress)
{
    std::vector<std::string> texts;
    texts.reserve(progress.versions.size());
    for (const CodeVersion &version : progress.versions)
        texts.push_back(version.code.toStdString());
    return texts;
}

QByteArray formatOne()
{
    QFile file(projectPath(u"tests/progress/format-1.json"_s));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A store, and what it has signalled.
struct Window : ProgressStore
{
    explicit Window(const QString &folder) : ProgressStore(folder)
    {
        connect(this, &ProgressStore::noticed, [this](const Finding &finding) { notices.push_back(finding); });
        connect(this, &ProgressStore::codeChangedElsewhere, [this] { ++codeChanges; });
        connect(this, &ProgressStore::conflictKept, [this] { ++conflicts; });
        connect(this, &ProgressStore::savingProblemChanged, [this] { ++problemChanges; });
    }

    Findings notices;
    int codeChanges = 0;
    int conflicts = 0;
    int problemChanges = 0;
};

class Progress : public testing::Test
{
protected:
    [[nodiscard]] LessonProgress stored() const { return ProgressStore(folder).progress(guards); }

    void plant(const QByteArray &bytes) const { scratch.write(file, bytes); }

    void startLearner(QProcess &process, const QString &command, const QString &argument = {}) const
    {
        process.start(QCoreApplication::applicationDirPath() + "/progress_learner"_L1, {folder, command, argument});
    }

    Scratch scratch;
    QString folder = scratch.path(u"progress"_s);
    QString file = u"progress/opencl.guards.json"_s;
    QString exported = scratch.path(u"exported.json"_s);
    LessonKey guards{u"opencl"_s, u"guards"_s};
    QString starter = u"starter"_s;
};

TEST_F(Progress, ReadsAndWritesFormatOne)
{
    plant(formatOne());
    const auto at = [](int minute, int ms = 0) {
        return QDateTime(QDate(2026, 3, 2), QTime(9, minute, 0, ms), Qt::UTC);
    };
    const LessonProgress expected{u"// späť\nif (i < n)\n    out[i] = in[i];\n"_s,
                                  u"out[i] = in[i];\n"_s,
                                  at(10, 250),
                                  {{u"if (i <= n) out[i] = in[i];\n"_s, CodeVersion::Reason::Reset, at(5)}},
                                  {{u"if (i < n) out[i] = in[i];\n"_s, at(8), u"5be1"_s, false}},
                                  4,
                                  2,
                                  true,
                                  {{u"idle-items"_s, {u"2"_s, true, at(1)}}}};
    const ProgressStore store(folder);
    EXPECT_TRUE(store.progress(guards) == expected);
    EXPECT_EQ(store.lastVisited(u"opencl"_s), u"guards"_s);
    store.exportTo(exported);
    EXPECT_EQ(scratch.read(u"exported.json"_s), formatOne());
}

TEST_F(Progress, KeepsAnyCodeUnderAnyIdAndCreatesNothingUnasked)
{
    EXPECT_TRUE(ProgressStore(folder).flush());
    EXPECT_FALSE(QFileInfo::exists(folder));
    EXPECT_TRUE(ProgressStore::defaultFolder().startsWith(qEnvironmentVariable("XDG_DATA_HOME")));

    const std::map<LessonKey, QString> samples = {{{u"opencl"_s, u"stencil-closed/local"_s}, u""_s},
                                                  {{u"a.b"_s, u"c"_s}, u"\uFEFF\"\\\r\n\t\0 😀"_s},
                                                  {{u"a"_s, u"b.c"_s}, QString(QChar(0xD83D))},
                                                  {{u".."_s, u"../č"_s}, u"%1"_s}};
    {
        ProgressStore store(folder);
        for (const auto &[key, code] : samples) {
            store.setCode(key, code, starter);
            store.visit(key);
        }
        store.visit(guards);
    }
    const ProgressStore store(folder);
    for (const auto &[key, code] : samples)
        EXPECT_EQ(store.progress(key).codeOr(starter), code);
    EXPECT_EQ(store.lessons().size(), samples.size());
    EXPECT_EQ(store.lastVisited(u"opencl"_s), u"guards"_s);
    EXPECT_EQ(store.progress(guards).state({}), LessonState::New);
    EXPECT_EQ(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{u"progress"_s});
}

TEST_F(Progress, SurvivesAnUpdatedLessonAndAReset)
{
    ProgressStore store(folder);
    const QString updated = u"new starter"_s;
    store.setCode(guards, u"x"_s, starter);
    store.setCode(guards, starter, starter);
    EXPECT_EQ(store.progress(guards).codeOr(updated), updated);
    store.setCode(guards, u"mine"_s, starter);
    EXPECT_EQ(store.progress(guards).state(u"old"_s), LessonState::Begun);
    store.recordPass(guards, u"mine"_s, u"old"_s, true);
    store.setHintsShown(guards, 2);
    store.setHintsShown(guards, 1);
    store.setCode(guards, u"mine!"_s, updated);
    ASSERT_TRUE(store.flush());
    EXPECT_EQ(stored().state(u"old"_s), LessonState::Passed);
    EXPECT_EQ(stored().state(u"new"_s), LessonState::PassedBeforeChange);
    EXPECT_EQ(stored().codeOr(updated), u"mine!"_s);
    EXPECT_TRUE(stored().beganFromAnother(updated));

    store.resetCode(guards);
    EXPECT_EQ(store.progress(guards).codeOr(updated), updated);
    store.setCode(guards, u"again"_s, updated);
    store.replaceCode(guards, u"solution"_s, updated);
    store.recordPass(guards, u"solution"_s, u"new"_s, true);
    ASSERT_TRUE(store.flush());
    EXPECT_FALSE(stored().beganFromAnother(updated));
    EXPECT_THAT(versionsOf(stored()), ElementsAre("again", "mine!"));
    EXPECT_EQ(stored().pass(u"old"_s)->code, u"mine"_s);
    EXPECT_EQ(stored().hintsShown, 2);

    for (int i = 0; i < 40; ++i)
        store.replaceCode(guards, QString::number(i), updated);
    EXPECT_EQ(store.progress(guards).versions.size(), mostCodeVersions);
    EXPECT_EQ(store.progress(guards).versions.front().code, u"38"_s);
}

TEST_F(Progress, SurvivesBeingKilled)
{
    QProcess idle;
    startLearner(idle, u"idle"_s, u"typed"_s);
    EXPECT_TRUE(eventually([&] { return stored().code == u"typed"_s; }));
    idle.kill();
    ASSERT_TRUE(idle.waitForFinished(60'000));

    for (int round = 0; round < 12; ++round) {
        QProcess busy;
        startLearner(busy, u"type"_s);
        ASSERT_TRUE(busy.waitForReadyRead(60'000));
        QThread::usleep(700UL * static_cast<unsigned>(round));
        busy.kill();
        ASSERT_TRUE(busy.waitForFinished(60'000));
        ASSERT_EQ(busy.exitStatus(), QProcess::CrashExit);
        const LessonProgress found = stored();
        EXPECT_GE(found.checks, busy.readAll().trimmed().split('\n').last().toInt());
        EXPECT_TRUE(found.code == u"// %1\n"_s.arg(found.checks).repeated(5000));
    }
    Window window(folder);
    window.countCheck(guards);
    EXPECT_TRUE(window.flush());
    EXPECT_THAT(window.notices, IsEmpty());
}

TEST_F(Progress, TwoProcessesLoseNothingOfEachOther)
{
    std::array<QProcess, 2> learners;
    startLearner(learners[0], u"race"_s, u"left"_s);
    startLearner(learners[1], u"race"_s, u"right"_s);
    for (QProcess &learner : learners)
        ASSERT_TRUE(learner.waitForReadyRead(60'000));
    for (QProcess &learner : learners) {
        learner.write("\n");
        learner.waitForBytesWritten();
    }
    for (QProcess &learner : learners) {
        ASSERT_TRUE(learner.waitForFinished(120'000));
        EXPECT_EQ(learner.exitCode(), 0);
    }
    const LessonProgress found = stored();
    std::vector<std::string> texts = versionsOf(found);
    texts.push_back(found.codeOr({}).toStdString());
    EXPECT_THAT(texts, UnorderedElementsAre("left", "right"));
    EXPECT_EQ(found.checks, 40);
    EXPECT_EQ(found.answers.size(), 40U);
    EXPECT_EQ(ProgressStore(folder).lessons().size(), 3U);
}

TEST_F(Progress, AWindowFollowsAnotherAndTellsOfAConflict)
{
    Window first(folder);
    Window second(folder);
    for (const QString &code : {u"one"_s, u"two"_s}) {
        first.setCode(guards, code, starter);
        ASSERT_TRUE(eventually([&] { return second.progress(guards).code == code; }));
    }
    EXPECT_EQ(second.codeChanges, 2);
    EXPECT_EQ(first.codeChanges + first.conflicts + second.conflicts, 0);

    first.setCode(guards, u"first"_s, starter);
    second.setCode(guards, u"sec"_s, starter);
    second.setCode(guards, u"second"_s, starter);
    ASSERT_TRUE(first.flush() && second.flush() && first.flush());
    for (const Window *window : {&first, &second}) {
        EXPECT_EQ(window->progress(guards).code, u"second"_s);
        EXPECT_THAT(versionsOf(window->progress(guards)), ElementsAre("first"));
        EXPECT_EQ(window->conflicts, 1);
    }
}

TEST_F(Progress, AnImportMergesWithoutLoss)
{
    const LessonKey scan{u"opencl"_s, u"scan"_s};
    const LessonKey halos{u"other"_s, u"halos"_s};
    Window home(folder);
    Window lab(scratch.path(u"lab"_s));
    for (int i = 0; i <= 30; ++i) {
        home.replaceCode(guards, u"home %1"_s.arg(i), starter);
        lab.replaceCode(guards, u"lab %1"_s.arg(i), starter);
    }
    home.recordPass(guards, u"home pass"_s, u"f"_s, true);
    home.setAnswer(guards, u"q"_s, u"1"_s, true);
    home.setCode(scan, u"home scan"_s, starter);
    // Edits within one millisecond are stamped a millisecond apart.
    QThread::msleep(50);
    lab.setCode(guards, u"lab last"_s, starter);
    lab.recordPass(guards, u"lab pass"_s, u"f"_s, false);
    lab.setAnswer(guards, u"q"_s, u"0"_s, false);
    lab.setCode(scan, u"lab scan"_s, starter);
    lab.resetCode(scan);
    lab.markSolutionSeen(halos);
    lab.exportTo(exported);

    const ImportSummary summary = home.importFrom(exported);
    EXPECT_EQ(summary.lessons, 3);
    EXPECT_EQ(summary.changed, 3);
    EXPECT_TRUE(summary.conflicts == std::vector{guards});
    EXPECT_EQ(home.codeChanges, 1);
    ASSERT_TRUE(home.flush());
    EXPECT_EQ(stored().code, u"lab last"_s);
    EXPECT_EQ(stored().versions.size(), 62U);
    EXPECT_THAT(versionsOf(stored()), testing::IsSupersetOf({"home 0", "lab 0", "home 30", "lab pass"}));
    EXPECT_EQ(stored().pass(u"f"_s)->code, u"home pass"_s);
    EXPECT_TRUE(stored().answer(u"q"_s)->isRight);
    EXPECT_EQ(home.progress(scan).code, u"home scan"_s);
    EXPECT_THAT(versionsOf(home.progress(scan)), ElementsAre("lab scan"));
    EXPECT_TRUE(home.progress(halos).hasSeenSolution);

    const ImportSummary again = home.importFrom(exported);
    EXPECT_EQ(again.changed, 0);
    EXPECT_TRUE(again.conflicts.empty());
    home.exportTo(exported);
    lab.importFrom(exported);
    for (const LessonKey &key : {guards, scan, halos}) {
        EXPECT_EQ(lab.progress(key).code, home.progress(key).code);
        EXPECT_THAT(versionsOf(lab.progress(key)), testing::UnorderedElementsAreArray(versionsOf(home.progress(key))));
    }
}

TEST_F(Progress, AnImportTakesOtherEncodingsAndRefusesBadFilesWhole)
{
    ProgressStore store(folder);
    const std::vector<std::tuple<QByteArray, std::string, std::string>> samples = {
        {"", "not-progress", "exported.json"},
        {"kernel void k() {}", "not-progress", "exported.json"},
        {R"({"format": 1})", "not-progress", "exported.json"},
        {formatOne().left(200), "damaged-progress", "line 9"},
        {formatOne().replace("\"format\": 1", "\"format\": 2"), "newer-progress", "Update"},
        {formatOne().replace("\"checks\": 4", "\"checks\": -4"), "damaged-progress", "lessons[0].checks"},
        {formatOne().replace("\"checks\": 4", "\"checks\": 4, \"note\": 1"), "damaged-progress", "lessons[0].note"},
        {formatOne().replace("\"reset\"", "\"lost\""), "damaged-progress", "lessons[0].versions[0].reason"},
        {formatOne().replace("2026-03-02T09:08", "2.3.2026 09:08"), "damaged-progress", "passes[0].time"},
        {formatOne().replace("\"guards\"", "\"\""), "damaged-progress", "lessons[0].lesson"},
        {formatOne().replace("\"starter\"", "\"Starter\""), "damaged-progress", "starter` is missing"}};
    for (const auto &[bytes, id, words] : samples) {
        scratch.write(u"exported.json"_s, bytes);
        const Finding finding = failureOf([&] { store.importFrom(exported); });
        EXPECT_EQ(idOf(finding), id) << words;
        EXPECT_THAT(wordsOf(finding), HasSubstr(words));
    }
    EXPECT_EQ(idOf(failureOf([&] { store.importFrom(scratch.path(u"none"_s)); })), "missing-file");
    EXPECT_EQ(idOf(failureOf([&] { store.exportTo(scratch.path(u"none/a.json"_s)); })), "unwritable-file");
    EXPECT_TRUE(store.lessons().empty());

    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    scratch.write(u"exported.json"_s, utf16(QString::fromUtf8(formatOne().replace("\n", "\r\n"))));
    EXPECT_EQ(store.importFrom(exported).changed, 1);
    ASSERT_TRUE(store.flush());
    EXPECT_EQ(scratch.read(file), formatOne());
}

TEST_F(Progress, ADamagedFileIsSetAside)
{
    int number = 0;
    for (const QByteArray &bytes : {QByteArray(), QByteArray(500, '\0'), formatOne().left(400),
                                    formatOne().replace("ä", "\xE4"), formatOne().replace("guards", "scan")}) {
        plant(bytes);
        Window window(folder);
        window.setCode(guards, u"afresh"_s, starter);
        ASSERT_TRUE(window.flush());
        const QString aside = file + u".damaged-%1"_s.arg(++number);
        ASSERT_THAT(idsOf(window.notices), ElementsAre("damaged-progress"));
        EXPECT_THAT(wordsOf(window.notices[0]), HasSubstr(aside.toStdString()));
        EXPECT_EQ(scratch.read(aside), bytes);
        EXPECT_EQ(stored().code, u"afresh"_s);
    }

    Window open(folder);
    plant("garbled while a window is open");
    ASSERT_TRUE(eventually([&] { return !open.notices.empty(); }));
    EXPECT_EQ(stored().code, u"afresh"_s);
    QDir(folder).removeRecursively();
    EXPECT_TRUE(eventually([&] { return stored().code == u"afresh"_s; }));
}

TEST_F(Progress, ANewerFileIsLeftAloneAndWorkIsSavedBesideIt)
{
    const QByteArray newer = R"({"content": "clatelier-progress", "format": 2, "lessons": {}})";
    plant(newer);
    Window window(folder);
    window.setCode(guards, u"older"_s, starter);
    EXPECT_TRUE(window.flush() && window.flush());
    EXPECT_THAT(idsOf(window.notices), ElementsAre("newer-progress"));
    EXPECT_EQ(scratch.read(file), newer);
    EXPECT_EQ(stored().code, u"older"_s);
}

TEST_F(Progress, AFullDiskIsReportedAndSavingResumes)
{
    plant(formatOne());
    Window window(folder);
    // No room for the lock; then room for that and for a part of the file.
    for (const rlim_t room : {0UL, 500UL}) {
        const QByteArray before = scratch.read(file);
        const QString code = QString::number(room);
        window.setCode(guards, code, starter);
        const bool isSaved = [&] {
            const FullDisk full(room);
            return window.flush();
        }();
        ASSERT_FALSE(isSaved) << room;
        EXPECT_EQ(idOf(*window.savingProblem()), "progress-not-saved");
        EXPECT_EQ(window.savingProblem()->ownWords, qt_error_string(EFBIG));
        EXPECT_EQ(scratch.read(file), before);
        EXPECT_EQ(window.progress(guards).code, code);
        ASSERT_TRUE(eventually([&] { return !window.savingProblem(); }));
        EXPECT_EQ(stored().code, code);
    }
    EXPECT_EQ(window.problemChanges, 4);
}

TEST_F(Progress, AReadOnlyFolderIsReportedAndTheWorkCanBeExported)
{
    plant(formatOne());
    Window window(folder);
    window.setCode(guards, u"unsaved"_s, starter);
    const QFile::Permissions readOnly =
        QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(scratch.path(), readOnly | QFile::WriteOwner);
    QFile::setPermissions(folder, readOnly);
    // Permissions do not bind root.
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
    const bool isSaved = window.flush();
    ASSERT_EQ(seteuid(user), 0);
    QFile::setPermissions(folder, readOnly | QFile::WriteOwner);

    ASSERT_FALSE(isSaved);
    EXPECT_EQ(idOf(*window.savingProblem()), "progress-not-saved");
    EXPECT_THAT(wordsOf(*window.savingProblem()), HasSubstr(folder.toStdString()));
    EXPECT_EQ(window.savingProblem()->ownWords, qt_error_string(EACCES));
    EXPECT_EQ(scratch.read(file), formatOne());
    window.exportTo(exported);
    EXPECT_TRUE(scratch.read(u"exported.json"_s).contains("unsaved"));
}

TEST_F(Progress, WhatCannotBeReadIsNotReplaced)
{
    QDir().mkpath(scratch.path(file));
    Window window(folder);
    window.setCode(guards, u"waits"_s, starter);
    window.setCode({u"opencl"_s, u"scan"_s}, u"saved"_s, starter);
    ASSERT_FALSE(window.flush());
    EXPECT_EQ(idOf(*window.savingProblem()), "unreadable-file");
    EXPECT_EQ(ProgressStore(folder).lessons().size(), 1U);
    QDir().rmdir(scratch.path(file));
    EXPECT_TRUE(window.flush());
    EXPECT_EQ(stored().code, u"waits"_s);
}

} // namespace

} // namespace clatelier
