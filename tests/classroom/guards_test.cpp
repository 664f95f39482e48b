// What the lecturer's program turns away.
#include "classroom/class_fixture.h"

#include <QNetworkProxy>

namespace clatelier {

namespace {

/// All that comes back until the connection is closed.
QByteArray answerTo(const ClassAddress &address, const QByteArray &request)
{
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(address.host, address.port);
    socket.write(request);
    waitUntil([&socket] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.readAll();
}

std::string answerToJoin(const ClassAddress &address, const QString &code, QChar token, int protocol = classProtocol)
{
    Visitor visitor(address);
    visitor.join(code, token, {}, protocol);
    return visitor.answer();
}

} // namespace

TEST_F(Classroom, NothingOfTheClassIsServedWithoutItsCode)
{
    open();
    server->show({{BoardPart::Code, u"confidential"_s}, {BoardPart::Launch, u"launch"_s}});
    for (const QByteArray path : {"/", "/page.js", "/page.css"}) {
        const QByteArray answer = answerTo(address, "GET " + path + " HTTP/1.1\r\n\r\n");
        EXPECT_TRUE(answer.startsWith("HTTP/1.1 200") && answer.contains("default-src 'none'"));
        EXPECT_FALSE(answer.contains("confidential") || answer.contains(address.code.toUtf8()));
    }
    const std::initializer_list<std::pair<QByteArray, const char *>> refused = {
        {"GET /class.json HTTP/1.1\r\n\r\n", "404"},
        {"GET /../hand-ins/ HTTP/1.1\r\n\r\n", "404"},
        {"POST / HTTP/1.1\r\n\r\n", "400"},
        {"\r\n\r\n", "400"},
        {QByteArray(8192, 'x'), "400"},
        {"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nOrigin: http://b\r\n\r\n", "403"}};
    for (const auto &[request, status] : refused)
        EXPECT_EQ(answerTo(address, request).mid(9, 3).toStdString(), status) << request.left(40).toStdString();

    Visitor silent(address);
    server->show({{BoardPart::Code, u"more"_s}});
    EXPECT_EQ(answerToJoin(address, u"000000"_s, u'a'), "wrong-code");
    EXPECT_EQ(answerToJoin(address, {}, u'a'), "wrong-code");
    EXPECT_EQ(answerToJoin(address, address.code, u'a', classProtocol + 1), "other-version");
    EXPECT_TRUE(silent.messages.empty());
    silent.send(classMessage("report"_L1));
    EXPECT_EQ(silent.ending(), "malformed");
    EXPECT_TRUE(server->roster().empty());

    const ClassClient mistaken({address.host, address.port, u"000000"_s}, u"name"_s, "secret");
    waitUntil([&] { return mistaken.state() == ClassClient::State::Over; });
    EXPECT_EQ(idOf(*mistaken.trouble()), "wrong-code");

    Visitor browser(address);
    browser.join(address.code.toLower(), u'b');
    waitUntil([&] { return browser.messages.size() >= 2; });
    EXPECT_EQ(browser.messages[1].value("parts"_L1).toObject().keys().join(u' '), u"code line name poll"_s);
}

TEST_F(Classroom, GuessesAreLimitedWithoutKeepingOutThoseWhoWereThere)
{
    for (const ClassLimits &limits : {ClassLimits{.guessesOfAddress = {3, 0}}, ClassLimits{.guessesOfAll = {3, 0}}}) {
        open(limits);
        for (const QChar token : u"abcdefgh"_s)
            EXPECT_EQ(answerToJoin(address, address.code, token), "welcome");
        for (int guess = 0; guess < 3; ++guess)
            EXPECT_EQ(answerToJoin(address, u"000000"_s, u'x'), "wrong-code");
        EXPECT_EQ(answerToJoin(address, u"000000"_s, u'x'), "too-many-guesses");
        EXPECT_EQ(answerToJoin(address, address.code, u'x'), "too-many-guesses");
        EXPECT_EQ(answerToJoin(address, address.code, u'a'), "welcome");
    }
    Allowance refilling({1, 100});
    EXPECT_TRUE(refilling.take(1));
    waitUntil([&] { return refilling.isWhole(); });
    EXPECT_FALSE(refilling.take(2));
}

TEST_F(Classroom, OnlyTheLecturerBroadcastsAndMessagesAreLimited)
{
    open({.messages = {20, 0}});
    server->show({{BoardPart::Code, u"mine"_s}});
    char16_t token = u'a';
    const auto endingAfter = [&](const QString &message, int times = 1, const QString &name = u"name"_s) {
        Visitor visitor(address);
        visitor.join(address.code, QChar(token++), name);
        EXPECT_EQ(visitor.answer(), "welcome");
        for (int sent = 0; sent < times; ++sent)
            visitor.send(message);
        return visitor.ending();
    };
    const auto handInOf = [](const LiveHandIn &work) { return classMessage("hand-in"_L1, work.toJson()); };
    EXPECT_EQ(endingAfter(uR"({"type":"board","parts":{"code":"theirs"}})"_s), "malformed");
    EXPECT_EQ(endingAfter(QString(5000, u'[')), "malformed");
    EXPECT_EQ(endingAfter(handInOf({u"../other/a"_s, {{u"cl"_s, u"x"_s}}})), "malformed");
    EXPECT_EQ(endingAfter(handInOf({u"a"_s, {{u"sh"_s, u"x"_s}}})), "malformed");
    EXPECT_EQ(endingAfter(handInOf({u"a"_s, {{u"cl"_s, QString(largestHandIn + 1, u'x')}}})), "malformed");
    EXPECT_EQ(endingAfter(handInOf({u"a"_s, {{u"cl"_s, u"x"_s}}}), 1, {}), "malformed");
    EXPECT_EQ(endingAfter(classMessage("report"_L1), 21), "too-fast");
    // Reconnecting does not fill the allowance.
    EXPECT_EQ(answerToJoin(address, address.code, QChar(token - 1)), "too-fast");
    EXPECT_EQ(endingAfter(QString(largestStudentMessage + 1, u' ')), "");

    Visitor stranger(address);
    stranger.send(QString(largestJoinMessage + 1, u' '));
    EXPECT_EQ(stranger.ending(), "");
    EXPECT_EQ(stranger.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);

    const ClassClient &honest = student(u"honest"_s);
    waitUntil([&] { return honest.board()[BoardPart::Code] == "mine"_L1; });
    EXPECT_TRUE(server->handIns().empty());
    EXPECT_EQ(presentCount(server->roster()), 1);
}

TEST_F(Classroom, RoomIsLimitedAndIdleConnectionsGiveWay)
{
    open({.present = 2, .waiting = 2, .timeToJoin = std::chrono::hours(1)});
    Visitor oldest(address);
    const Visitor idle(address);
    const ClassClient &first = student(u"first"_s);
    EXPECT_EQ(oldest.ending(), "");
    student(u"second"_s);
    EXPECT_EQ(answerToJoin(address, address.code, u'a'), "class-full");
    student(u"first"_s);
    waitUntil([&] { return first.state() == ClassClient::State::Over; });
    EXPECT_EQ(idOf(*first.trouble()), "replaced");
    EXPECT_EQ(presentCount(server->roster()), 2);

    open({.timeToJoin = std::chrono::milliseconds(50), .heartbeat = std::chrono::milliseconds(20)});
    EXPECT_EQ(answerTo(address, "GET /"), QByteArray());

    // Its port stays this test's own, and answers nothing.
    QTcpServer mute;
    mute.listen(QHostAddress::LocalHost);
    const ClassClient lost({address.host, mute.serverPort(), address.code}, u"lost"_s, "s",
                           std::chrono::milliseconds(50));
    waitUntil([&] { return lost.state() == ClassClient::State::Over; });
    EXPECT_EQ(idOf(*lost.trouble()), "no-class");
    const ClassServer beside(scratch.path(u"other"_s), QHostAddress::LocalHost, mute.serverPort());
    EXPECT_NE(beside.address().port, mute.serverPort());
}

} // namespace clatelier
