#include "classroom/class_client.h"

#include <QMessageAuthenticationCode>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QWebSocket>

namespace clatelier {

namespace {

constexpr quint64 largestLecturerMessage = quint64{24} << 20U;
constexpr std::chrono::milliseconds timeToBeAdmitted{8000};
constexpr std::chrono::milliseconds pauseBetweenReports{250};

/// By chance, so that a class does not come back all in one instant.
std::chrono::milliseconds pauseAfter(int failedTries)
{
    const int longest = 200 << std::min(failedTries, 4);
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(longest / 4, longest));
}

} // namespace

QByteArray newStudentSecret()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex();
}

ClassClient::ClassClient(ClassAddress address, const QString &name, const QByteArray &secret,
                         std::chrono::milliseconds silence)
    : m_address(std::move(address)), m_silence(silence)
{
    if (plainStudentName(name).isEmpty())
        throw Failure(badInput("no-name", Text::tr("Type your name, so that the lecturer knows whose work it is.")));
    const QByteArray token =
        QMessageAuthenticationCode::hash(m_address.code.toUtf8(), secret, QCryptographicHash::Sha256).toHex();
    m_greeting = classMessage("join"_L1, {{u"protocol"_s, classProtocol},
                                          {u"code"_s, m_address.code},
                                          {u"token"_s, QString::fromLatin1(token)},
                                          {u"name"_s, plainStudentName(name)}});
    for (QTimer *timer : {&m_redial, &m_watchdog, &m_reportPause})
        timer->setSingleShot(true);
    connect(&m_redial, &QTimer::timeout, this, &ClassClient::dial);
    connect(&m_watchdog, &QTimer::timeout, this, &ClassClient::lose);
    connect(&m_reportPause, &QTimer::timeout, this, [this] { setReport(m_report); });
    m_redial.start(0);
}

ClassClient::~ClassClient()
{
    hangUp();
}

void ClassClient::dial()
{
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setMaxAllowedIncomingFrameSize(largestLecturerMessage);
    m_socket->setMaxAllowedIncomingMessageSize(largestLecturerMessage);
    connect(m_socket, &QWebSocket::connected, this, [this] { m_socket->sendTextMessage(m_greeting); });
    connect(m_socket, &QWebSocket::textMessageReceived, this, [this](const QString &text) { read(jsonObject(text)); });
    // Queued, since a refusal may still wait to be read, and the error's words come later.
    const auto noteLoss = [this, socket = m_socket](QAbstractSocket::SocketState socketState) {
        if (socketState == QAbstractSocket::UnconnectedState && socket == m_socket)
            lose();
    };
    connect(m_socket, &QWebSocket::stateChanged, m_socket, noteLoss, Qt::QueuedConnection);
    m_watchdog.start(std::min(timeToBeAdmitted, m_silence));
    m_socket->open(QUrl(u"ws://%1/"_s.arg(m_address.hostAndPort())));
}

void ClassClient::hangUp()
{
    m_watchdog.stop();
    m_redial.stop();
    if (QWebSocket *socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

void ClassClient::read(const QJsonObject &message)
{
    m_watchdog.start(m_silence);
    const QString type = message["type"_L1].toString();
    if (type == "board"_L1) {
        const std::optional<BoardParts> parts = m_board.apply(message["parts"_L1].toObject());
        if (!parts)
            retry(findingOf(Refusal::Malformed));
        else if (!parts->isEmpty())
            Q_EMIT boardChanged(*parts);
    } else if (type == "welcome"_L1) {
        sendReport();
        sendNextHandIn();
        setState(State::Present, std::nullopt);
    } else if (type == "beat"_L1) {
        m_failedTries = 0;
    } else if (type == "refused"_L1) {
        const Refusal refusal = refusalNamed(message["why"_L1].toString());
        isPassing(refusal) ? retry(findingOf(refusal)) : giveUp(findingOf(refusal));
    } else if (type == "lower-hand"_L1) {
        m_report.isHandUp = m_sentReport.isHandUp = false;
        Q_EMIT handLowered();
    } else if ((type == "stored"_L1 || type == "not-stored"_L1) && isHandingIn() &&
               message["number"_L1].toInteger() == m_handInNumber) {
        takeReceipt(type == "stored"_L1);
    }
}

void ClassClient::takeReceipt(bool isStored)
{
    const QString lesson = m_handIns.front().lesson;
    m_handIns.pop_front();
    sendNextHandIn();
    if (isStored)
        Q_EMIT handedIn(lesson);
    else
        Q_EMIT handInFailed(lesson, findingOf(Refusal::NotStored));
}

void ClassClient::lose()
{
    const Finding why = badInput("no-class", Text::tr("No class answers at %1.").args(m_address.hostAndPort()),
                                 Text::tr("Check the address, and that you are on the lecturer's network."));
    // A wrong address is better told at once than tried for ever.
    m_state == State::Joining ? giveUp(why) : retry(why);
}

void ClassClient::retry(const std::optional<Finding> &why)
{
    if (m_state == State::Over)
        return;
    hangUp();
    m_redial.start(pauseAfter(m_failedTries++));
    setState(m_state == State::Joining ? State::Joining : State::Returning, why);
}

void ClassClient::giveUp(const Finding &why)
{
    hangUp();
    const std::deque<LiveHandIn> lost = std::exchange(m_handIns, {});
    setState(State::Over, why);
    for (const LiveHandIn &each : lost)
        Q_EMIT handInFailed(each.lesson, why);
}

void ClassClient::setState(State state, const std::optional<Finding> &trouble)
{
    m_state = state;
    m_trouble = trouble;
    Q_EMIT stateChanged();
}

void ClassClient::setReport(const StudentReport &report)
{
    m_report = report;
    if (m_state == State::Present && m_report != m_sentReport && !m_reportPause.isActive()) {
        sendReport();
        m_reportPause.start(pauseBetweenReports);
    }
}

void ClassClient::sendReport()
{
    m_sentReport = m_report;
    m_socket->sendTextMessage(classMessage("report"_L1, m_report.toJson()));
}

void ClassClient::handIn(const LiveHandIn &handIn)
{
    handIn.check();
    if (m_state == State::Over)
        throw Failure(*m_trouble);
    m_handIns.push_back(handIn);
    if (m_state == State::Present && m_handIns.size() == 1)
        sendNextHandIn();
}

void ClassClient::sendNextHandIn()
{
    if (m_handIns.empty())
        return;
    QJsonObject fields = m_handIns.front().toJson();
    // By chance, so that the receipt for an earlier connection or window is not taken for this one's.
    fields["number"_L1] = m_handInNumber = QRandomGenerator::global()->generate();
    m_socket->sendTextMessage(classMessage("hand-in"_L1, fields));
}

} // namespace clatelier
