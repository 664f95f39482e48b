// What the lecturer shows: a few texts, of which a student needs only the latest. That is why a late joiner, a dropped
// connection and a slow reader all catch up in the same way.
#pragma once

#include "findings/finding.h"

#include <QJsonObject>

#include <array>
#include <bitset>
#include <map>
#include <optional>

namespace clatelier {

/// A browser gets those up to Poll. A reader passes over any that it does not know.
enum class BoardPart : std::uint8_t {
    FileName,
    Code,
    Line,
    Poll,
    Lesson,
    Launch,
    Files,
    View,
    Runs,
    Sweep,
    Pack,
    Program,
    Timeline,
    Roofline
};

inline constexpr std::size_t boardPartCount = static_cast<std::size_t>(BoardPart::Roofline) + 1;
/// In characters.
inline constexpr qsizetype largestBoardPart = qsizetype{256} << 10;
inline constexpr qsizetype largestBoardFiles = qsizetype{1536} << 10;

/// In bytes: the pack of a lesson that is sent, and its files.
inline constexpr qsizetype largestSentPack = qsizetype{1} << 20;
inline constexpr qint64 largestSentPackUnpacked = qint64{64} << 20;

Finding tooLargeToShow(qsizetype limit);

using BoardTexts = std::map<BoardPart, QString>;

class BoardParts
{
public:
    void add(BoardPart part) { m_parts.set(static_cast<std::size_t>(part)); }
    [[nodiscard]] bool has(BoardPart part) const { return m_parts.test(static_cast<std::size_t>(part)); }
    [[nodiscard]] bool isEmpty() const { return m_parts.none(); }

private:
    std::bitset<boardPartCount> m_parts;
};

/// Replaces `dropped` UTF-16 units at `at`.
struct Splice
{
    qsizetype at = 0;
    qsizetype dropped = 0;
    QString text;
};

/// It never parts a surrogate pair.
Splice spliceBetween(const QString &before, const QString &after);

class Board
{
public:
    [[nodiscard]] const QString &operator[](BoardPart part) const { return m_texts.at(static_cast<std::size_t>(part)); }
    bool operator==(const Board &other) const { return m_texts == other.m_texts; }

    /// Counts the changes, from 1. A reader who has nothing is at 0.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    /// False if nothing is new. Throws a Failure for a text that is too long, and then nothing has changed.
    bool change(const BoardTexts &texts);
    /// Splices for a reader who is one revision behind, and whole texts for any other.
    [[nodiscard]] QJsonObject changesSince(std::uint64_t revision, bool isForBrowser) const;
    /// The reader's side. Nothing, and no change, if they do not fit.
    std::optional<BoardParts> apply(const QJsonObject &changes);

private:
    std::array<QString, boardPartCount> m_texts;
    std::array<std::uint64_t, boardPartCount> m_changedAt{};
    std::array<Splice, boardPartCount> m_lastSplices;
    std::uint64_t m_revision = 1;
};

} // namespace clatelier
