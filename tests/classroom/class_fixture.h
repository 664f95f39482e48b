// A class on loopback, with students who keep to the protocol and visitors who need not.
#pragma once

#include "classroom/class_client.h"
#include "classroom/class_server.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QWebSocket>

namespace clatelier {

/// Runs the event loop until it holds, and throws if that takes a minute.
void waitUntil(const std::function<bool()> &condition);

/// Sends whatever it is told to.
class Visitor
{
public:
    explicit Visitor(const ClassAddress &address);

    void send(const QString &text) { socket.sendTextMessage(text); }
    /// Without a name it is a browser.
    void join(const QString &code, QChar token, const QString &name = {}, int protocol = classProtocol);
    /// Waits for the first message: "welcome", or the reason of the refusal.
    std::string answer();
    /// Waits until it is closed: the reason of the refusal, or nothing.
    std::string ending();

    std::vector<QJsonObject> messages;
    QWebSocket socket;
};

class Classroom : public testing::Test
{
protected:
    /// Replaces the one that runs, on the same port.
    void open(const ClassLimits &limits = {});
    /// Waits until they are present. The secret is the name, unless it is given.
    ClassClient &student(const QString &name, const QByteArray &secret = {});
    [[nodiscard]] const ClassMember &member(const QString &name) const;
    /// Waits for the receipt: "stored", or the id of the finding.
    static std::string handIn(ClassClient &client, const LiveHandIn &work);
    static Poll pollOf(const QString &question, const QStringList &choices, int answer = -1);

    Scratch scratch;
    ClassAddress address{.port = 0};
    std::unique_ptr<ClassServer> server;
    std::vector<std::unique_ptr<ClassClient>> students;
};

} // namespace clatelier
