// Whether a folder can take more, asked before slow work and after a tool has failed without saying why.
#pragma once

#include <cstdint>
#include <string>
#include <system_error>

namespace clatelier {

/// What a compiler needs for a small program, with some to spare.
inline constexpr std::uint64_t roomForABuild = std::uint64_t{1} << 20U;

/// Tries to reserve `bytes` there, so that a quota counts as a full disk does. Nothing if that works.
std::error_code whyNoRoomIn(const std::string &folder, std::uint64_t bytes = roomForABuild);

} // namespace clatelier
