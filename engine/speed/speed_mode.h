// The three questions that the speed lab asks of a kernel.
#pragma once

#include <cstdint>

namespace clatelier {

enum class SpeedMode : std::uint8_t { Sweep, BreakEven, Roofline };

} // namespace clatelier
