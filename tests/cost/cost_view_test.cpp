#include "charts/figure.h"
#include "cost/cost_view.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "support/widgets.h"
#include "tracing/trace_fixture.h"
#include "ui/empty_view.h"

#include <QtTest>
#include <QtWidgets>

namespace clatelier {

namespace {

using testing::HasSubstr;

constexpr const char *costlyKernel = R"(constant float table[] = {1, 2, 3, 4};
kernel void k(global const float *in, global float *out, global const float4 *points, global int *count)
{
    local float tile[32][32], flat[256];
    int l = get_local_id(0);
    float v = in[l];
    v += in[l * (l < 32 ? 1 : 32)];
    v += in[l + 1];
    v += points[l].x;
    v += in[l * l * 7 % 2048];
    v += in[0];
    tile[l % 32][l / 32] = v;
    flat[l * 4] = v;
    flat[l * 3 + 1] = table[l % 4];
    if (l % 8 == 0)
        v *= 2;
    atomic_inc(count + l % 2);
    out[l] = v;
}
)";

constexpr const char *costlyLaunch = R"(buffers.in = { type = 'float', shape = [2048], fill = 'i' }
buffers.points = { type = 'float4', shape = [64], fill = 1 }
buffers.count = { type = 'int', values = [0, 0] }
buffers.out = { type = 'float', shape = [64] }
launch = [{ kernel = 'k', global = [64], local = [64] }]
)";

class CostViewTest : public testing::Test
{
protected:
    void SetUp() override
    {
        ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
        QObject::connect(&view, &CostView::notesChanged, [this](const std::vector<LineNote> &all) {
            notes.clear();
            for (const LineNote &note : all)
                notes[note.place.line] = note;
        });
        view.resize(480, 600);
        view.show();
        view.setTrace(outcome.trace, outcome.source);
    }

    void settle() const
    {
        ASSERT_TRUE(QTest::qWaitFor([this] { return view.isSettled(); }, 60'000));
    }
    void choose(int line)
    {
        view.showLine({outcome.source.path(), line});
        settle();
    }
    /// Plurals are left to the translations.
    [[nodiscard]] std::string note(int line) const
    {
        return notes.at(line).text.toString().replace("(s)"_L1, "s"_L1).toStdString();
    }
    void click(const QString &name) const { view.findChild<QToolButton *>(name)->click(); }

    TraceOutcome outcome = traceOf(costlyKernel, costlyLaunch);
    std::map<int, LineNote> notes;
    CostView view;
    QTreeWidget *table = view.findChild<QTreeWidget *>(u"costTable"_s);
    QAbstractItemModelTester tester{table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal};
};

TEST_F(CostViewTest, SaysWhatEachLineCostsAndWhatWouldBeBetter)
{
    const std::vector<std::tuple<int, const char *, const char *>> samples = {
        {12, "32-way bank conflict · 64 local writes", "make each row one element longer"},
        {6, "64 global reads", "is coalesced"},
        {7, "4.5× the sectors · 64 global reads", "32 elements apart in in"},
        {8, "64 global reads", "begins or ends inside a sector"},
        {9, "4× the sectors · 64 global reads", "4 of the 16 bytes of an element of points"},
        {10, "64 global reads", "scattered over in"},
        {11, "64 global reads", "one sector of 32 bytes serves them all"},
        {13, "4-way bank conflict · 64 local writes", "any odd step"},
        {14, "4× the passes · 64 local writes · 64 constant reads", "put table in global or local memory"},
        {16, "4 of 32 lanes active", "their lanes are idle"},
        {17, "4× the sectors · 64 global atomics", "they take turns"}};
    for (const auto &[line, words, meaning] : samples) {
        choose(line);
        EXPECT_THAT(note(line), testing::EndsWith(words));
        EXPECT_THAT(labelText(view, "requestMeaning"), HasSubstr(meaning));
        EXPECT_THAT(notes.at(line).details.toString().toStdString(), HasSubstr("A model, not measured time"));
    }
    EXPECT_TRUE(notes.at(7).isWarning);
    EXPECT_FALSE(notes.at(8).isWarning);
    EXPECT_FALSE(notes.contains(5));

    choose(12);
    QComboBox *lanes = view.findChild<QComboBox *>(u"costLanes"_s);
    lanes->setCurrentIndex(lanes->findData(8));
    settle();
    EXPECT_EQ(note(12), "8-way bank conflict · 64 local writes");
    EXPECT_EQ(table->currentItem()->text(0), u"12"_s);
}

TEST_F(CostViewTest, StepsFromTheWorstRequestAndLeadsToItsLineAndMoment)
{
    Place place;
    EventId moment = noId;
    QObject::connect(&view, &CostView::placeChosen, [&](const Place &chosen) { place = chosen; });
    QObject::connect(&view, &CostView::momentChosen, [&](EventId chosen) { moment = chosen; });
    choose(7);
    EXPECT_EQ(place, Place());
    EXPECT_EQ(labelText(view, "requestPosition"), "Request 2 of 2");
    click(u"showRequestMoment"_s);
    EXPECT_EQ(outcome.trace->events.at(moment).item, 32U);
    EXPECT_EQ(outcome.trace->events.at(moment).offset, 32 * 32 * 4);

    auto *figure = view.findChild<Figure *>(u"costFigure"_s);
    figure->repaint();
    QTest::keyClick(figure, Qt::Key_Right);
    QTest::keyClick(figure, Qt::Key_Right);
    EXPECT_EQ(figure->readout(), u"Lane 1, work-item 33: in[1056], in sector 132 of its buffer"_s);
    click(u"nextRequest"_s);
    EXPECT_EQ(labelText(view, "requestPosition"), "Request 1 of 2");
    EXPECT_THAT(labelText(view, "requestMeaning"), HasSubstr("is coalesced"));
    click(u"worstRequest"_s);
    EXPECT_EQ(labelText(view, "requestPosition"), "Request 2 of 2");

    QTest::keyClick(table, Qt::Key_Down);
    QTest::keyClick(table, Qt::Key_Return);
    EXPECT_EQ(place, (Place{outcome.source.path(), 8}));
}

TEST_F(CostViewTest, ExportsAndEmpties)
{
    const Scratch scratch;
    choose(12);
    for (const QString &name : {u"a.png"_s, u"a.svg"_s, u"a.csv"_s})
        view.exportTo(scratch.path(name));
    EXPECT_GT(QImage(scratch.path(u"a.png"_s)).width(), 800);
    EXPECT_THAT(scratch.read(u"a.svg"_s).toStdString(), HasSubstr("32 passes (best 1)"));
    EXPECT_THAT(scratch.read(u"a.svg"_s).toStdString(), HasSubstr("A model, not measured time"));
    EXPECT_THAT(scratch.read(u"a.csv"_s).toStdString(), HasSubstr("\"k.cl\",12,local,0,64,0,2,64,2,32,32,32\n"));

    view.setTrace(outcome.trace, outcome.source);
    view.setTrace(nullptr, {});
    settle();
    EXPECT_TRUE(view.findChild<EmptyView *>()->isVisible());
    EXPECT_TRUE(notes.empty());
    EXPECT_EQ(idOf(failureOf([&] { view.exportTo(scratch.path(u"b.png"_s)); })), "nothing-to-export");
}

} // namespace

} // namespace clatelier
