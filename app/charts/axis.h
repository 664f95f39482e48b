// A range of values, and an axis with round ticks along one.
#pragma once

#include "findings/text.h"

#include <algorithm>
#include <limits>

namespace clatelier {

/// Empty until it includes a value.
struct Range
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return low > high; }
    void include(const Range &other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
    void include(double value) { include({value, value}); }
    /// Unlike the width, it cannot overflow.
    [[nodiscard]] double halfWidth() const { return (high / 2) - (low / 2); }
    /// 0 at `low` and 1 at `high`. The range must have a width.
    [[nodiscard]] double fractionOf(double value) const { return ((value / 2) - (low / 2)) / halfWidth(); }
    [[nodiscard]] double at(double fraction) const;
    /// Wider at each end by a fraction of its width. The result always has a width.
    [[nodiscard]] Range padded(double fraction) const;
};

struct Axis
{
    enum class Scale : std::uint8_t {
        Real,
        Whole,
        /// Nanoseconds.
        Time,
        /// The decimal logarithm of nanoseconds.
        LogTime,
        /// The decimal logarithm of a number.
        Log,
    };

    struct Tick
    {
        double value = 0;
        QString label;
    };

    Range range{0, 1};
    Scale scale = Scale::Real;
    Text title;
    /// If given, these label the values 0, 1, 2 and so on.
    std::vector<Text> names;

    /// Rising, and about `most` at most.
    [[nodiscard]] std::vector<Tick> ticks(int most) const;
};

/// With the digits that tell it from a number `step` away.
Text realToStep(double value, double step);

} // namespace clatelier
