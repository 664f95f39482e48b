// Holds a buffer against the one that is expected, within a tolerance that scales.
#pragma once

#include "course/checker.h"

namespace clatelier {

/// The scale of one value, counted flat. It is asked only where |expected| is too small a scale to pass.
using ScaleOf = std::function<double(std::uint64_t value)>;

struct Difference
{
    Mismatch mismatch;
    /// Of the first wrong element.
    std::size_t leaf = 0;
};

/// Values that `expected` leaves unset are not compared, and integers are exact.
std::optional<Difference> compareBuffers(const Buffer &expected, const Buffer &actual, double tolerance,
                                         const ScaleOf &scaleOf = {});

/// `rule` is null for a buffer that was to keep its contents.
Finding findingOf(const Difference &difference, const LessonTask &task, const OutputRule *rule);

/// Rewords the finding of a cell that seems unwritten, and that a store has filled from an unset one.
void blameUnsetValue(Finding &finding, const Difference &difference);

/// A buffer like `model` that holds `values`. Throws a Failure for one that its type cannot hold.
Buffer bufferOf(const Buffer &model, const std::vector<Number> &values);

} // namespace clatelier
