// The messages of a live class, each a JSON object with a "type". docs/reference/live-class.md lists them.
#pragma once

#include "findings/finding.h"

#include <QJsonObject>

#include <map>

namespace clatelier {

inline constexpr int classProtocol = 1;

/// In bytes.
inline constexpr qsizetype largestJoinMessage = 2048;
inline constexpr qsizetype largestStudentMessage = qsizetype{400} << 10;
inline constexpr qsizetype largestHandIn = qsizetype{64} << 10;

inline constexpr qsizetype longestStudentName = 60;
inline constexpr qsizetype mostReportedFindings = 8;

QString jsonText(const QJsonObject &object);
/// Empty for anything but an object.
QJsonObject jsonObject(const QString &text);
QString classMessage(QLatin1StringView type, QJsonObject fields = {});

/// Why the lecturer's program closes a connection, or does not take a hand-in.
enum class Refusal : std::uint8_t {
    Malformed,
    OtherVersion,
    WrongCode,
    TooManyGuesses,
    Full,
    TooFast,
    Replaced,
    Ended,
    NotStored,
};

QLatin1StringView nameOf(Refusal refusal);
/// An unknown name counts as Malformed.
Refusal refusalNamed(const QString &name);
/// Its id is the refusal's name.
Finding findingOf(Refusal refusal);
/// It may be over a moment later.
bool isPassing(Refusal refusal);

/// On one line, without invisible characters, and cut to length.
QString plainStudentName(const QString &name);

struct Poll
{
    struct Wording
    {
        QString question;
        QStringList choices;
    };

    /// Empty while there is no poll.
    QString id;
    /// By the code of the language. Each has the same number of choices.
    std::map<QString, Wording> wordings;
    /// These two reach the students only once it is closed. -1 where no choice is the right one.
    int answer = -1;
    std::vector<int> counts;

    [[nodiscard]] bool isOpen() const { return !id.isEmpty() && counts.empty(); }
    /// Falls back to English, and then to any.
    [[nodiscard]] Wording wordingIn(const QString &language) const;
    [[nodiscard]] QString toText() const;
    /// No poll for a text that holds none.
    static Poll fromText(const QString &text);
};

inline constexpr qsizetype mostPollChoices = 8;

struct SentLesson
{
    /// Empty while none is sent.
    QString id;
    QString course;
    /// For those who do not have it: in the lecturer's language, and by the code of others.
    QString title;
    std::map<QString, QString> titles;
    /// Every Clatelier has it, whichever course borrows it.
    bool isBuiltIn = false;

    [[nodiscard]] QString titleIn(const QString &language) const;
    [[nodiscard]] QString toText() const;
    static SentLesson fromText(const QString &text);
};

/// All that a student tells of themselves. It is sent whole, and again after each reconnection.
struct StudentReport
{
    bool isHandUp = false;
    QString poll;
    int choice = -1;
    /// The id of the lesson that was sent, once it is passed.
    QString passed;
    /// What their code has now, each as "kind/id".
    QStringList findings;

    [[nodiscard]] QJsonObject toJson() const;
    /// Leaves out whatever is malformed.
    static StudentReport fromJson(const QJsonObject &object);
    bool operator==(const StudentReport &) const = default;
};

struct LiveHandIn
{
    QString lesson;
    /// By ending: "cl", "c", "cpp" or "py". A host program may come with its kernel.
    std::map<QString, QString> sources;

    /// Throws a Failure for one that cannot be handed in.
    void check() const;
    [[nodiscard]] QJsonObject toJson() const;
    static LiveHandIn fromJson(const QJsonObject &object);
};

const QStringList &handInEndings();

} // namespace clatelier
