// Reads a buffer's cells in bulk, and puts single ones into words.
#pragma once

#include "charts/marks.h"
#include "experiment/buffer.h"
#include "findings/finding.h"

#include <cmath>
#include <stop_token>

namespace clatelier {

/// Neighbouring indices.
struct Span
{
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    [[nodiscard]] std::uint64_t end() const { return first + count; }
    /// The index at a fraction of the way along.
    [[nodiscard]] std::uint64_t at(double fraction) const;
    /// The part that starts at the fraction `from` and is `length` times as long, kept among `total` indices.
    [[nodiscard]] Span zoomed(double from, double length, std::uint64_t total) const;
    bool operator==(const Span &) const = default;
};

inline constexpr std::size_t cellsPerChunk = 2048;

/// Calls `visit(firstElement, values)` for one chunk of `cells` after another. Throws Stopped.
template <typename Visit>
void scanCells(const Buffer &buffer, std::size_t leaf, Span cells, const std::stop_token &stop, Visit visit)
{
    std::vector<double> chunk(std::min<std::uint64_t>(cells.count, cellsPerChunk));
    for (std::uint64_t first = cells.first; first < cells.end(); first += chunk.size()) {
        if (stop.stop_requested())
            throw Stopped();
        const std::span<double> values(chunk.data(), std::min<std::uint64_t>(chunk.size(), cells.end() - first));
        buffer.readReals(first, leaf, values);
        visit(first, std::span<const double>(values));
    }
}

/// `value` is what readReals() gave for the cell.
inline Oddity oddityOf(double value, const Buffer &buffer, std::uint64_t element, std::size_t leaf)
{
    if (std::isnan(value))
        return buffer.isSet(element, leaf) ? Oddity::NotANumber : Oddity::Unwritten;
    if (std::isinf(value))
        return value > 0 ? Oddity::PlusInfinity : Oddity::MinusInfinity;
    return Oddity::None;
}

double realAt(const Buffer &buffer, std::uint64_t element, std::size_t leaf);
Oddity oddityAt(const Buffer &buffer, std::uint64_t element, std::size_t leaf);
/// Exact, with the locale's decimal sign; or the oddity's title.
QString cellText(const Buffer &buffer, std::uint64_t element, std::size_t leaf);
/// Such as "out[7] = 1.5".
Text describeCell(const Buffer &buffer, std::uint64_t element, std::size_t leaf);
/// Such as "bodies.pos.x".
QString fieldName(const Buffer &buffer, std::size_t leaf);
/// 1 to 3. Trailing sizes of 1 do not count.
std::size_t rankOf(const Buffer &buffer);

} // namespace clatelier
