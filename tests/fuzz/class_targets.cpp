// The live class: a real server on loopback, the board as a student reads it, and their files.
#include "classroom/checkpoints.h"
#include "classroom/class_server.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_timeline.h"
#include "fuzz/targets.h"

#include <QCoreApplication>
#include <QDir>
#include <QNetworkProxy>

namespace clatelier {

namespace {

/// One for each input, so that none of its work on the disk outlasts that.
std::unique_ptr<ClassServer> freshServer()
{
    QDir(fuzzPath(u"class"_s)).removeRecursively();
    writeFuzzFile(u"class/class.json"_s, R"({"format": 1, "code": ")" + QByteArray(fuzzedClassCode.data()) + "\"}");
    auto server = std::make_unique<ClassServer>(fuzzPath(u"class"_s), QHostAddress::LocalHost, 0);
    server->show({{BoardPart::Code, u"kernel void k() {}"_s}});
    server->openPoll({.wordings = {{u"en"_s, {u"Which?"_s, {u"a"_s, u"b"_s}}}}});
    return server;
}

/// Loopback delivers at once, so a few turns of the event loop finish all that has been sent.
void letServerWork()
{
    for (int turn = 0; turn < 4; ++turn)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Sends them one after another on one connection, and gives all that came back.
QByteArray talkTo(const ClassServer &server, const QByteArrayList &pieces)
{
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, server.address().port);
    require(socket.waitForConnected(), "the server goes on listening");
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    for (const QByteArray &piece : pieces) {
        if (socket.state() != QAbstractSocket::ConnectedState)
            break;
        socket.write(piece);
        socket.flush();
        letServerWork();
    }
    const QByteArray answer = socket.readAll();
    socket.abort();
    letServerWork();
    return answer;
}

/// With a mask of zeros.
QByteArray textFrameOf(const QByteArray &text)
{
    const auto size = static_cast<std::uint16_t>(text.size());
    QByteArray frame = "\x81";
    if (size < 126)
        frame += static_cast<char>(0x80U | size);
    else
        frame.append('\xFE').append(static_cast<char>(size >> 8U)).append(static_cast<char>(size));
    return frame + QByteArray(4, '\0') + text.left(size);
}

} // namespace

bool fuzzClassRequest(const QByteArray &input)
{
    const auto [first, second] = halvesOf(input);
    const QByteArray answer = talkTo(*freshServer(), {first, second});
    return answer.startsWith("HTTP/1.1 200") || answer.startsWith("HTTP/1.1 101");
}

bool fuzzStudentMessages(const QByteArray &input)
{
    QByteArrayList pieces = {webSocketRequest};
    for (const QByteArray &line : input.split('\n').mid(0, 8))
        pieces.append(textFrameOf(line));
    const std::unique_ptr<ClassServer> server = freshServer();
    const bool isWelcome = talkTo(*server, pieces).contains("welcome");
    votesOn(server->poll(), server->roster());
    return isWelcome;
}

bool fuzzBoardMessages(const QByteArray &input)
{
    Board board;
    for (const QByteArray &line : input.split('\n')) {
        if (!board.apply(jsonObject(QString::fromUtf8(line)).value("parts"_L1).toObject()))
            return false;
    }
    std::ignore = Poll::fromText(board[BoardPart::Poll]).wordingIn(u"de"_s);
    SentLesson::fromText(board[BoardPart::Lesson]);
    const QString folder = fuzzPath(u"scene"_s);
    require(unpackScene(ClassScene::on(board), folder).startsWith(folder + u'/'), "a scene stays in its folder");
    return !board[BoardPart::Code].isEmpty();
}

bool fuzzSharedRuns(const QByteArray &input)
{
    const RooflineFacts facts = parseRoofline(QString::fromUtf8(input));
    const QString again = formatRuns(facts.runs);
    require(formatRuns(parseRuns(again)) == again, "timings stay the same when they are sent on");
    formatRoofline(facts);
    return !facts.runs.empty();
}

bool fuzzSharedTimeline(const QByteArray &input)
{
    const SharedTimeline timeline = parseTimeline(QString::fromUtf8(input), fuzzPath(u"scene"_s));
    const TimelineSubject &subject = timeline.subject;
    if (!subject.observation)
        return false;
    for (int call = 0; call < std::ssize(subject.observation->calls); ++call) {
        std::ignore = subject.markOf(subject.itemOfCall(call));
        std::ignore = subject.nameOf(subject.call(call).created);
    }
    for (int command = 0; command < std::ssize(subject.observation->commands); ++command) {
        const CommandTimes times = subject.timesOf(command);
        require(std::ranges::is_sorted(std::array{times.queued, times.submitted, times.started, times.ended}),
                "a command's times rise");
        std::ignore = subject.markOf(subject.itemOfCommand(command));
        std::ignore = subject.nameOfQueue(subject.command(command).queue);
    }
    return !formatTimeline(timeline).isEmpty();
}

bool fuzzCheckpoints(const QByteArray &input)
{
    const Checkpoints checkpoints = readCheckpoints(writeFuzzFile(u"in.checkpoints"_s, input));
    try {
        require(readCheckpoints(writeFuzzFile(u"in.checkpoints"_s, formatCheckpoints(checkpoints))) == checkpoints,
                "checkpoints stay the same when they are saved");
    } catch (const Failure &) {
        require(false, "checkpoints open again when they are saved");
    }
    return true;
}

bool fuzzClassRecord(const QByteArray &input)
{
    writeFuzzFile(u"stored/class.json"_s, input);
    const ClassRecord record = readClassRecord(fuzzPath(u"stored"_s));
    parseClassAddress(record.address.link(), {});
    return true;
}

} // namespace clatelier
