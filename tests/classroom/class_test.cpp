// A class as it is meant to go: following, catching up, polls and reports.
#include "classroom/class_fixture.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace clatelier {

using testing::ElementsAre;

TEST(Board, ReadersAtAnyRevisionArriveAtTheSameTexts)
{
    QRandomGenerator chance(1);
    const QStringList pieces = {u"a"_s, u"aa"_s, u"\n"_s, u"é"_s, u"😀"_s, u"😁"_s, u"🈀"_s, u"\""_s};
    Board board;
    std::array<std::pair<Board, std::uint64_t>, 3> readers{};
    QStringList typed;
    for (int edit = 0; edit < 600; ++edit) {
        const qsizetype at = chance.bounded(typed.size() + 1);
        typed.remove(at, std::min<qsizetype>(chance.bounded(2), typed.size() - at));
        typed.insert(at, chance.bounded(3), pieces.at(chance.bounded(pieces.size())));
        const QString splice = spliceBetween(board[BoardPart::Code], typed.join(QString())).text;
        ASSERT_TRUE(splice.isValidUtf16());
        ASSERT_LE(splice.size(), 4);
        board.change({{BoardPart::Code, typed.join(QString())}, {BoardPart::Line, QString::number(edit / 7)}});
        for (std::size_t index = 0; index < readers.size(); ++index) {
            auto &[copy, revision] = readers.at(index);
            if (chance.bounded(static_cast<int>(index) + 1) != 0)
                continue;
            ASSERT_TRUE(copy.apply(jsonObject(jsonText(board.changesSince(revision, false)))));
            revision = board.revision();
            ASSERT_TRUE(copy == board) << edit;
        }
    }

    Board reader;
    for (const char *bad : {R"({"name":"x","code":[1,0,"x"]})", R"({"code":[0,1,""]})", R"({"code":[-1,0,""]})",
                            R"({"code":[0,0]})", R"({"code":7})"})
        EXPECT_FALSE(reader.apply(jsonObject(QString::fromLatin1(bad)))) << bad;
    EXPECT_EQ(idOf(failureOf([&] {
                  reader.change(
                      {{BoardPart::FileName, u"k"_s}, {BoardPart::Code, QString(largestBoardPart + 1, u'x')}});
              })),
              "too-large-to-show");
    EXPECT_TRUE(reader == Board());
}

TEST(ClassAddress, IsReadAsPeopleTypeIt)
{
    EXPECT_EQ(parseClassAddress(u" 10.0.0.7 "_s, u"ac3-7k m"_s).link(), u"http://10.0.0.7:8737/#AC37KM"_s);
    EXPECT_EQ(parseClassAddress(u"http://hall.example:81/#AC37KM"_s, {}).link(), u"http://hall.example:81/#AC37KM"_s);
    for (const QString &bad : {QString(), u"10.0.0.7:99999"_s, u"two words"_s})
        EXPECT_EQ(idOf(failureOf([&] { parseClassAddress(bad, u"AC37KM"_s); })), "bad-class-address");
    EXPECT_EQ(idOf(failureOf([] { parseClassAddress(u"10.0.0.7"_s, u"AC37K"_s); })), "bad-class-code");
    EXPECT_EQ(idOf(failureOf([] { ClassClient({}, u" \u200B "_s, "secret"); })), "no-name");
    EXPECT_NE(newClassCode(), newClassCode());
}

TEST_F(Classroom, LateJoinersAndDroppedConnectionsCatchUp)
{
    open();
    ClassClient &early = student(u"early"_s);
    ClassClient &dropped = student(u"dropped"_s);
    QString code;
    for (int edit = 0; edit < 50; ++edit) {
        code.insert(code.size() / 2, QString::number(edit));
        server->show({{BoardPart::Code, code}, {BoardPart::View, QString::number(edit)}});
        if (edit == 20)
            dropped.reconnect();
        waitUntil([&] { return early.board() == server->board(); });
    }
    const ClassClient &late = student(u"late"_s);
    waitUntil([&] { return late.board() == server->board() && dropped.board() == server->board(); });
    EXPECT_EQ(late.board()[BoardPart::Code], code);
    EXPECT_EQ(server->roster().size(), 3);

    server->end();
    waitUntil([&] { return late.state() == ClassClient::State::Over; });
    EXPECT_EQ(idOf(*late.trouble()), "class-ended");
}

TEST_F(Classroom, OneWhoStopsReadingHoldsUpNobodyAndThenGetsTheLatest)
{
    open();
    const ClassClient &quick = student(u"quick"_s);
    Visitor slow(address);
    slow.join(address.code, u's', u"slow"_s);
    ASSERT_EQ(slow.answer(), "welcome");
    // Qt reads for as long as its buffer has room.
    auto *wire = slow.socket.findChild<QTcpSocket *>();
    wire->setReadBufferSize(1);
    wire->blockSignals(true);
    constexpr int edits = 150;
    constexpr qsizetype size = 50'000;
    for (int edit = 0; edit < edits; ++edit) {
        server->show({{BoardPart::Code, QString(size, QChar(u'a' + (edit % 26))) + QString::number(edit)}});
        waitUntil([&] { return quick.board() == server->board(); });
        ASSERT_LT(server->longestBacklog(), 2 * size);
    }
    wire->blockSignals(false);
    wire->setReadBufferSize(0);
    Board board;
    std::size_t applied = 0;
    waitUntil([&] {
        for (; applied < slow.messages.size(); ++applied)
            EXPECT_TRUE(board.apply(slow.messages[applied].value("parts"_L1).toObject()));
        return board == server->board();
    });
    EXPECT_LT(applied, edits / 2);
}

TEST_F(Classroom, VotesCountOnceAndTheAnswerWaitsForTheClose)
{
    open();
    ClassClient &first = student(u"first"_s);
    ClassClient &second = student(u"second"_s);
    for (const Poll &bad :
         {pollOf(u" "_s, {u"a"_s, u"b"_s}), pollOf(u"?"_s, {u"a"_s}), pollOf(u"?"_s, QStringList(9, u"a"_s))})
        EXPECT_EQ(idOf(failureOf([&] { server->openPoll(bad); })), "bad-poll");
    server->openPoll(pollOf(u"Who?"_s, {u"a"_s, u"b"_s, u"c"_s}, 2));
    const auto seen = [&] { return Poll::fromText(first.board()[BoardPart::Poll]); };
    const auto votes = [&] { return votesOn(server->poll(), server->roster()); };
    waitUntil([&] { return seen().isOpen(); });
    EXPECT_EQ(seen().answer, -1);
    EXPECT_EQ(seen().wordingIn(u"sk"_s).question, u"Who?"_s);

    first.setReport({.poll = seen().id, .choice = 0});
    first.setReport({.poll = seen().id, .choice = 2});
    second.setReport({.poll = seen().id, .choice = 3});
    waitUntil([&] { return member(u"first"_s).report.choice == 2 && member(u"second"_s).report.choice == 3; });
    EXPECT_THAT(votes(), ElementsAre(0, 0, 1));

    server->closePoll();
    second.setReport({.poll = seen().id, .choice = 1});
    waitUntil([&] { return !seen().isOpen() && member(u"second"_s).report.choice == 1; });
    EXPECT_THAT(seen().counts, ElementsAre(0, 0, 1));
    EXPECT_THAT(votes(), ElementsAre(0, 0, 1));
    EXPECT_EQ(seen().answer, 2);

    server->openPoll(pollOf(u"Again?"_s, {u"a"_s, u"b"_s}));
    EXPECT_THAT(votes(), ElementsAre(0, 0));
}

TEST_F(Classroom, ALessonsPackReachesLateJoinersAlsoAfterARestart)
{
    open();
    const QByteArray pack(largestSentPack, '\xfe');
    server->sendLesson({u"own"_s, u"course"_s}, pack);
    EXPECT_EQ(idOf(failureOf([&] { server->sendLesson({u"other"_s}, pack + 'x'); })), "too-large-to-show");
    open();
    const Board &board = student(u"late"_s).board();
    waitUntil([&] { return !board[BoardPart::Lesson].isEmpty(); });
    EXPECT_EQ(SentLesson::fromText(board[BoardPart::Lesson]).id, u"own"_s);
    EXPECT_TRUE(QByteArray::fromBase64(board[BoardPart::Pack].toLatin1()) == pack);
    server->sendLesson({u"barriers"_s});
    waitUntil([&] { return board[BoardPart::Pack].isEmpty(); });
    open();
    EXPECT_EQ(server->board()[BoardPart::Pack], QString());

    // Which is how a reader of an earlier version takes the parts that came later.
    Board older;
    EXPECT_TRUE(older.apply({{u"code"_s, u"x"_s}, {u"unheard-of"_s, QJsonArray{5, 5, u"y"_s}}}).has_value());
    EXPECT_EQ(older[BoardPart::Code], u"x"_s);
}

TEST_F(Classroom, HandsPassesAndFindingsOutlastARestart)
{
    open();
    server->sendLesson({u"barriers"_s, u"course"_s, u"Barriers"_s});
    server->openPoll(pollOf(u"Who?"_s, {u"a"_s, u"b"_s}, 1));
    ClassClient &first = student(u"first"_s);
    ClassClient &second = student(u"second"_s);
    second.setReport({.isHandUp = true, .findings = {u"data-race/race"_s, u"data-race/race"_s, u"<b>/x"_s}});
    waitUntil([&] { return raisedHands(server->roster()).size() == 1; });
    first.setReport({true, server->poll().id, 1, u"barriers"_s, {u"crash/crash"_s, u"data-race/race"_s}});
    waitUntil([&] { return raisedHands(server->roster()).size() == 2; });
    const QString longestWaiting = raisedHands(server->roster()).constFirst();
    EXPECT_EQ(server->roster().at(longestWaiting).name, u"second"_s);
    server->lowerHand(longestWaiting);
    waitUntil([&] { return !second.report().isHandUp; });

    const ClassAddress before = address;
    open();
    ASSERT_EQ(address.link(), before.link());
    waitUntil([&] {
        return presentCount(server->roster()) == 2 && !member(u"first"_s).report.passed.isEmpty() &&
               !member(u"second"_s).report.findings.isEmpty();
    });
    EXPECT_EQ(server->lesson().id, member(u"first"_s).report.passed);
    EXPECT_EQ(raisedHands(server->roster()).size(), 1);
    EXPECT_EQ(server->poll().answer, 1);
    EXPECT_THAT(votesOn(server->poll(), server->roster()), ElementsAre(0, 1));
    EXPECT_THAT(commonestFindings(server->roster()),
                ElementsAre(FindingCount{u"data-race/race"_s, 2}, FindingCount{u"crash/crash"_s, 1}));
}

TEST_F(Classroom, SilenceCountsAsALostConnectionOnBothSides)
{
    using std::chrono::milliseconds;
    open({.heartbeat = std::chrono::hours(1)});
    const ClassClient impatient(address, u"impatient"_s, "secret", milliseconds(1500));
    waitUntil([&] { return impatient.state() == ClassClient::State::Returning; });
    EXPECT_EQ(idOf(*impatient.trouble()), "no-class");

    open({.heartbeat = milliseconds(50), .silence = milliseconds(1000)});
    Visitor deaf(address);
    deaf.join(address.code, u'd', u"deaf"_s);
    ASSERT_EQ(deaf.answer(), "welcome");
    deaf.socket.findChild<QTcpSocket *>()->blockSignals(true);
    waitUntil([&] { return !member(u"deaf"_s).isPresent; });
}

} // namespace clatelier
