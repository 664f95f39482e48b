// The files that the program keeps by itself.
#include "classroom/class_forms.h"
#include "classroom/class_store.h"
#include "devices/remote_store.h"
#include "editor/editor_pane.h"
#include "editor/recovery_store.h"
#include "experiment/foreign_code.h"
#include "formats/samples.h"
#include "learn/known_courses.h"
#include "limits/limits_store.h"
#include "playground/host_settings.h"
#include "playground/playground_page.h"
#include "progress/progress_store.h"
#include "shell/main_window.h"

#include <QLineEdit>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const LessonKey &sampleLesson()
{
    static const LessonKey key{u"samples"_s, u"twice"_s};
    return key;
}

void expectSampleProgress(const ProgressStore &store)
{
    const LessonProgress progress = store.progress(sampleLesson());
    EXPECT_EQ(progress.code, u"// Größe\nsecond"_s);
    EXPECT_EQ(progress.starter, "starter"_L1);
    EXPECT_EQ(progress.edited.date(), QDate(2026, 12, 31));
    EXPECT_EQ(progress.versions.at(0).code, "first"_L1);
    EXPECT_EQ(progress.versions.at(0).reason, CodeVersion::Reason::Reset);
    EXPECT_EQ(progress.state(readCourse(u"course"_s).at(u"twice"_s).fingerprint), LessonState::Passed);
    EXPECT_EQ(progress.passes.at(0).code, "passed"_L1);
    EXPECT_FALSE(progress.passes.at(0).isComplete);
    EXPECT_EQ(std::tie(progress.checks, progress.hintsShown, progress.hasSeenSolution), std::tuple(2, 1, true));
    EXPECT_TRUE(progress.answers.at(u"order"_s).isRight && progress.answers.at(u"order"_s).value == "1"_L1);
    EXPECT_EQ(store.progress({u"samples"_s, u"life/life.py"_s}).code, u"import sys"_s);
    EXPECT_EQ(store.lastVisited(u"samples"_s), "twice"_L1);
}

TEST_F(Format1, ProgressAndItsExportOpenWhole)
{
    expectSampleProgress(ProgressStore());
    ProgressStore elsewhere(copy.path(u"elsewhere"_s));
    EXPECT_EQ(elsewhere.importFrom(copy.path(u"progress.json"_s)).changed, 2);
    expectSampleProgress(elsewhere);
    EXPECT_EQ(refusalOfNewer(u"progress.json"_s, [&](const QString &path) { elsewhere.importFrom(path); }),
              "newer-progress");

    const QString name = u"data/clatelier/clatelier/progress/samples.twice.json"_s;
    const QByteArray newer = ofNewerFormat(copy.read(name));
    copy.write(name, newer);
    ProgressStore store;
    Findings notices;
    QObject::connect(&store, &ProgressStore::noticed, [&notices](const Finding &notice) { notices.push_back(notice); });
    store.setCode(sampleLesson(), u"third"_s, u"starter"_s);
    EXPECT_TRUE(store.flush());
    QCoreApplication::processEvents();
    EXPECT_THAT(idsOf(notices), ElementsAre("newer-progress"));
    EXPECT_EQ(copy.read(name), newer);
}

TEST_F(Format1, AClassResumesWithItsHandIns)
{
    EXPECT_FALSE(foreignFolderOf(copy.path(u"class/hand-ins"_s)).isEmpty());
    {
        const ClassStore store(copy.path(u"class"_s));
        const ClassRecord &record = store.record();
        EXPECT_EQ(record.address.hostAndPort(), "127.0.0.1:8737"_L1);
        EXPECT_EQ(record.address.code, "EU34XW"_L1);
        EXPECT_EQ(record.started.date(), QDate(2026, 12, 31));
        EXPECT_EQ(record.lesson.title, "Twice"_L1);
        EXPECT_EQ(record.poll.wordingIn(u"de"_s).question, "Welche?"_L1);
        EXPECT_EQ(record.poll.answer, 1);
        EXPECT_THAT(record.poll.counts, ElementsAre(3, 4));
        QStringList files;
        for (const StoredHandIn &handIn : store.handIns()) {
            EXPECT_EQ(handIn.name, u"Student Ž"_s);
            for (const QString &path : handIn.paths)
                files.append(QFileInfo(path).fileName());
        }
        EXPECT_THAT(files, testing::UnorderedElementsAre("twice.cl"_L1, "life.py"_L1, "life.cl"_L1));
    }
    EXPECT_EQ(refusalOfNewer(u"class/class.json"_s,
                             [](const QString &path) { const ClassStore store(QFileInfo(path).path()); }),
              "damaged-class");
}

TEST_F(Format1, OtherMachinesKeepTheirDevices)
{
    const Remote remote = storedRemote(u"cluster"_s);
    EXPECT_EQ(remote.sshHost, "localhost"_L1);
    EXPECT_THAT(remote.sshOptions, ElementsAre("-p"_L1, "2222"_L1));
    EXPECT_TRUE(remote.usesSlurm);
    EXPECT_THAT(remote.slurmOptions, ElementsAre("--gres=gpu:1"_L1));
    EXPECT_EQ(remote.worker, "bin/clatelier-worker"_L1);
    const Device device = devicesOf(remote).at(0);
    EXPECT_EQ(device.name, "A GPU (cluster)"_L1);
    EXPECT_EQ(device.number("CL_DEVICE_GLOBAL_MEM_SIZE"), std::uint64_t{80} << 30U);
    EXPECT_TRUE(device.hasExtension(u"cl_khr_fp64"_s));
    EXPECT_TRUE(device.description.imageFormats.at(0).read2d);
    EXPECT_EQ(refusalOfNewer(u"config/clatelier/remotes.json"_s, [&](const QString &) { storeRemote(remote); }),
              "bad-remotes-file");
}

TEST_F(Format1, SettingsAndMeasuredLimitsOpenWhole)
{
    const Preferences preferences = Preferences::load();
    EXPECT_EQ(preferences.theme, ThemeChoice::Dark);
    EXPECT_EQ(preferences.language, "en"_L1);
    EXPECT_EQ(preferences.device, "A GPU"_L1);
    EXPECT_EQ(preferences.timeLimit, std::chrono::seconds(25));
    EXPECT_EQ(preferences.repeats, 7);
    const WindowState state = WindowState::load();
    EXPECT_TRUE(state.isInPlayground);
    EXPECT_THAT(state.openPaths, testing::Contains("/tmp/lecture/ladder/plain.toml"_L1));
    EXPECT_TRUE(QWidget().restoreGeometry(state.geometry));
    EXPECT_TRUE(HostSettings::storedFor(u"/tmp/lecture/main.c"_s) ==
                (HostSettings{u"12 8"_s, u"-O2"_s, u"A=b"_s, u"yes\n"_s}));
    EXPECT_EQ(knownCourses().at(0).title, "Samples"_L1);
    EXPECT_EQ(lastCourseFolder(), "course"_L1);
    const JoinForm form;
    EXPECT_EQ(form.findChild<QLineEdit *>(u"studentName"_s)->text(), u"Student Ž"_s);
    EXPECT_EQ(form.findChild<QLineEdit *>(u"classCode"_s)->text(), "ABCDEF"_L1);

    const DeviceLimits limits =
        LimitsStore()
            .find({.name = u"A GPU"_s, .driver = u"libgpu.so"_s, .platformName = u"A platform"_s})
            .value()
            .limits;
    EXPECT_EQ(std::tie(limits.bandwidth, limits.compute, limits.upload, limits.download),
              std::tuple(2500.5, 48000, 24.25, 23));
    EXPECT_EQ(std::tie(limits.launchLatency, limits.startLatency), std::tuple(Duration(9000), Duration(4000)));
}

TEST_F(Format1, TheWindowStartsWithItsStateAndItsUnsavedWork)
{
    const MainWindow window;
    const PlaygroundPage &page = window.playground();
    const QList<Document *> documents = page.editor().documents();
    const auto found = std::ranges::find(documents, u"/tmp/lecture/unsaved.cl"_s, &Document::path);
    ASSERT_NE(found, documents.end());
    const Document *document = *found;
    EXPECT_EQ(document->text().toUtf8(), QByteArray(copy.read(u"ladder/plain.cl"_s) + "// Größe\n"));
    EXPECT_EQ(page.launchFileOf(document).experiment().params.find(u"n"_s)->text, "48"_L1);
}

TEST_F(Format1, UnsavedWorkKeepsItsEncodingAndANewerOneIsLeftAlone)
{
    const auto claim = [] { return RecoveryStore([](const Finding &) {}).claim(); };
    const RecoveryStore::Leftovers leftovers = claim();
    EXPECT_THAT(leftovers.problems, IsEmpty());
    const auto &[id, snapshot] = leftovers.documents.at(0);
    EXPECT_TRUE(snapshot.hasFile && snapshot.content.format.hasByteOrderMark);
    EXPECT_EQ(snapshot.content.format.lineEnd, "\r\n"_L1);

    const QString name = u"data/clatelier/clatelier/recovery/%1.json"_s.arg(id);
    const QByteArray newer = ofNewerFormat(copy.read(name));
    copy.write(name, newer);
    EXPECT_THAT(idsOf(claim().problems), ElementsAre("newer-autosave"));
    EXPECT_EQ(copy.read(name), newer);
}

} // namespace

} // namespace clatelier
