// A student's side of a live class. It comes back by itself after a lost connection, and sends again what was not
// acknowledged.
#pragma once

#include "classroom/board.h"
#include "classroom/class_address.h"
#include "classroom/class_messages.h"

#include <QTimer>

#include <deque>

class QWebSocket;

namespace clatelier {

QByteArray newStudentSecret();

class ClassClient : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Joining, Present, Returning, Over };

    /// The same `secret` makes the same student. The lecturer gets a token made from it, which is of no use in a class
    /// with another code. A connection counts as lost after `silence`.
    ClassClient(ClassAddress address, const QString &name, const QByteArray &secret,
                std::chrono::milliseconds silence = std::chrono::seconds(30));
    ClassClient(const ClassClient &) = delete;
    ClassClient &operator=(const ClassClient &) = delete;
    ~ClassClient() override;

    [[nodiscard]] const ClassAddress &address() const { return m_address; }
    [[nodiscard]] State state() const { return m_state; }
    /// Why it is over, or why the last try failed. Nothing while present.
    [[nodiscard]] const std::optional<Finding> &trouble() const { return m_trouble; }
    [[nodiscard]] const Board &board() const { return m_board; }
    [[nodiscard]] const StudentReport &report() const { return m_report; }
    /// Some hand-in has not been acknowledged.
    [[nodiscard]] bool isHandingIn() const { return !m_handIns.empty(); }

    void setReport(const StudentReport &report);
    /// Throws a Failure for one that cannot be handed in. Otherwise handedIn() or handInFailed() follows.
    void handIn(const LiveHandIn &handIn);
    /// Drops the connection, as a bad network would.
    void reconnect() { retry(std::nullopt); }

Q_SIGNALS:
    void stateChanged();
    void boardChanged(clatelier::BoardParts parts);
    void handLowered();
    /// It is on the lecturer's disk.
    void handedIn(const QString &lesson);
    void handInFailed(const QString &lesson, const clatelier::Finding &why);

private:
    void dial();
    void hangUp();
    void read(const QJsonObject &message);
    void takeReceipt(bool isStored);
    void lose();
    void retry(const std::optional<Finding> &why);
    void giveUp(const Finding &why);
    void setState(State state, const std::optional<Finding> &trouble);
    void sendReport();
    void sendNextHandIn();

    ClassAddress m_address;
    QString m_greeting;
    std::chrono::milliseconds m_silence;
    QWebSocket *m_socket = nullptr;
    State m_state = State::Joining;
    std::optional<Finding> m_trouble;
    int m_failedTries = 0;
    Board m_board;
    StudentReport m_report;
    StudentReport m_sentReport;
    /// Only the first is on its way, under m_handInNumber.
    std::deque<LiveHandIn> m_handIns;
    qint64 m_handInNumber = 0;
    QTimer m_redial;
    QTimer m_watchdog;
    QTimer m_reportPause;
};

} // namespace clatelier
