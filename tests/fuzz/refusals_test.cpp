// The kinds of input that once crashed a parser or the code behind it, each with the answer that it must get.
#include "classroom/front_door.h"
#include "fuzz/seeds.h"
#include "fuzz/targets.h"
#include "host/capture_reader.h"
#include "port/port_messages.h"
#include "runtime/reply_checks.h"
#include "source/explain.h"
#include "support/findings.h"
#include "trace/cost_model.h"
#include "trace/pointee.h"
#include "trace/trace_check.h"

#include <QCoreApplication>
#include <QEvent>
#include <QNetworkProxy>
#include <QWebSocket>

namespace clatelier {

namespace {

using testing::ElementsAre;

/// Of the ChannelError that `work` throws; empty if it throws none.
std::string complaintOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const ChannelError &error) {
        EXPECT_EQ(error.cause(), ChannelError::Cause::Garbled);
        return error.what();
    }
    return {};
}

Recording recorded(const QByteArray &body)
{
    const QByteArray bytes = recordingOf(body);
    return decodeRecording(Blob::copyOf(bytes.data(), bytes.size()));
}

TEST(DamagedRecordings, AreRefusedWithThePartThatMakesNoSense)
{
    const Recording sound = recorded("KERNEL\n if (l == 0) out[i] = in[i];\n}");
    checkRecording(sound, fuzzedJob().request);
    const std::vector<TraceEvent> &events = sound.trace.events;
    const auto store = std::ranges::find(events, 1U, &TraceEvent::region) - events.begin();
    const auto branch = std::ranges::find(events, EventKind::Branch, &TraceEvent::kind) - events.begin();
    const std::uint32_t source = events.at(store).firstSource;
    const std::size_t pointee = events.front().firstValue + (2 * events.front().size);
    ASSERT_TRUE(pointeeOf(sound.trace, 0));

    const auto expectRefused = [&sound](const std::string &part, const std::function<void(Recording &)> &damage) {
        Recording recording = sound;
        damage(recording);
        EXPECT_EQ(complaintOf([&] { checkRecording(recording, fuzzedJob().request); }),
                  "the recording has an impossible " + part);
    };
    expectRefused("end", [](Recording &it) { it.trace.end = std::bit_cast<TraceEnd>(std::uint8_t{9}); });
    expectRefused("site", [](Recording &it) { it.trace.functions.clear(); });
    expectRefused("site", [&](Recording &it) { it.trace.events[store].site = events[branch].site; });
    expectRefused("variable", [](Recording &it) { it.trace.variables.back().type.size = UINT64_MAX; });
    expectRefused("variable", [](Recording &it) { it.trace.variables.front().initial = {1}; });
    expectRefused("buffer", [](Recording &it) { it = {}; });
    expectRefused("buffer", [](Recording &it) { it.trace.variables.front().bytes = 4; });
    expectRefused("region", [](Recording &it) { it.trace.regions.back().variable = 1000; });
    expectRefused("region", [](Recording &it) { it.trace.regions.back().owner = 4; });
    expectRefused("launch", [](Recording &it) { it.trace.launches.front().launch = 1; });
    expectRefused("launch", [](Recording &it) { it.trace.launches.front().global[0] = 0; });
    expectRefused("launch", [](Recording &it) { it.trace.launches.front().bindings.front().region = 3; });
    expectRefused("group", [](Recording &it) { ++it.trace.groups.back().endEvent; });
    expectRefused("group", [](Recording &it) { it.trace.groups.back().id[0] = 2; });
    expectRefused("work-item", [](Recording &it) { it.trace.items.front().group = 1; });
    expectRefused("event", [](Recording &it) { it.trace.events.front().item = 3; });
    expectRefused("event", [&](Recording &it) { it.trace.events[branch].flags = TraceEvent::ByGroup; });
    expectRefused("access", [&](Recording &it) { it.trace.events[store].offset = 30; });
    expectRefused("access", [&](Recording &it) { it.trace.events[store].mask = 0x1F; });
    expectRefused("access", [&](Recording &it) { it.trace.events[store].region = noId; });
    expectRefused("value", [](Recording &it) { it.trace.values.clear(); });
    expectRefused("pointer", [&](Recording &it) { it.trace.values[pointee + 2] = 1; });
    expectRefused("source", [&](Recording &it) { it.trace.sources[source].load = static_cast<EventId>(store); });
    expectRefused("source", [&](Recording &it) { it.trace.sources[source].to = 64; });
    expectRefused("index", [](Recording &it) { it.trace.strayIndices = {{noId}}; });
    expectRefused("remark",
                  [&](Recording &it) { it.remarks = {{Remark::Kind::Misaligned, static_cast<EventId>(branch)}}; });
    expectRefused("loop", [](Recording &it) { it.details.loopVariables = {{0, 0}}; });
    expectRefused("copy", [](Recording &it) { it.details.copies = {{1, noId}}; });
}

TEST(OddSources, CanGiveTheirLinesAnyNumber)
{
    // The digraph gets past the removal of #line.
    const QByteArray body = "KERNEL\n%:line 2000000000\nout[i] = in[i];\n}";
    const CostReport report = costOf(recorded(body).trace);
    const auto line = std::ranges::find(report.lines, 2'000'000'000U, &LineCost::line);
    ASSERT_NE(line, report.lines.end());
    EXPECT_EQ(line->of(Space::Global).accesses, 8U);
    EXPECT_TRUE(fuzzTrace(body + '\0' + recordingOf(body)));
}

TEST(DamagedMessages, AreRefusedBeforeTheyCanOverflowTheStack)
{
    const auto complaintAbout = [](const QByteArray &body) {
        return complaintOf([&body] { decodeWorkerReply({{body.begin(), body.end()}, {}}); });
    };
    EXPECT_EQ(complaintAbout(QByteArray(1'000'000, '\x81')), "the message is nested too deeply");
    EXPECT_EQ(complaintAbout(QByteArray(1'000'000, '\x7F')), "the message holds an unknown kind of value");
    // [1e300, {}], and a list of 2^64 - 2 items.
    EXPECT_EQ(complaintAbout(QByteArray::fromHex("82 fb7e37e43c8800759c a0")),
              "the message holds an unknown kind of value");
    EXPECT_EQ(complaintAbout(QByteArray::fromHex("9b fffffffffffffffe")), "the message ends too soon");
}

TEST(DamagedMessages, CannotNameWhatTheJobLacks)
{
    const auto complaintAbout = [](const WorkerReply &reply) {
        return complaintOf([&reply] { checkedReply(reply, fuzzedJob().request); });
    };
    const auto resultsWith = [](const Overrun &overrun) { return RunResults{{{}, {}, {}}, {overrun}, 0, 0, {-5}}; };
    EXPECT_EQ(complaintAbout(resultsWith({3, 0})), "an impossible overrun");
    EXPECT_EQ(complaintAbout(resultsWith({0, 1})), "an impossible overrun");
    EXPECT_EQ(complaintAbout(resultsWith({0, 0, INT64_MIN, 0})), "an impossible overrun");
    EXPECT_EQ(complaintAbout(RunResults()), "results of another job");
    EXPECT_EQ(complaintAbout(Snapshot{1}), "unknown launch");
    EXPECT_THAT(std::get<RunResults>(checkedReply(resultsWith({}), fuzzedJob().request)).launchNanoseconds,
                ElementsAre(0));
}

TEST(DamagedMessages, OfAHostProgramBringNoBuffers)
{
    const Frame frame = encodeCaptureMessage(CapturedProgram{"source"});
    const auto programsIn = [&frame](std::uint32_t blobs) {
        const std::array<std::uint32_t, 4> header = {0x54414C43, protocolVersion,
                                                     static_cast<std::uint32_t>(frame.body.size()), blobs};
        const std::array<std::uint64_t, 3> blob = {8};
        SimulatedRun run;
        QFile file(run.folder.path() + "/1.launches"_L1);
        EXPECT_TRUE(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(reinterpret_cast<const char *>(header.data()), sizeof header);
        file.write(QByteArrayView(frame.body).toByteArray());
        file.write(reinterpret_cast<const char *>(blob.data()), sizeof blob);
        CaptureReader().readInto(run);
        return run.programs.size();
    };
    EXPECT_EQ(programsIn(0), 1U);
    // Its size could as well be that of all the memory.
    EXPECT_EQ(programsIn(1), 0U);
}

TEST(DamagedMessages, OfTheSourceHelperKeepTheirWordsAndLoseTheirPlaces)
{
    const FlatSource source({u"/k.cl"_s, u"int n\n"_s});
    const SourceAnalysis analysis{{{true, {900, 901}, "odd", {{{800, 801}, "x"}}, {INT64_MAX}}}};
    const Findings findings = explain(complaintsOf(analysis), source);
    ASSERT_THAT(idsOf(findings), ElementsAre("compiler-error"));
    EXPECT_EQ(findings.front().place.line, 0);
    EXPECT_FALSE(findings.front().fix);
    EXPECT_THAT(idsOf(explain(complaintsOf({{}, {{"cuda-thread-index", {0, 1}}}}), source)),
                ElementsAre("compiler-warning"));
    EXPECT_THAT(idsOf(explain(complaintsOf({{}, {{"comma-vector", {0, 1}}}}), source)), ElementsAre("comma-vector"));
}

TEST(DamagedMessages, OfThePortHelperCannotEditOutsideTheSource)
{
    const auto complaintAbout = [](const PortReply &reply) {
        return complaintOf([&reply] { checkPortReply(reply, {"int n;"}); });
    };
    EXPECT_EQ(complaintAbout({.edits = {{{0, 6}}}}), "");
    EXPECT_EQ(complaintAbout({.edits = {{{0, 7}}}}), "a port of another source");
    EXPECT_EQ(complaintAbout({.flags = {{"cuda-no-launch", {}}}}), "a port of another source");
    EXPECT_EQ(complaintAbout({.launches = {{0}}}), "a port of another source");
}

TEST(Visitors, WhoLeaveDuringTheirHandshakeLeaveNothingBehind)
{
    FrontDoor door(8, std::chrono::minutes(1));
    const quint16 port = door.open(QHostAddress::LocalHost, 0);
    QList<QPointer<QWebSocket>> arrivals;
    QObject::connect(&door, &FrontDoor::arrived, [&arrivals](QWebSocket *socket) { arrivals.append(socket); });
    const auto turn = [](int count) {
        for (; count > 0; --count)
            QCoreApplication::processEvents();
    };
    // Each leaves a turn of the event loop later than the one before. Some have sent a frame that makes no sense.
    for (int visitor = 0; visitor < 16; ++visitor) {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, port);
        ASSERT_TRUE(socket.waitForConnected());
        socket.write(webSocketRequest + QByteArray::fromHex(visitor % 2 == 0 ? "" : "008182ffffff7f00000000"));
        socket.flush();
        turn(visitor / 2);
        socket.abort();
        turn(8);
    }
    const auto areAllGone = [&arrivals] { return std::ranges::all_of(arrivals, &QPointer<QWebSocket>::isNull); };
    for (const QDeadlineTimer patience(std::chrono::seconds(20)); !areAllGone() && !patience.hasExpired(); turn(1))
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_FALSE(arrivals.isEmpty());
    EXPECT_TRUE(areAllGone());
}

} // namespace

} // namespace clatelier
