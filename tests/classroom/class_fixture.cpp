#include "classroom/class_fixture.h"

#include <QCoreApplication>
#include <QNetworkProxy>

namespace clatelier {

void waitUntil(const std::function<bool()> &condition)
{
    QTimer tick;
    tick.start(20);
    for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !condition();) {
        if (deadline.hasExpired())
            throw std::runtime_error("waited in vain");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

Visitor::Visitor(const ClassAddress &address)
{
    QObject::connect(&socket, &QWebSocket::textMessageReceived,
                     [this](const QString &text) { messages.push_back(jsonObject(text)); });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl("ws://"_L1 + address.hostAndPort()));
    waitUntil([this] { return socket.state() == QAbstractSocket::ConnectedState; });
}

void Visitor::join(const QString &code, QChar token, const QString &name, int protocol)
{
    send(classMessage(
        "join"_L1,
        {{u"protocol"_s, protocol}, {u"code"_s, code}, {u"token"_s, QString(32, token)}, {u"name"_s, name}}));
}

std::string Visitor::answer()
{
    waitUntil([this] { return !messages.empty(); });
    const QJsonObject &first = messages.front();
    return first["why"_L1].toString(first["type"_L1].toString()).toStdString();
}

std::string Visitor::ending()
{
    waitUntil([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return messages.empty() ? std::string() : messages.back().value("why"_L1).toString().toStdString();
}

void Classroom::open(const ClassLimits &limits)
{
    server.reset();
    server = std::make_unique<ClassServer>(scratch.path(u"class"_s), QHostAddress::LocalHost, address.port, limits);
    address = server->address();
}

ClassClient &Classroom::student(const QString &name, const QByteArray &secret)
{
    ClassClient &client =
        *students.emplace_back(std::make_unique<ClassClient>(address, name, secret.isEmpty() ? name.toUtf8() : secret));
    waitUntil([&client] { return client.state() == ClassClient::State::Present; });
    return client;
}

const ClassMember &Classroom::member(const QString &name) const
{
    for (const auto &[id, each] : server->roster()) {
        if (each.name == name)
            return each;
    }
    throw std::out_of_range(name.toStdString());
}

std::string Classroom::handIn(ClassClient &client, const LiveHandIn &work)
{
    std::string receipt;
    const QObject listener;
    QObject::connect(&client, &ClassClient::handedIn, &listener, [&receipt] { receipt = "stored"; });
    QObject::connect(&client, &ClassClient::handInFailed, &listener,
                     [&receipt](const QString & /*lesson*/, const Finding &why) { receipt = idOf(why); });
    client.handIn(work);
    waitUntil([&receipt] { return !receipt.empty(); });
    return receipt;
}

Poll Classroom::pollOf(const QString &question, const QStringList &choices, int answer)
{
    return {.wordings = {{u"en"_s, {question, choices}}}, .answer = answer};
}

} // namespace clatelier
