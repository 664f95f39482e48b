// The signs for cells that hold no ordinary number, and the key above a figure.
#pragma once

#include "findings/text.h"
#include "ui/theme.h"

#include <QList>
#include <QPointF>

#include <optional>

class QPainter;

namespace clatelier {

/// Where several share a pixel, the later one shows.
enum class Oddity : std::uint8_t { None, Unwritten, MinusInfinity, PlusInfinity, NotANumber };

inline constexpr std::array allOddities = {Oddity::NotANumber, Oddity::PlusInfinity, Oddity::MinusInfinity,
                                           Oddity::Unwritten};

/// How far apart marks stand, in pixels.
inline constexpr double markPitch = 14;

Text titleOf(Oddity oddity);
const Tint &tintOf(Oddity oddity, const Theme &theme = Theme::current());
/// Each oddity has a shape of its own, so that colour is never the only cue.
void drawMarks(QPainter &painter, Oddity oddity, const QList<QPointF> &centres);

struct KeyEntry
{
    Text name;
    /// An index into the theme's series.
    std::optional<std::size_t> colour;
    Oddity oddity = Oddity::None;
};

QColor seriesColour(std::size_t index);
/// Draws the entries from the top left corner in as many rows as they need, and returns the height taken.
double drawKey(QPainter &painter, const std::vector<KeyEntry> &entries, double width);

} // namespace clatelier
