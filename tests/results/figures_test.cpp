#include "outcomes.h"

#include "charts/chart.h"
#include "results/particle_pane.h"
#include "results/picture.h"
#include "results/view_kinds.h"
#include "ui/motion.h"

#include <QTest>
#include <QtWidgets>

namespace clatelier {

namespace {

class Figures : public ResultsTest
{
protected:
    Chart &line() { return childOf<Chart>(view, "lineChart"); }
    Picture &picture() { return childOf<Picture>(view, "picture"); }
    const Raster &raster() { return picture().content().rasters.back(); }
};

int pixelsNear(const QImage &image, const QColor &colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const int distance = std::abs(qRed(pixel) - colour.red()) + std::abs(qGreen(pixel) - colour.green()) +
                                 std::abs(qBlue(pixel) - colour.blue());
            count += distance < 30 ? 1 : 0;
        }
    }
    return count;
}

TEST(Axes, TicksAreRoundAndToldApart)
{
    const auto labels = [](const Axis &axis) {
        QStringList words;
        for (const Axis::Tick &tick : axis.ticks(5))
            words.append(tick.label);
        return words.join(u'|').toStdString();
    };
    EXPECT_EQ(labels({{-0.3, 0.7}}), "-0.2|0|0.2|0.4|0.6");
    EXPECT_EQ(labels({{1000000.05, 1000000.35}}), "1000000.1|1000000.2|1000000.3");
    EXPECT_EQ(labels({{-0.5, 1.5}, Axis::Scale::Whole}), "0|1");
    EXPECT_EQ(labels({{3, 6.2}, Axis::Scale::LogTime}), "1 µs|10 µs|100 µs|1 ms");
}

TEST(ColourScales, BrightenSteadilyOrMeetAtZero)
{
    const ColourScale rising({0, 10});
    for (int value = 1; value <= 10; ++value)
        EXPECT_GT(qGray(rising.colourOf(value)), qGray(rising.colourOf(value - 1)));
    const ColourScale diverging({-1, 4});
    EXPECT_EQ(diverging.range().low, -4);
    EXPECT_LT(QColor(diverging.colourOf(0)).saturation(), 8);
}

TEST_F(Figures, LineKeepsOneSpikeAndOneNanAmongAMillion)
{
    const auto fill = [](std::uint64_t index) { return index == 123457 ? 50.0 : (index == 765431 ? NAN : 1.0); };
    present({.buffers = {outputOf(filled(u"out"_s, u"float"_s, {1000000}, fill))}});
    const Plot &plot = *line().plot();
    EXPECT_LT(plot.series[0].points.size(), 1000);
    EXPECT_TRUE(plot.series[0].points.contains(QPointF(123457, 50)));
    ASSERT_EQ(plot.bands.size(), 1U);
    EXPECT_EQ(plot.bands[0].oddity, Oddity::NotANumber);
    EXPECT_EQ(plot.read(765000).words.toString(), u"out[765431] = NaN"_s);
    EXPECT_GT(pixelsNear(line().grab().toImage(), seriesColour(0)), 300);

    bool reachesSpike = false;
    for (int pixel = 0; pixel < 40 * 40 && !reachesSpike; ++pixel) {
        QTest::mouseClick(&line(), Qt::RightButton, {}, {pixel % 40 * 5, pixel / 40 * 5});
        reachesSpike = line().readout() == u"out[123457] = 50"_s;
    }
    EXPECT_TRUE(reachesSpike);
}

TEST_F(Figures, LineIsDrawnHoweverDenseOrBroken)
{
    const auto inkOf = [this](const std::function<double(std::uint64_t)> &fill, std::uint64_t count) {
        present({.buffers = {outputOf(filled(u"out"_s, u"float"_s, {count}, fill))}});
        const QImage middle = line().grab(QRect(120, 150, 200, 100)).toImage();
        int blue = 0;
        for (int pixel = 0; pixel < middle.width() * middle.height(); ++pixel) {
            const QRgb colour = middle.pixel(pixel % middle.width(), pixel / middle.width());
            blue += qBlue(colour) > qRed(colour) + 50 ? 1 : 0;
        }
        return blue;
    };
    EXPECT_EQ(inkOf([](auto i) { return ownIndex(i % 2); }, 100000), 200 * 100);
    EXPECT_GT(inkOf([](auto i) { return i % 3 == 2 ? NAN : ownIndex(i % 3); }, 90), 1000);
}

TEST_F(Figures, LineZoomsByDraggingAndByKeysAndComesBack)
{
    present({.buffers = {outputOf(filled(u"out"_s, u"int"_s, {1000}, ownIndex))}});
    QTest::mousePress(&line(), Qt::LeftButton, {}, {200, 200});
    const int pressed = line().readout().section(u' ', -1).toInt();
    QTest::mouseRelease(&line(), Qt::LeftButton, {}, {240, 200});
    settle();
    EXPECT_NEAR(line().plot()->x.range.low, pressed, 2);
    EXPECT_NEAR(line().plot()->x.range.halfWidth(), 50, 10);
    EXPECT_TRUE(childOf<QToolButton>(line(), "showAll").isVisible());
    childOf<QToolButton>(line(), "showAll").click();
    settle();
    EXPECT_EQ(line().plot()->x.range.halfWidth(), 500);
    QTest::keyClick(&line(), Qt::Key_Plus);
    settle();
    EXPECT_EQ(line().plot()->x.range.halfWidth(), 250);
}

TEST_F(Figures, InputsOfAnotherScaleGetTheRightAxis)
{
    present({.buffers = {inputOf(filled(u"small"_s, u"float"_s, {100}, [](auto i) { return ownIndex(i) / 1000; })),
                         inputOf(filled(u"alike"_s, u"float"_s, {100}, [](auto i) { return ownIndex(i) / 2; })),
                         outputOf(filled(u"out"_s, u"float"_s, {100}, ownIndex))}});
    childOf<QCheckBox>(view, "showInputs").click();
    settle();
    ASSERT_EQ(line().plot()->key.size(), 3U);
    EXPECT_EQ(line().plot()->key[1].name.toString(), u"small, right axis"_s);
    EXPECT_EQ(line().plot()->key[2].name.toString(), u"alike"_s);
    EXPECT_LT(line().plot()->right->range.high, 0.2);
}

TEST_F(Figures, HistogramGivesEachSmallIntegerABin)
{
    const Buffer dice = filled(u"dice"_s, u"int"_s, {600}, [](auto i) { return ownIndex((i % 6) + 1); });
    present({.buffers = {outputOf(withUnset(dice, {0, 3}), u"histogram"_s)}});
    const Plot &plot = *childOf<Chart>(view, "histogram").plot();
    EXPECT_THAT(plot.read(3).words.toString().toStdString(), testing::StartsWith("Equal to 3\ndice: 99 value"));
    EXPECT_THAT(plot.read(6).words.toString().toStdString(), testing::StartsWith("Equal to 6\ndice: 100 value"));
    EXPECT_EQ(plot.key.back().name.toString(), u"unwritten: 3"_s);
}

TEST_F(Figures, HeatMapMarksOneNanAmongMillions)
{
    const auto outcomeWith = [](double odd) {
        const auto fill = [odd](std::uint64_t index) { return index == (1001 * 2500) + 1234 ? odd : 1.0; };
        return RunOutcome{.buffers = {outputOf(filled(u"out"_s, u"float"_s, {2500, 2050}, fill))}};
    };
    const auto markedPixels = [this] {
        const QImage middle = picture().grab(picture().rect().adjusted(100, 100, -100, -100)).toImage();
        return pixelsNear(middle, tintOf(Oddity::NotANumber).wash);
    };
    present(outcomeWith(1));
    EXPECT_EQ(markedPixels(), 0);
    EXPECT_EQ(raster().image.pixel(raster().image.rect().bottomRight()), raster().image.pixel(0, 0));
    present(outcomeWith(NAN));
    EXPECT_GT(markedPixels(), 30);
}

TEST_F(Figures, ImageStandsBesideItsInputAndIsReadByKeyboard)
{
    present({.buffers = {inputOf(filled(u"in"_s, u"ushort"_s, {4, 2}, [](auto) { return 65535; })),
                         outputOf(filled(u"out"_s, u"uchar3"_s, {4, 2}, [](auto i) { return 10 * ownIndex(i); }))}});
    ASSERT_EQ(picture().content().rasters.size(), 2U);
    EXPECT_EQ(picture().content().rasters[0].image.pixel(0, 0), qRgb(255, 255, 255));
    EXPECT_EQ(raster().image.pixel(1, 1), qRgb(150, 160, 170));
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down})
        QTest::keyClick(&picture(), key);
    EXPECT_EQ(picture().readout(), u"in[1, 1] = 65535\nout[1, 1] = (150; 160; 170)"_s);
}

TEST_F(Figures, AClickInEveryViewAsksForTheWriterOfItsElement)
{
    QString chosen;
    QObject::connect(&view, &ResultsView::cellChosen, &view, [&chosen](const QString &buffer, std::uint64_t element) {
        chosen = u"%1[%2]"_s.arg(buffer).arg(element);
    });
    const auto shownFigure = [this] {
        const QList<Figure *> figures = view.findChildren<Figure *>();
        return *std::ranges::find_if(figures, &QWidget::isVisible);
    };
    // The view, the shape, and the element in its middle.
    const std::initializer_list<std::tuple<QString, Shape, QString>> samples = {{u"line"_s, {3}, u"out[1]"_s},
                                                                                {u"histogram"_s, {3}, u"out[1]"_s},
                                                                                {u"heat-map"_s, {3, 3}, u"out[4]"_s},
                                                                                {u"image"_s, {3, 3}, u"out[4]"_s},
                                                                                {u"slices"_s, {3, 3, 3}, u"out[13]"_s}};
    for (const auto &[name, shape, middle] : samples) {
        SCOPED_TRACE(name.toStdString());
        present({.buffers = {outputOf(filled(u"out"_s, u"uchar"_s, shape, ownIndex), name)}});
        ASSERT_EQ(view.currentView(), name);
        chosen.clear();
        QTest::mouseClick(shownFigure(), Qt::LeftButton);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !chosen.isEmpty(); }, 60'000));
        EXPECT_EQ(std::exchange(chosen, {}), middle);
        QTest::keyClick(shownFigure(), Qt::Key_Return);
        EXPECT_EQ(chosen, middle);
    }

    present({.buffers = {outputOf(filled(u"out"_s, u"float2"_s, {3}, [](auto i) { return ownIndex(i / 2); }),
                                  u"particles"_s)}});
    chosen.clear();
    for (int step = 0; step < 200 && chosen.isEmpty(); ++step) {
        QTest::keyClick(shownFigure(), Qt::Key_Down);
        QTest::keyClick(shownFigure(), Qt::Key_Right);
        QTest::keyClick(shownFigure(), Qt::Key_Return);
    }
    EXPECT_EQ(chosen, u"out[1]"_s);
}

TEST_F(Figures, SlicesCutAlongEachAxisAndStayForTheNextRun)
{
    const RunOutcome outcome{.buffers = {outputOf(filled(u"cube"_s, u"int"_s, {4, 5, 6}, ownIndex))}};
    present(outcome);
    EXPECT_EQ(raster().plane.position, 3U);
    childOf<QComboBox>(view, "sliceAxis").setCurrentText(u"x"_s);
    childOf<QSlider>(view, "sliceSlider").setValue(1);
    present(outcome);
    ASSERT_EQ(raster().image.size(), QSize(5, 6));
    EXPECT_EQ(raster().image.pixel(2, 3), raster().scale->colourOf(1 + (4 * 2) + (20 * 3)));
}

TEST_F(Figures, ParticleFrameIgnoresRunaways)
{
    for (const std::uint64_t count : {100, 100000}) {
        const auto fill = [](std::uint64_t index) { return index == 8 ? 1e20 : std::sin(ownIndex(index)); };
        present({.buffers = {outputOf(filled(u"pos"_s, u"float4"_s, {count}, fill))}});
        auto &figure = childOf<SwarmFigure>(view, "particles");
        EXPECT_NEAR(figure.swarm()->x.halfWidth(), 1.1, 0.05);
        EXPECT_EQ(figure.swarm()->outside, 1U);
        EXPECT_EQ(figure.swarm()->density.isNull(), count == 100);
    }
}

TEST_F(Figures, FramesPlayOnceOnASteadyScaleUnlessAnimationIsOff)
{
    RunOutcome outcome;
    for (std::uint64_t step = 0; step <= 3; ++step) {
        const auto fill = [step](std::uint64_t index) { return ownIndex(index) / ownIndex(step + 1); };
        outcome.frames.push_back({0, step, {filled(u"heat"_s, u"float"_s, {3, 3}, fill)}});
    }
    outcome.buffers = {{outcome.frames.front().buffers[0], outcome.frames.back().buffers[0], true}};
    outcome.times.launches = {{.kernel = u"cool"_s, .steps = 3}};
    auto &slider = childOf<QSlider>(view, "frameSlider");
    std::vector<int> played;
    QObject listener;
    QObject::connect(&slider, &QSlider::valueChanged, &listener, [&](int value) { played.push_back(value); });
    present(outcome);
    EXPECT_THAT(played, testing::ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(labelText(view, "stepLabel"), "Step 3 of 3");
    EXPECT_EQ(raster().scale->range().high, 8);

    QTest::keyClick(&slider, Qt::Key_Home);
    QTest::keyClick(&slider, Qt::Key_Right);
    settle();
    EXPECT_THAT(labelText(view, "resultsSummary"), testing::HasSubstr("max 4"));
    EXPECT_EQ(raster().scale->range().high, 8);

    played.clear();
    allowAnimation(false);
    present(outcome);
    EXPECT_THAT(played, testing::IsEmpty());
    EXPECT_EQ(labelText(view, "stepLabel"), "Step 3 of 3");
    childOf<QToolButton>(view, "playButton").click();
    settle();
    EXPECT_THAT(played, testing::ElementsAre(0, 1, 2, 3));
    allowAnimation(true);
}

TEST_F(Figures, EveryViewCopesWithExtremeValues)
{
    constexpr double largest = std::numeric_limits<double>::max();
    const std::vector<std::pair<double, double>> cases = {
        {0, 0}, {largest, -largest}, {largest, largest}, {5e-324, 0}, {1, 1 + 0x1p-52}, {NAN, INFINITY}, {NAN, 1}};
    for (const Shape &shape : {Shape{100}, Shape{10, 10}, Shape{1, 1, 100}}) {
        for (const std::pair<double, double> &values : cases) {
            const Buffer buffer =
                filled(u"v"_s, u"double3"_s, shape, [&](auto i) { return i % 2 == 0 ? values.first : values.second; });
            present({.buffers = {outputOf(buffer)}});
            for (const ViewKind &kind : viewKinds()) {
                if (kind.fits(buffer))
                    choose(kind.name);
            }
            EXPECT_THAT(labelText(view, "resultsSummary"), testing::Not(testing::ContainsRegex("nan|inf|∞")));
        }
    }
    present({.buffers = {outputOf({u"never"_s, DataType::of(Scalar::Float), {100}})}});
    EXPECT_THAT(labelText(view, "oddSummary"), testing::StartsWith("100 unwritten"));
}

} // namespace

} // namespace clatelier
