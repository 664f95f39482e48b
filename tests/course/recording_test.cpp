// The recorded runs of a lesson, and when they go stale.
#include "course/speed_moments.h"
#include "course/verify.h"
#include "devices/discovery.h"
#include "packs/pack.h"
#include "support/sample_course.h"

#include <QFileInfo>

namespace clatelier {

namespace {

void addMeasuredMoment(const SampleCourse &files)
{
    files.edit("scale/lesson.toml", "",
               "[moments.sizes]\nview = 'sweep'\nvary = ['n=8,0,64']\nrecorded = 'sizes.json'\n");
    files.edit("scale/lesson.md", "[Watch]", "[Time it](moment:sizes). [Watch]");
}

TEST(Recording, IsReadBackUntilWhatItMeasuredChanges)
{
    const SampleCourse original;
    addMeasuredMoment(original);
    const Lesson lesson = readCourse(original.path()).lessons.at(0);
    EXPECT_EQ(idOf(failureOf([&] { recordingOfMoment(lesson, *lesson.findMoment(u"sizes"_s)); })), "missing-recording");
    SweepOrder order = orderOfMoment(lesson, *lesson.findMoment(u"sizes"_s));
    order.devices = {chooseDevice(discoverDevices(), u"cpu"_s)};
    order.settings.repeats = 3;
    Runner runner;
    const RecordedRun made = recordSweep(runner, order);
    const QByteArray json = formatRecording(made);
    original.write("scale/sizes.json", json);

    const RecordedRun read = recordingOfMoment(lesson, *lesson.findMoment(u"sizes"_s));
    EXPECT_EQ(formatRecording(read), json);
    EXPECT_TRUE(read.label().toString().startsWith("Recorded on "_L1 + order.devices[0].name));
    EXPECT_EQ(read.result.points.at(1).status, PointStatus::Invalid);
    EXPECT_EQ(read.result.points.at(2).times.kernel.median, made.result.points.at(2).times.kernel.median);

    const Scratch out;
    exportPack({original.path()}, out.path(u"students.clpack"_s));
    const Lesson withheld = readCourse(openPack(out.path(u"students.clpack"_s))).lessons.at(0);
    EXPECT_FALSE(QFileInfo::exists(withheld.pathOf(u"solution.cl"_s)));
    EXPECT_EQ(formatRecording(recordingOfMoment(withheld, *withheld.findMoment(u"sizes"_s))), json);

    struct Change
    {
        const char *file;
        const char *from;
        const char *to;
        std::vector<std::string> ids;
    };
    const std::vector<Change> changes = {
        {"scale/solution.cl", "if (", "// The guard.\n  if  (", {}},
        {"scale/starter.cl", "// Write here.", "out[0] = 1;", {}},
        {"scale/solution.cl", "k * in[i]", "in[i] * k", {"stale-recording"}},
        {"scale/launch.toml", "local = [4]", "local = [2]", {"stale-recording"}},
        {"scale/lesson.toml", "n=8,0,64", "n=8,0,32", {"stale-recording"}},
        {"scale/lesson.toml", "view = 'sweep'", "view = 'break-even'", {"stale-recording"}},
        {"scale/sizes.json", "\"format\": 1", "\"format\": 2", {"newer-format"}},
        {"scale/sizes.json", "\"upload_ns\": ", "\"upload_ns\": -1", {"bad-recording"}},
        {"scale/sizes.json", "\"invalid\"", "\"odd\"", {"bad-recording"}},
        {"scale/sizes.json", "{", "", {"bad-recording"}}};
    for (const Change &change : changes) {
        const SampleCourse files;
        addMeasuredMoment(files);
        files.write("scale/sizes.json", json);
        files.edit(change.file, change.from, change.to);
        const Course course = readCourse(files.path());
        EXPECT_EQ(idsOf(verifyText(course, course.lessons.at(0))), change.ids) << change.file << ": " << change.to;
    }

    // A wrong point is never recorded.
    order = orderOfMoment(lesson, *lesson.findMoment(u"sizes"_s), original.path("scale/wrong/added.cl"));
    order.devices = {chooseDevice(discoverDevices(), u"cpu"_s)};
    order.settings.repeats = 0;
    EXPECT_EQ(failureOf([&] { recordSweep(runner, order); }).kind, FindingKind::WrongResult);
}

} // namespace

} // namespace clatelier
