#include "classroom/front_door.h"

#include "classroom/class_messages.h"
#include "classroom/web_page.h"

#include <QNetworkProxy>
#include <QWebSocket>

namespace clatelier {

namespace {

constexpr qint64 longestRequest = 8192;
/// What the system holds for a slow reader is old news by the time it is read, so it is kept short.
constexpr int sendBufferBytes = 64 << 10;
/// Each ping is answered, also for one who never reads the answers.
constexpr qint64 largestBacklog = qint64{8} << 20;

QByteArray headerIn(const QByteArrayList &lines, const QByteArray &name)
{
    for (const QByteArray &line : lines) {
        if (line.toLower().startsWith(name + ':'))
            return line.mid(name.size() + 1).trimmed().toLower();
    }
    return {};
}

void respond(QTcpSocket *socket, const QByteArray &status, const WebFile &file = {})
{
    socket->write("HTTP/1.1 " + status + "\r\nContent-Type: " + file.type +
                  "; charset=utf-8\r\nContent-Length: " + QByteArray::number(file.bytes.size()) +
                  "\r\nContent-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
                  "connect-src 'self' ws:; form-action 'none'; frame-ancestors 'none'\r\n"
                  "X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n" +
                  file.bytes);
    socket->disconnectFromHost();
}

} // namespace

FrontDoor::FrontDoor(std::size_t mostWaiting, std::chrono::milliseconds patience)
    : m_mostWaiting(mostWaiting), m_patience(patience)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    // A whole class comes back at once after a restart.
    m_listener.setListenBacklogSize(1024);
    connect(&m_listener, &QTcpServer::pendingConnectionAvailable, this, [this] {
        while (m_listener.hasPendingConnections())
            takeConnection(m_listener.nextPendingConnection());
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (m_upgrader.hasPendingConnections())
            takeWebSocket(m_upgrader.nextPendingConnection());
    });
}

quint16 FrontDoor::open(const QHostAddress &address, quint16 port)
{
    if (!m_listener.listen(address, port) && !m_listener.listen(address, 0)) {
        throw Failure(badInput("cannot-listen", Text::tr("No class can be served at %1.").args(address.toString()),
                               Text::tr("Choose another network."))
                          .quoting(m_listener.errorString()));
    }
    return m_listener.serverPort();
}

void FrontDoor::takeConnection(QTcpSocket *socket)
{
    socket->setReadBufferSize(longestRequest);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, sendBufferBytes);
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readRequest(socket); });
    m_waiting.push_back({socket, QDeadlineTimer(m_patience)});
    sendAwayLoiterers();
}

void FrontDoor::sendAwayLoiterers()
{
    std::erase_if(m_waiting, [](const Visitor &visitor) {
        return !visitor.socket || visitor.socket->state() == QAbstractSocket::UnconnectedState;
    });
    // The oldest gives way, or a few idle connections would keep everyone out.
    while (m_waiting.size() > m_mostWaiting || (!m_waiting.empty() && m_waiting.front().deadline.hasExpired())) {
        QTcpSocket *socket = m_waiting.front().socket;
        m_waiting.pop_front();
        socket->abort();
    }
    // Qt stops accepting when the process runs out of files.
    if (m_listener.isListening())
        m_listener.resumeAccepting();
}

void FrontDoor::readRequest(QTcpSocket *socket)
{
    const QByteArray request = socket->peek(longestRequest);
    const qsizetype end = request.indexOf("\r\n\r\n");
    if (end < 0 && request.size() < longestRequest)
        return;
    socket->disconnect(this);
    const QByteArrayList lines = request.left(end).split('\n');
    const QByteArrayList words = lines.constFirst().split(' ');
    if (end < 0 || words.size() != 3 || words[0] != "GET") {
        respond(socket, "400 Bad Request");
    } else if (headerIn(lines, "upgrade") != "websocket") {
        const std::optional<WebFile> file = webFileAt(words[1].split('?').constFirst());
        respond(socket, file ? "200 OK" : "404 Not Found", file.value_or(WebFile()));
    } else if (const QByteArray origin = headerIn(lines, "origin");
               !origin.isEmpty() && origin != "http://" + headerIn(lines, "host")) {
        // Another site's page, in the browser of someone on this network.
        respond(socket, "403 Forbidden");
    } else {
        socket->setReadBufferSize(largestStudentMessage + longestRequest);
        const auto limitBacklog = [socket] {
            if (socket->bytesToWrite() > largestBacklog)
                socket->abort();
        };
        connect(socket, &QTcpSocket::readyRead, socket, limitBacklog, Qt::QueuedConnection);
        m_upgrader.handleConnection(socket);
    }
}

void FrontDoor::takeWebSocket(QWebSocket *socket)
{
    // One that has ended during its handshake will never say so.
    if (socket->state() != QAbstractSocket::ConnectedState) {
        socket->deleteLater();
        return;
    }
    connect(socket, &QWebSocket::disconnected, socket, &QObject::deleteLater);
    socket->setMaxAllowedIncomingFrameSize(largestJoinMessage);
    socket->setMaxAllowedIncomingMessageSize(largestJoinMessage);
    Q_EMIT arrived(socket);
}

void FrontDoor::admit(const QWebSocket *socket)
{
    std::erase_if(m_waiting, [socket](const Visitor &visitor) {
        return visitor.socket && visitor.socket->peerPort() == socket->peerPort() &&
               visitor.socket->peerAddress() == socket->peerAddress();
    });
}

} // namespace clatelier
