// The three questions that the speed lab asks of a kernel, and the units of the answer.
#pragma once

#include <cstdint>

namespace clatelier {

enum class SpeedMode : std::uint8_t { Sweep, BreakEven, Roofline };

/// Nanoseconds, GB/s and GFLOP/s.
enum class SpeedMeasure : std::uint8_t { Time, Bandwidth, Arithmetic };

} // namespace clatelier
