// The size of the work-groups of a simulated launch that gives none.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

namespace clatelier {

/// As a GPU's driver would choose: the largest that divides the range, and of those the most square.
inline std::vector<std::uint64_t> usualGroupOf(std::vector<std::uint64_t> global)
{
    constexpr std::uint64_t usualSize = 64;
    const std::size_t dimensions = global.size();
    global.resize(3, 1);
    using Sides = std::array<std::uint64_t, 3>;
    Sides best = {1, 1, 1};
    const auto rank = [](const Sides &group) {
        return std::tuple(group[0] * group[1] * group[2], -std::ranges::max(group), group);
    };
    for (std::uint64_t x = 1; x <= usualSize; ++x) {
        for (std::uint64_t y = 1; x * y <= usualSize; ++y) {
            for (std::uint64_t z = 1; x * y * z <= usualSize; ++z) {
                if (global[0] % x == 0 && global[1] % y == 0 && global[2] % z == 0 && rank({x, y, z}) > rank(best))
                    best = {x, y, z};
            }
        }
    }
    return {best.begin(), best.begin() + static_cast<std::ptrdiff_t>(dimensions)};
}

} // namespace clatelier
