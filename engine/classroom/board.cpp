#include "classroom/board.h"

#include <QJsonArray>

namespace clatelier {

namespace {

constexpr std::array<QLatin1StringView, boardPartCount> partNames = {
    "name"_L1, "code"_L1, "line"_L1,  "poll"_L1, "lesson"_L1,  "launch"_L1,   "files"_L1,
    "view"_L1, "runs"_L1, "sweep"_L1, "pack"_L1, "program"_L1, "timeline"_L1, "roofline"_L1};

qsizetype limitOfPart(BoardPart part)
{
    return part == BoardPart::Files || part == BoardPart::Pack ? largestBoardFiles : largestBoardPart;
}

} // namespace

Finding tooLargeToShow(qsizetype limit)
{
    return badInput("too-large-to-show", Text::tr("This is too large to show to the class. The limit is %1.")
                                             .args(Text::bytes(static_cast<std::uint64_t>(limit))));
}

Splice spliceBetween(const QString &before, const QString &after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    const qsizetype room = std::min(before.size(), after.size()) - head;
    qsizetype tail = std::mismatch(before.rbegin(), before.rbegin() + room, after.rbegin()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {head, before.size() - head - tail, after.mid(head, after.size() - head - tail)};
}

bool Board::change(const BoardTexts &texts)
{
    for (const auto &[part, text] : texts) {
        if (text.size() > limitOfPart(part))
            throw Failure(tooLargeToShow(limitOfPart(part)));
    }
    const std::uint64_t next = m_revision + 1;
    for (const auto &[part, text] : texts) {
        const auto index = static_cast<std::size_t>(part);
        if (text == m_texts.at(index))
            continue;
        m_lastSplices.at(index) = spliceBetween(m_texts.at(index), text);
        m_texts.at(index) = text;
        m_changedAt.at(index) = m_revision = next;
    }
    return m_revision == next;
}

QJsonObject Board::changesSince(std::uint64_t revision, bool isForBrowser) const
{
    QJsonObject changes;
    const std::size_t count = isForBrowser ? static_cast<std::size_t>(BoardPart::Poll) + 1 : boardPartCount;
    for (std::size_t index = 0; index < count; ++index) {
        if (revision != 0 && m_changedAt.at(index) <= revision)
            continue;
        if (const Splice &splice = m_lastSplices.at(index); revision != 0 && revision + 1 == m_revision)
            changes[partNames.at(index)] = QJsonArray{splice.at, splice.dropped, splice.text};
        else
            changes[partNames.at(index)] = m_texts.at(index);
    }
    return changes;
}

std::optional<BoardParts> Board::apply(const QJsonObject &changes)
{
    std::array<QString, boardPartCount> texts = m_texts;
    BoardParts changed;
    for (std::size_t index = 0; index < boardPartCount; ++index) {
        const QJsonValue change = changes[partNames.at(index)];
        QString &text = texts.at(index);
        if (change.isUndefined())
            continue;
        if (change.isString()) {
            text = change.toString();
        } else {
            const qint64 at = change[0].toInteger(-1);
            const qint64 dropped = change[1].toInteger(-1);
            if (at < 0 || at > text.size() || dropped < 0 || dropped > text.size() - at || !change[2].isString())
                return std::nullopt;
            text.replace(at, dropped, change[2].toString());
        }
        if (text.size() > limitOfPart(static_cast<BoardPart>(index)))
            return std::nullopt;
        if (text != m_texts.at(index))
            changed.add(static_cast<BoardPart>(index));
    }
    m_texts = std::move(texts);
    return changed;
}

} // namespace clatelier
