// What a helper process asks of the system: its channel, its end, and the driver that it loads.
#pragma once

#include "system/channel.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace clatelier {

/// Moves standard input and output aside and returns them as a channel, so that nothing that a driver or a
/// kernel prints can garble it. From then on the process ends as soon as its client has gone, whatever it is doing.
Channel adoptStandardStreams(bool shareMemory);

/// A distant helper prints this before its first frame, and its ending after the other on standard error.
inline constexpr std::string_view distantGreeting = "clatelier-worker is ready.";
inline constexpr std::string_view distantEnding = "clatelier-worker ended by ";
/// Left without a request for this long, it ends, and so frees a GPU that others wait for.
inline constexpr std::chrono::seconds distantIdleTime(60);

/// Call it first. The work goes on in a child, whose crash is then told apart from a lost link.
void becomeDistant();

/// Ends the process quietly after `time`, unless it is called again before. Zero only calls that off.
void endAfter(std::chrono::seconds time);

/// Makes allocations fail past `bytes`.
void limitMemory(std::uint64_t bytes);

/// Calls `initialiseLoader` while the ICD loader can see `library` alone. Returns why the library cannot be loaded,
/// or nothing.
std::string withOnlyDriver(const std::string &library, const std::function<void()> &initialiseLoader);

/// The address of `symbol` in `library`, which stays loaded. Throws std::runtime_error.
void *loadSymbol(const std::string &library, const char *symbol);

} // namespace clatelier
