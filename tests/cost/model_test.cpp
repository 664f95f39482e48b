#include "experiment/files.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "trace/cost_model.h"
#include "trace/lock_step.h"
#include "tracing/trace_fixture.h"

namespace clatelier {

namespace {

int userLineOf(const TraceOutcome &outcome, std::uint32_t flatLine)
{
    return outcome.source.placeOfLine(static_cast<int>(flatLine)).line;
}

TraceOrder oneGroupOf(const QByteArray &body, int size, const QByteArray &before = {})
{
    return traceOrderOf(before + "kernel void k(global int *in, global int *out) { int l = get_local_id(0);" + body +
                            "}",
                        "[buffers.in]\ntype = 'int'\nshape = [2048]\nfill = 'i'\n"
                        "[buffers.out]\ntype = 'int'\nshape = [2048]\nfill = '0'\n"
                        "[[launch]]\nkernel = 'k'\nglobal = [" +
                            QByteArray::number(size) + "]\nlocal = [" + QByteArray::number(size) + "]\n");
}

/// Every event comes once, each work-item keeps its order, and nobody gets a barrier ahead of another.
void expectLawful(const Trace &trace, const LockStep &order)
{
    const TraceGroup &group = trace.groups[0];
    ASSERT_EQ(std::set(order.events.begin(), order.events.end()).size(), group.endEvent - group.firstEvent);
    ASSERT_EQ(order.events.size(), group.endEvent - group.firstEvent);
    std::vector<EventId> last(trace.items.size());
    std::vector<int> barriers(trace.items.size());
    int phase = 0;
    for (std::size_t index = 0; index < order.requestCount(); ++index) {
        ItemId item = 0;
        for (const EventId id : order.request(index)) {
            const TraceEvent &event = trace.events[id];
            ASSERT_EQ(event.site, trace.events[order.request(index).front()].site);
            ASSERT_LE(std::exchange(item, event.item), event.item);
            ASSERT_LE(std::exchange(last[item], id), id);
            ASSERT_LE(std::exchange(phase, barriers[item]), barriers[item]);
            barriers[item] += event.kind == EventKind::Barrier ? 1 : 0;
        }
    }
}

/// Each request that writes to a buffer, as the letter that it writes and its work-items.
std::string writesOf(const Trace &trace, const LockStep &order)
{
    std::string text;
    for (std::size_t index = 0; index < order.requestCount(); ++index) {
        const TraceEvent &first = trace.events[order.request(index).front()];
        if (first.kind != EventKind::Store || trace.variableOf(first.region).space != Space::Global)
            continue;
        text += (text.empty() ? "" : " ") + std::string(1, static_cast<char>(trace.valueOf(first)[0]));
        for (const EventId id : order.request(index))
            text += std::to_string(trace.events[id].item);
    }
    return text;
}

TEST(LockStep, WorkItemsThatPartWaysMeetAgain)
{
    const QByteArray helpers = "#define W(c) out[l] = #c[0]\n"
                               "void f(global int *out, int l) { if (l == 0) return; W(f); }\n"
                               "void sync(global int *out, int l) { barrier(CLK_GLOBAL_MEM_FENCE); W(s); }\n";
    const std::vector<std::pair<const char *, const char *>> samples = {
        {"if (l % 2) W(a); else W(b); W(c);", "a13 b02 c0123"},
        {"for (int i = 0; i < l; i++) W(a); W(b);", "a123 a23 a3 b0123"},
        {"for (int i = 0; ; i++) { if (i == l) break; W(a); } W(b);", "a123 a23 a3 b0123"},
        {"for (int i = 0; i < 2; i++) { if (i == l) continue; W(a); } W(b);", "a123 a023 b0123"},
        {"int i = 0; while (i < 3) { W(a); if (i++ == l) continue; W(b); } W(c);",
         "a0123 b123 a0123 b023 a0123 b013 c0123"},
        {"int i = 0; do { do { W(a); } while (++i < l); W(b); } while (i < 2); W(c);",
         "a0123 a23 a3 b0123 a01 b01 c0123"},
        {"int i = 0; while (1) { while (i < l) { W(a); i++; } W(b); if (i++ > 0) break; } W(c);",
         "a123 a23 a3 b0123 b0 c0123"},
        {"for (int i = 0; i < 2; i++) { for (int j = i; j < l; j += 2) W(a); W(b); }", "a123 a3 b0123 a23 b0123"},
        {"switch (l) { case 2: W(a); case 0: W(b); break; default: W(c); } W(d);", "a2 b02 c13 d0123"},
        {"if (l == 1) return; W(a);", "a023"},
        {"if (l < 2) f(out, l); else f(out, l); W(a);", "f1 f23 a0123"},
        {"f(out, l); W(a); sync(out, l); W(b);", "f123 a0123 s0123 b0123"},
        {"if (l < 2) { barrier(CLK_LOCAL_MEM_FENCE); W(a); } else { W(b); barrier(CLK_LOCAL_MEM_FENCE); } W(c);",
         "b23 a01 c0123"},
        {"if (l > 0) barrier(CLK_LOCAL_MEM_FENCE); W(a);", "a0 a123"},
        {"local int t[8]; event_t e = async_work_group_copy(t, in + 'a', 8, 0); wait_group_events(1, &e);"
         "out[l] = t[l];",
         "a0123"},
    };
    for (const auto &[body, expected] : samples) {
        SCOPED_TRACE(body);
        const TraceOutcome outcome = traceOf(oneGroupOf(body, 4, helpers));
        ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
        const LockStep order = lockStepOf(*outcome.trace, 0);
        expectLawful(*outcome.trace, order);
        EXPECT_EQ(writesOf(*outcome.trace, order), expected);
    }
}

TEST(LockStep, OrdersALargeGroupAndOneThatWasCutOff)
{
    TraceOrder order = oneGroupOf("for (int i = 0; i < l % 5; i++) out[l] += i; barrier(CLK_LOCAL_MEM_FENCE);", 1024);
    for (const bool isCut : {false, true}) {
        order.mostEvents = isCut ? 5000 : order.mostEvents;
        const TraceOutcome outcome = traceOf(order);
        ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
        EXPECT_EQ(outcome.trace->end, isCut ? TraceEnd::EventLimit : TraceEnd::Complete);
        const LockStep steps = lockStepOf(*outcome.trace, 0);
        expectLawful(*outcome.trace, steps);
        EXPECT_LT(steps.requestCount(), 100U);
    }
}

TEST(CostModel, CountsWhatTheCountersCannotShow)
{
    struct Sample
    {
        const char *body = "";
        GpuModel model;
        Space space = Space::Global;
        /// Of the reads: accesses, requests, cost and least cost.
        std::array<std::uint64_t, 4> expected = {};
    };
    const char *const column = "local int t[1024]; t[l * 16] = l; out[l] = t[l * 16];";
    const std::vector<Sample> samples = {
        {"out[l] = in[l];", {.lanes = 4}, Space::Global, {64, 16, 16, 16}},
        {"out[l] = in[l * 2];", {.lanes = 64}, Space::Global, {64, 1, 16, 8}},
        {column, {}, Space::Local, {64, 2, 32, 2}},
        {column, {.banks = 16}, Space::Local, {64, 2, 64, 4}},
        {column, {.lanes = 64, .banks = 64}, Space::Local, {64, 1, 16, 1}},
        {"out[l] = table[1];", {}, Space::Constant, {64, 2, 2, 2}},
        {"out[l] = table[l % 4];", {}, Space::Constant, {64, 2, 8, 2}},
        {"out[l] = in[2040 + l];", {}, Space::Global, {8, 1, 1, 1}},
        {"((global int4 *)out)[l].y = 1;", {}, Space::Global, {0, 0, 0, 0}},
        {"((global int8 *)out)[l] = ((global int8 *)in)[l];", {}, Space::Global, {64, 4, 128, 64}},
        {"typedef struct { int a[20]; } S; ((global S *)out)[l] = ((global S *)in)[l];",
         {},
         Space::Global,
         {64, 40, 1280, 160}},
        {"local int t[100]; event_t e = async_work_group_copy(t, in, 100, 0); wait_group_events(1, &e);",
         {},
         Space::Global,
         {100, 4, 13, 13}},
        {"local int a[33], b[32]; local int *p = l == 0 ? a + 1 : b; if (l < 2) { *p = 1; out[l] = *p; }",
         {},
         Space::Local,
         {2, 1, 2, 1}},
    };
    for (const Sample &sample : samples) {
        SCOPED_TRACE(sample.body);
        const TraceOutcome outcome = traceOf(oneGroupOf(sample.body, 64, "constant int table[] = {1, 2, 3, 4};\n"));
        ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
        const Traffic reads = costOf(*outcome.trace, sample.model).total.of(sample.space, EventKind::Load);
        EXPECT_EQ((std::array{reads.accesses, reads.requests, reads.cost, reads.leastCost}), sample.expected);
    }
}

TEST(CostModel, AnImageHasAccessesButNoRequests)
{
    const TraceOutcome outcome = traceOf("kernel void k(read_only image2d_t in, global float4 *out) {\n"
                                         "  int l = get_global_id(0); out[l] = read_imagef(in, (int2)(l, 0)); }",
                                         "buffers.in = { type = 'float4', shape = [8, 2], fill = 1 }\n"
                                         "buffers.out = { type = 'float4', shape = [8] }\n"
                                         "launch = [{ kernel = 'k', global = [8], local = [8] }]\n");
    ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
    const Traffic reads = costOf(*outcome.trace).total.of(Space::Global, EventKind::Load);
    EXPECT_EQ(reads.accesses, 8U);
    EXPECT_EQ(reads.requests, 0U);
}

TEST(CostModel, GivesActiveLanesAndKeepsTheWorstRequestHoweverLate)
{
    const TraceOutcome outcome = traceOf(oneGroupOf("\nfor (int i = 0; i < 9; i++)\n"
                                                    "  if (l % 4 == 0)\n"
                                                    "    out[l / 4 * (i == 7 ? 8 : 1)] = i;\n",
                                                    32));
    ASSERT_TRUE(outcome.trace);
    std::map<int, LineCost> lines;
    for (const LineCost &line : costOf(*outcome.trace).lines)
        lines[userLineOf(outcome, line.line)] = line;
    EXPECT_EQ(lines[3].activeLanesPerStep(), 32);
    EXPECT_EQ(lines[4].activeLanesPerStep(), 8);

    const LineRequests requests = requestsOf(*outcome.trace, {}, std::array{lines[4].line}, Space::Global, 3);
    EXPECT_EQ(requests.count, 9U);
    ASSERT_EQ(requests.kept.size(), 4U);
    const Request &worst = requests.kept.at(requests.worst);
    EXPECT_EQ(worst.number, 7U);
    EXPECT_EQ(worst.cost, 8U);
    ASSERT_EQ(worst.lanes.size(), 8U);
    EXPECT_EQ(worst.lanes[2].lane, 8U);
    EXPECT_EQ(worst.lanes[2].offset, 64U);
    EXPECT_EQ(worst.lanes[2].address % GpuModel::bufferAlignment, 64U);
}

QString textOfFile(const QString &name)
{
    return readTextFile(projectPath("tests/cost/nsight/"_L1 + name)).text;
}

/// In the order of the columns of counters.csv.
QString countersOf(const LineCost &cost)
{
    QStringList counts;
    for (const EventKind access : {EventKind::Load, EventKind::Store, EventKind::Atomic}) {
        const Traffic &global = cost.of(Space::Global, access);
        const Traffic &local = cost.of(Space::Local, access);
        for (const std::uint64_t count : {global.requests, global.cost, local.cost, local.excess()})
            counts << QString::number(count);
    }
    return counts.join(u',');
}

TEST(Nsight, TheModelEqualsTheCountersOfARealGpu)
{
    const QString source = textOfFile(u"patterns.cl"_s);
    std::map<int, QString> patternAt;
    const QRegularExpression start(uR"(^[A-Z_]+\((\w+),)"_s, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : start.globalMatch(source))
        patternAt[static_cast<int>(source.first(match.capturedStart()).count(u'\n')) + 1] = match.captured(1);

    std::map<QString, QString> measured;
    QStringList tables;
    for (const QString &row : textOfFile(u"counters.csv"_s).split(u'\n', Qt::SkipEmptyParts).mid(2)) {
        const QStringList cells = row.split(u',');
        measured[cells[0]] = cells.mid(4).join(u',');
        const QString fill = cells[1] == "Point"_L1  ? u"{ x = 0 }"_s
                             : cells[1] == "Body"_L1 ? u"{ speed = 0 }"_s
                                                     : u"0"_s;
        for (const auto buffer : {"in"_L1, "out"_L1})
            tables << u"[buffers.%1_%2]\ntype = '%2'\nshape = [4096]\nfill = %3"_s.arg(buffer, cells[1], fill);
        tables << u"[[launch]]\nkernel = '%1'\nglobal = ['2 * %3', %4]\nlocal = [%3, %4]\n"
                  "args = { in = 'in_%2', out = 'out_%2' }"_s.arg(cells[0], cells[1], cells[2], cells[3]);
    }
    tables.removeDuplicates();
    ASSERT_EQ(measured.size(), patternAt.size()) << "Run tools/compare-with-nsight for the patterns that are new.";

    const TraceOutcome outcome = traceOf(source.toUtf8(), tables.join(u'\n').toUtf8());
    ASSERT_TRUE(outcome.trace) << testing::PrintToString(outcome.run.findings);
    ASSERT_EQ(outcome.trace->end, TraceEnd::Complete);
    ASSERT_FALSE(outcome.trace->skipsGroups);
    std::map<QString, LineCost> modelled;
    for (const LineCost &line : costOf(*outcome.trace).lines) {
        const auto after = patternAt.upper_bound(userLineOf(outcome, line.line));
        ASSERT_NE(after, patternAt.begin());
        modelled[std::prev(after)->second] += line;
    }
    for (const auto &[pattern, counters] : measured)
        EXPECT_EQ(countersOf(modelled[pattern]), counters) << pattern.toStdString();
}

} // namespace

} // namespace clatelier
