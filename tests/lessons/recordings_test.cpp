// What the lessons of the chapter Speed say of "the recorded GPU" must be in their recordings.
#include "course/speed_moments.h"
#include "lessons/solved.h"
#include "speed/break_even.h"
#include "speed/roofline.h"
#include "support/findings.h"

namespace clatelier {

namespace {

using testing::DoubleNear;

RecordedRun recordingIn(const char *lessonId, const char *name)
{
    const Lesson &lesson = builtInCourse().at(QString::fromLatin1(lessonId));
    const auto moment = std::ranges::find(lesson.moments, QString::fromLatin1(name), &Moment::name);
    return recordingOfMoment(lesson, lesson.moments.at(static_cast<std::size_t>(moment - lesson.moments.begin())));
}

/// In nanoseconds. `value` is on the only axis, if there is one.
double recordedTime(const RecordedRun &run, std::size_t series, const char *value = "")
{
    for (const SweepPoint &point : run.result.points) {
        if (point.series == series && point.values.value(0) == QLatin1StringView(value) && point.isValid())
            return static_cast<double>(point.times.kernel.median.count());
    }
    ADD_FAILURE() << "No valid point at " << value;
    return 0;
}

double slowdown(const RecordedRun &run, const char *value, const char *base)
{
    return recordedTime(run, 0, value) / recordedTime(run, 0, base);
}

double gainOverStarter(const char *lessonId)
{
    const RecordedRun run = recordingIn(lessonId, "gain");
    return recordedTime(run, 0) / recordedTime(run, 1);
}

TEST(Recordings, BearOutTheirLessons)
{
    const RecordedRun oneRoot = recordingIn("timing", "one-root");
    EXPECT_NE(oneRoot.result.series[serialSide].deviceName, oneRoot.deviceName);
    EXPECT_GT(crossingOf(oneRoot.result, false).speedUp, 100);
    EXPECT_LT(crossingOf(oneRoot.result, true).speedUp, 2);
    EXPECT_GT(crossingOf(recordingIn("timing", "many-roots").result, true).speedUp, 20);
    for (const bool countsTransfers : {false, true}) {
        const Crossing crossing = crossingOf(oneRoot.result, countsTransfers);
        EXPECT_EQ(crossing.kind, Crossing::Kind::Between);
        EXPECT_EQ(oneRoot.result.axes.at(0).values.at(crossing.lastLoss), u"4096"_s);
    }

    const RecordedRun chunks = recordingIn("coalescing", "chunk-sizes");
    EXPECT_LT(slowdown(chunks, "2", "1"), 1.05);
    EXPECT_THAT(slowdown(chunks, "32", "1"), DoubleNear(13, 0.5));

    const RecordedRun strides = recordingIn("bank-conflicts", "strides");
    for (const char *odd : {"3", "5", "7", "9", "15", "17", "31", "33"})
        EXPECT_THAT(slowdown(strides, odd, "1"), DoubleNear(1, 0.1)) << odd;
    EXPECT_THAT(slowdown(strides, "32", "1"), DoubleNear(20, 3));
    EXPECT_THAT(gainOverStarter("bank-conflicts"), DoubleNear(6, 1));

    const RecordedRun runs = recordingIn("divergence", "run-lengths");
    EXPECT_THAT(slowdown(runs, "16", "1"), DoubleNear(1, 0.05));
    EXPECT_THAT(slowdown(runs, "32", "16"), DoubleNear(0.55, 0.05));
    EXPECT_LT(gainOverStarter("divergence"), 1.02);

    const RecordedRun groups = recordingIn("group-size", "group-sizes");
    EXPECT_GT(slowdown(groups, "8", "256"), 20);
    EXPECT_LT(recordedTime(groups, 1, "256"), 0.9 * recordedTime(groups, 0, "256"));

    const RecordedRun three = recordingIn("roofline", "three");
    const std::vector<LaunchTiming> &launches = three.result.points.at(0).times.launches;
    EXPECT_THAT(ridgeOf(three.limits.value()), DoubleNear(22, 0.5));
    const auto boundOf = [&](std::size_t launch) {
        return placeUnderRoof(launches.at(launch), three.limits.value()).value().bound;
    };
    EXPECT_THAT((std::array{boundOf(0), boundOf(1), boundOf(2)}),
                testing::ElementsAre(Bound::Memory, Bound::Memory, Bound::Compute));
    EXPECT_THAT(std::chrono::duration<double>(launches[1].spread.median) / launches[0].spread.median,
                DoubleNear(1, 0.05));
    EXPECT_THAT(1 / gainOverStarter("roofline"), DoubleNear(5.0 / 6, 0.015));

    // Unfused, the chain is eight launches of one step.
    EXPECT_THAT(8 * slowdown(recordingIn("fusion", "chain"), "8", "1"), DoubleNear(1.1, 0.1));
}

} // namespace

} // namespace clatelier
