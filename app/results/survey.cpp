#include "results/survey.h"

namespace clatelier {

namespace {

Summary summariseLeaf(const Buffer &buffer, std::size_t leaf, const std::stop_token &stop)
{
    Summary summary{.least = {0, leaf}, .greatest = {0, leaf}};
    // Two 64-bit integers can be one double.
    const auto isBelow = [&buffer, leaf](std::uint64_t first, std::uint64_t second) {
        const Number one = *buffer.value(first, leaf);
        const Number other = *buffer.value(second, leaf);
        return one.kind() == Number::Kind::Signed ? one.toSigned() < other.toSigned() : one.bits() < other.bits();
    };
    const Scalar scalar = buffer.type.leaves[leaf].scalar;
    const bool isWide = scalar == Scalar::Long || scalar == Scalar::ULong;
    // Keeps a sum of huge doubles finite. As a power of two it costs no digits.
    constexpr double shrink = 0x1p-40;
    double sum = 0;
    std::uint64_t odd = 0;
    scanCells(buffer, leaf, {0, buffer.count()}, stop, [&](std::uint64_t element, std::span<const double> values) {
        Range range = summary.range;
        double part = 0;
        for (const double value : values) {
            if (std::isfinite(value)) {
                part += value * shrink;
                if (value < range.low || (isWide && value == range.low && isBelow(element, summary.least.element))) {
                    range.low = value;
                    summary.least.element = element;
                }
                if (value > range.high ||
                    (isWide && value == range.high && isBelow(summary.greatest.element, element))) {
                    range.high = value;
                    summary.greatest.element = element;
                }
            } else {
                ++summary.counts[static_cast<std::size_t>(oddityOf(value, buffer, element, leaf))];
                if (odd++ == 0)
                    summary.firstOdd = {element, leaf};
            }
            ++element;
        }
        summary.range = range;
        sum += part;
    });
    summary.counts[0] = buffer.count() - odd;
    summary.mean = summary.counts[0] == 0 ? 0 : sum / static_cast<double>(summary.counts[0]) / shrink;
    return summary;
}

} // namespace

void Summary::include(const Summary &other)
{
    if (other.range.low < range.low)
        least = other.least;
    if (other.range.high > range.high)
        greatest = other.greatest;
    range.include(other.range);
    for (std::size_t index = 0; index < counts.size(); ++index)
        counts.at(index) += other.counts.at(index);
    if (other.counts[0] > 0)
        mean = std::lerp(mean, other.mean, static_cast<double>(other.counts[0]) / static_cast<double>(counts[0]));
    if (other.firstOdd && (!firstOdd || *other.firstOdd < *firstOdd))
        firstOdd = other.firstOdd;
}

std::vector<KeyEntry> Summary::key() const
{
    std::vector<KeyEntry> entries;
    for (const Oddity oddity : allOddities) {
        if (countOf(oddity) > 0) {
            entries.push_back({.name = Text::tr("%1: %2", "a kind of cell and how many")
                                           .args(titleOf(oddity), Text::grouped(countOf(oddity))),
                               .oddity = oddity});
        }
    }
    return entries;
}

Summary Survey::summarise(const Buffer &buffer, Span leaves, const std::stop_token &stop)
{
    Summary total;
    for (std::size_t leaf = leaves.first; leaf < leaves.end(); ++leaf) {
        // Held through the scan: a second asker is better off waiting than scanning too.
        const std::scoped_lock lock(m_mutex);
        const Key key(buffer.bytes.data(), buffer.unset.get(), buffer.count(), leaf);
        if (!m_summaries.contains(key))
            m_summaries.emplace(key, summariseLeaf(buffer, leaf, stop));
        total.include(m_summaries.at(key));
    }
    return total;
}

Range Survey::steadyRange(std::size_t index, std::size_t leaf, const std::stop_token &stop)
{
    Range range = summarise(m_outcome->buffers[index].after, {leaf, 1}, stop).range;
    for (const AnimationFrame &frame : m_outcome->frames)
        range.include(summarise(frame.buffers[index], {leaf, 1}, stop).range);
    return range;
}

} // namespace clatelier
