// The one port of a class. It answers requests for the web page, turns the others into WebSockets, and sends away
// whoever has not been admitted in time.
#pragma once

#include <QDeadlineTimer>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocketServer>

#include <deque>

class QWebSocket;

namespace clatelier {

class FrontDoor : public QObject
{
    Q_OBJECT

public:
    FrontDoor(std::size_t mostWaiting, std::chrono::milliseconds patience);

    /// Takes any free port where `port` is taken, and returns the one that it has. Throws a Failure.
    quint16 open(const QHostAddress &address, quint16 port);
    void close() { m_listener.close(); }
    /// It has given the class code.
    void admit(const QWebSocket *socket);
    /// To be called now and then.
    void sendAwayLoiterers();

Q_SIGNALS:
    /// It deletes itself when it is closed.
    void arrived(QWebSocket *socket);

private:
    struct Visitor
    {
        QPointer<QTcpSocket> socket;
        QDeadlineTimer deadline;
    };

    void takeConnection(QTcpSocket *socket);
    void readRequest(QTcpSocket *socket);
    void takeWebSocket(QWebSocket *socket);

    std::size_t m_mostWaiting;
    std::chrono::milliseconds m_patience;
    /// The oldest first.
    std::deque<Visitor> m_waiting;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace clatelier
