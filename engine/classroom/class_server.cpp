#include "classroom/class_server.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QWebSocket>

namespace clatelier {

namespace {

/// Past this, a reader gets nothing until it has read on, and then only the latest.
constexpr qint64 backlogOfSlowReader = 32 << 10;
constexpr double costOfLargeRequest = 5;
constexpr double charactersPerCost = 16 << 10;
constexpr qsizetype shortestToken = 32;

QString digestOfToken(const QString &token)
{
    return QString::fromLatin1(QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

ClassServer::ClassServer(const QString &folder, const QHostAddress &network, std::optional<quint16> port,
                         const ClassLimits &limits)
    : m_folder(folder),
      m_limits(limits),
      m_allGuesses(limits.guessesOfAll),
      m_door(limits.waiting, limits.timeToJoin),
      m_store(folder, limits.store)
{
    m_store.setAddress(network.toString(), m_door.open(network, port.value_or(m_store.record().address.port)));
    const ClassRecord &record = m_store.record();
    m_address = record.address;
    m_poll = record.poll;
    m_lesson = record.lesson;
    m_handIns = m_store.handIns();
    for (const auto &[id, student] : record.students)
        m_roster[id] = {.name = student.name, .messages = Allowance(limits.messages)};
    m_disk.setMaxThreadCount(1);
    showTasks({{BoardPart::Pack, QString::fromLatin1(m_store.pack().toBase64())}});
    connect(&m_door, &FrontDoor::arrived, this, &ClassServer::takeArrival);
    connect(&m_heart, &QTimer::timeout, this, &ClassServer::beat);
    m_heart.start(limits.heartbeat);
}

ClassServer::~ClassServer()
{
    m_disk.waitForDone();
    for (const auto &[socket, connection] : std::exchange(m_connections, {})) {
        socket->disconnect(this);
        socket->abort();
    }
}

void ClassServer::takeArrival(QWebSocket *socket)
{
    m_connections[socket] = {.silence = QDeadlineTimer(m_limits.silence)};
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this, socket](const QString &text) { read(socket, text); });
    connect(socket, &QWebSocket::binaryMessageReceived, this, [this, socket] { refuse(socket, Refusal::Malformed); });
    connect(socket, &QWebSocket::disconnected, this, [this, socket] { forget(socket); });
    connect(socket, &QWebSocket::bytesWritten, this, [this, socket] { catchUp(socket, m_connections.at(socket)); });
    connect(socket, &QWebSocket::pong, this,
            [this, socket] { m_connections.at(socket).silence = QDeadlineTimer(m_limits.silence); });
}

void ClassServer::read(QWebSocket *socket, const QString &text)
{
    const QString id = m_connections.at(socket).member;
    if (id.isEmpty()) {
        join(socket, jsonObject(text));
        return;
    }
    ClassMember &member = m_roster.at(id);
    const QJsonObject message = jsonObject(text);
    const bool isHandIn = message["type"_L1] == "hand-in"_L1 && !member.isBrowser();
    if (!member.messages.take((isHandIn ? costOfLargeRequest : 1) +
                              (static_cast<double>(text.size()) / charactersPerCost)))
        refuse(socket, Refusal::TooFast);
    else if (isHandIn)
        takeHandIn(id, message);
    else if (message["type"_L1] == "report"_L1)
        takeReport(member, message);
    else
        refuse(socket, Refusal::Malformed);
}

std::optional<Refusal> ClassServer::checkCode(const QString &code, const QString &peer, bool isKnown)
{
    const bool isRight = plainClassCode(code) == m_address.code;
    // One who was here before is not kept out by a neighbour's guesses.
    if (isRight && isKnown)
        return std::nullopt;
    if (!m_allGuesses.has(1))
        return Refusal::TooManyGuesses;
    Allowance &guesses = m_guesses.try_emplace(peer, m_limits.guessesOfAddress).first->second;
    // The right code is refused too, or the answer would tell it from the wrong ones.
    if (!guesses.has(1))
        return Refusal::TooManyGuesses;
    if (isRight)
        return std::nullopt;
    guesses.take(1);
    m_allGuesses.take(1);
    return Refusal::WrongCode;
}

void ClassServer::join(QWebSocket *socket, const QJsonObject &message)
{
    const QString token = message["token"_L1].toString();
    const QString id = digestOfToken(token);
    const bool isJoin = message["type"_L1] == "join"_L1;
    std::optional<Refusal> refusal;
    if (isJoin && message["protocol"_L1] != classProtocol)
        refusal = Refusal::OtherVersion;
    else if (!isJoin || token.size() < shortestToken)
        refusal = Refusal::Malformed;
    else
        refusal = checkCode(message["code"_L1].toString(), socket->peerAddress().toString(), m_roster.contains(id));
    if (!refusal && socketOf(id) == nullptr && presentCount(m_roster) >= m_limits.present)
        refusal = Refusal::Full;
    if (!refusal && m_roster.contains(id) && !m_roster.at(id).messages.take(costOfLargeRequest))
        refusal = Refusal::TooFast;
    if (refusal) {
        refuse(socket, *refusal);
        return;
    }
    if (QWebSocket *earlier = socketOf(id))
        refuse(earlier, Refusal::Replaced);
    if (m_roster.size() >= m_limits.members)
        std::erase_if(m_roster, [](const auto &each) { return !each.second.isPresent; });
    ClassMember &member = m_roster.try_emplace(id, ClassMember{.messages = Allowance(m_limits.messages)}).first->second;
    member.name = plainStudentName(message["name"_L1].toString());
    member.isPresent = true;
    m_door.admit(socket);
    if (!member.isBrowser()) {
        socket->setMaxAllowedIncomingFrameSize(largestStudentMessage);
        socket->setMaxAllowedIncomingMessageSize(largestStudentMessage);
    }
    Connection &connection = m_connections.at(socket);
    connection.member = id;
    socket->sendTextMessage(classMessage("welcome"_L1));
    catchUp(socket, connection);
    Q_EMIT changed();
}

void ClassServer::takeReport(ClassMember &member, const QJsonObject &message)
{
    StudentReport report = StudentReport::fromJson(message);
    if (member.isBrowser())
        report = {.poll = report.poll, .choice = report.choice};
    if (report.isHandUp && !member.report.isHandUp)
        member.handNumber = ++m_hands;
    if (std::exchange(member.report, report) != report)
        Q_EMIT changed();
}

void ClassServer::takeHandIn(const QString &member, const QJsonObject &message)
{
    const LiveHandIn handIn = LiveHandIn::fromJson(message);
    const QJsonObject number = {{u"number"_s, message["number"_L1].toInteger()}};
    try {
        handIn.check();
    } catch (const Failure &) {
        refuse(socketOf(member), Refusal::Malformed);
        return;
    }
    m_disk.start([this, member, name = m_roster.at(member).name, handIn, number] {
        try {
            const StoredHandIn stored = m_store.store(member, name, handIn);
            QMetaObject::invokeMethod(this, [this, stored, number] {
                tell(stored.student, classMessage("stored"_L1, number));
                noteStored(stored);
            });
        } catch (const Failure &failure) {
            QMetaObject::invokeMethod(this, [this, member, number, finding = failure.finding()] {
                tell(member, classMessage("not-stored"_L1, number));
                Q_EMIT failed(finding);
            });
        }
    });
}

void ClassServer::noteStored(const StoredHandIn &stored)
{
    const auto earlier = std::ranges::find_if(m_handIns, [&stored](const StoredHandIn &each) {
        return each.student == stored.student && each.lesson == stored.lesson;
    });
    if (earlier == m_handIns.end())
        m_handIns.push_back(stored);
    else
        *earlier = stored;
    Q_EMIT changed();
}

void ClassServer::refuse(QWebSocket *socket, Refusal refusal)
{
    forget(socket);
    socket->sendTextMessage(classMessage("refused"_L1, {{u"why"_s, nameOf(refusal)}}));
    socket->close();
    // One who does not read would keep it open.
    QTimer::singleShot(std::chrono::seconds(2), socket, &QWebSocket::abort);
}

void ClassServer::forget(QWebSocket *socket)
{
    socket->disconnect(this);
    const QString member = m_connections.at(socket).member;
    m_connections.erase(socket);
    if (!member.isEmpty()) {
        m_roster.at(member).isPresent = false;
        Q_EMIT changed();
    }
}

QWebSocket *ClassServer::socketOf(const QString &member) const
{
    const auto found =
        std::ranges::find_if(m_connections, [&member](const auto &each) { return each.second.member == member; });
    return found == m_connections.end() ? nullptr : found->first;
}

void ClassServer::tell(const QString &member, const QString &message)
{
    if (QWebSocket *socket = socketOf(member))
        socket->sendTextMessage(message);
}

void ClassServer::catchUp(QWebSocket *socket, Connection &connection)
{
    if (connection.member.isEmpty() || connection.revision == m_board.revision() ||
        socket->bytesToWrite() > backlogOfSlowReader)
        return;
    const bool isBrowser = m_roster.at(connection.member).isBrowser();
    const std::uint64_t known = std::exchange(connection.revision, m_board.revision());
    const auto [update, isNew] = m_updates.try_emplace({known, isBrowser});
    if (isNew) {
        if (const QJsonObject parts = m_board.changesSince(known, isBrowser); !parts.isEmpty())
            update->second = classMessage("board"_L1, {{u"parts"_s, parts}});
    }
    if (!update->second.isEmpty())
        socket->sendTextMessage(update->second);
}

qint64 ClassServer::longestBacklog() const
{
    qint64 longest = 0;
    for (const auto &[socket, connection] : m_connections)
        longest = std::max(longest, socket->bytesToWrite());
    return longest;
}

void ClassServer::show(const BoardTexts &texts)
{
    if (!m_board.change(texts))
        return;
    m_updates.clear();
    for (auto &[socket, connection] : m_connections)
        catchUp(socket, connection);
}

void ClassServer::store(const std::function<void()> &work)
{
    m_disk.start([this, work] {
        try {
            work();
        } catch (const Failure &failure) {
            QMetaObject::invokeMethod(this, [this, finding = failure.finding()] { Q_EMIT failed(finding); });
        }
    });
}

void ClassServer::showTasks(BoardTexts others)
{
    Poll shown = m_poll;
    if (shown.isOpen())
        shown.answer = -1;
    others[BoardPart::Poll] = shown.toText();
    others[BoardPart::Lesson] = m_lesson.toText();
    show(others);
    store([this, sent = m_lesson, asked = m_poll] { m_store.setTasks(sent, asked); });
    Q_EMIT changed();
}

void ClassServer::sendLesson(const SentLesson &lesson, const QByteArray &pack)
{
    if (pack.size() > largestSentPack)
        throw Failure(tooLargeToShow(largestSentPack));
    m_lesson = lesson;
    store([this, pack] { m_store.setPack(pack); });
    showTasks({{BoardPart::Pack, QString::fromLatin1(pack.toBase64())}});
}

void ClassServer::openPoll(Poll poll)
{
    poll.id = QString::number(QRandomGenerator::system()->generate64(), 36);
    poll.counts.clear();
    if (poll.wordingIn({}).question.trimmed().isEmpty() || !Poll::fromText(poll.toText()).isOpen()) {
        throw Failure(
            badInput("bad-poll", Text::tr("A poll needs a question and from 2 to %1 choices.").args(mostPollChoices)));
    }
    // Throws for one that is too long, with room for its counts.
    Board().change({{BoardPart::Poll, poll.toText() + QString(100, u' ')}});
    m_poll = std::move(poll);
    showTasks();
}

void ClassServer::closePoll()
{
    m_poll.counts = votesOn(m_poll, m_roster);
    showTasks();
}

void ClassServer::removePoll()
{
    m_poll = {};
    showTasks();
}

void ClassServer::lowerHand(const QString &member)
{
    if (!m_roster.contains(member))
        return;
    m_roster.at(member).report.isHandUp = false;
    tell(member, classMessage("lower-hand"_L1));
    Q_EMIT changed();
}

void ClassServer::end()
{
    m_door.close();
    // Those whose hand-in is on its way to the disk are told how it went.
    m_disk.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    while (!m_connections.empty())
        refuse(m_connections.begin()->first, Refusal::Ended);
}

void ClassServer::beat()
{
    m_door.sendAwayLoiterers();
    std::erase_if(m_guesses, [](const auto &each) { return each.second.isWhole(); });
    std::vector<QWebSocket *> silent;
    const QString message = classMessage("beat"_L1);
    for (const auto &[socket, connection] : m_connections) {
        if (connection.silence.hasExpired()) {
            silent.push_back(socket);
        } else if (!connection.member.isEmpty() && socket->bytesToWrite() <= backlogOfSlowReader) {
            // A page's script does not see pings, and its browser answers them even while the script sleeps.
            socket->sendTextMessage(message);
            socket->ping();
        }
    }
    for (QWebSocket *socket : silent) {
        forget(socket);
        socket->abort();
    }
}

} // namespace clatelier
