// The lecturer's side of a live class. No message changes the board: only the calls here do.
#pragma once

#include "classroom/board.h"
#include "classroom/class_store.h"
#include "classroom/front_door.h"
#include "classroom/roster.h"

#include <QThreadPool>
#include <QTimer>

namespace clatelier {

struct ClassLimits
{
    /// These two keep within the 1024 files that a process may usually have open.
    int present = 600;
    std::size_t waiting = 320;
    /// With those who have gone.
    std::size_t members = 2000;
    /// Wrong codes. A whole class may sit behind one address, and all of it may try the code of last week.
    Pace guessesOfAddress{600, 2};
    Pace guessesOfAll{2000, 10};
    /// A message counts 1, and 1 more for each 16 KiB; joining and a hand-in count 5.
    Pace messages{100, 10};
    std::chrono::milliseconds timeToJoin{10'000};
    std::chrono::milliseconds heartbeat{5000};
    std::chrono::milliseconds silence{60'000};
    StoreLimits store;
};

class ClassServer : public QObject
{
    Q_OBJECT

public:
    /// Begins or resumes the class in `folder`. Without a `port` it tries the one that the class had; it takes any
    /// where that is taken. Throws a Failure.
    ClassServer(const QString &folder, const QHostAddress &network, std::optional<quint16> port = {},
                const ClassLimits &limits = {});
    ClassServer(const ClassServer &) = delete;
    ClassServer &operator=(const ClassServer &) = delete;
    /// Without end(), the students keep trying to come back.
    ~ClassServer() override;

    [[nodiscard]] const ClassAddress &address() const { return m_address; }
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] const Board &board() const { return m_board; }
    [[nodiscard]] const Roster &roster() const { return m_roster; }
    [[nodiscard]] const Poll &poll() const { return m_poll; }
    [[nodiscard]] const SentLesson &lesson() const { return m_lesson; }
    /// In the order in which each first came.
    [[nodiscard]] const std::vector<StoredHandIn> &handIns() const { return m_handIns; }
    /// The most bytes that wait for any one student.
    [[nodiscard]] qint64 longestBacklog() const;

    /// Throws a Failure for a text that is too long.
    void show(const BoardTexts &texts);
    /// `pack` holds it, for those who lack it. Throws a Failure for one that is too large, and then nothing is sent.
    void sendLesson(const SentLesson &lesson, const QByteArray &pack = {});
    /// It gets an id of its own. Throws a Failure for one without a question, or with too few or too many choices.
    void openPoll(Poll poll);
    /// Tells everyone the votes and the answer.
    void closePoll();
    void removePoll();
    void lowerHand(const QString &member);
    void end();

Q_SIGNALS:
    /// The roster, the poll, the lesson or the hand-ins.
    void changed();
    /// Something could not be stored.
    void failed(const clatelier::Finding &finding);

private:
    struct Connection
    {
        /// Empty until it is admitted.
        QString member;
        std::uint64_t revision = 0;
        QDeadlineTimer silence;
    };

    void takeArrival(QWebSocket *socket);
    void read(QWebSocket *socket, const QString &text);
    void join(QWebSocket *socket, const QJsonObject &message);
    [[nodiscard]] std::optional<Refusal> checkCode(const QString &code, const QString &peer, bool isKnown);
    void takeReport(ClassMember &member, const QJsonObject &message);
    void takeHandIn(const QString &member, const QJsonObject &message);
    void noteStored(const StoredHandIn &stored);
    void refuse(QWebSocket *socket, Refusal refusal);
    void forget(QWebSocket *socket);
    void tell(const QString &member, const QString &message);
    [[nodiscard]] QWebSocket *socketOf(const QString &member) const;
    void catchUp(QWebSocket *socket, Connection &connection);
    void showTasks(BoardTexts others = {});
    /// Does `work` in m_disk, and tells if that fails.
    void store(const std::function<void()> &work);
    void beat();

    QString m_folder;
    ClassLimits m_limits;
    ClassAddress m_address;
    Board m_board;
    /// For the present revision, by the reader's revision and by whether it is a browser.
    std::map<std::pair<std::uint64_t, bool>, QString> m_updates;
    Roster m_roster;
    std::uint64_t m_hands = 0;
    Poll m_poll;
    SentLesson m_lesson;
    std::vector<StoredHandIn> m_handIns;
    std::map<QString, Allowance> m_guesses;
    Allowance m_allGuesses;
    std::map<QWebSocket *, Connection> m_connections;
    FrontDoor m_door;
    QTimer m_heart;
    /// Once the class is open, it is used in m_disk alone.
    ClassStore m_store;
    QThreadPool m_disk;
};

} // namespace clatelier
