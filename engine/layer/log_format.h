// The file in which the layer records one process. It is mapped, so what it holds outlives a crash or a kill.
#pragma once

#include "layer/functions.h"

#include <csignal>

namespace clatelier {

// What the runner tells the layer, in the environment.
/// The folder for the logs. Without it nothing is recorded.
inline constexpr const char *logFolderVariable = "CLATELIER_LAYER_LOGS";
inline constexpr const char *keepContentsVariable = "CLATELIER_LAYER_CONTENTS";
inline constexpr const char *platformVariable = "CLATELIER_LAYER_PLATFORM";
inline constexpr const char *deviceVariable = "CLATELIER_LAYER_DEVICE";
inline constexpr const char *noDoublesVariable = "CLATELIER_LAYER_NO_DOUBLES";

/// Has a program note where it is, and end. LLVM, which drivers load, takes over most other signals.
inline constexpr int whereAreYouSignal = SIGVTALRM;

inline constexpr std::size_t logCapacity = std::size_t{48} << 20U;
inline constexpr std::size_t logCapacityWithContents = std::size_t{384} << 20U;
inline constexpr std::size_t largestContents = std::size_t{16} << 20U;

/// Where a record begins in its log. 0 is none.
using RecordId = std::uint32_t;

/// The frames that lie in the program's own file, innermost first.
struct NativeStack
{
    std::uint32_t depth = 0;
    /// A library stands between the innermost of them and OpenCL.
    std::uint32_t isIndirect = 0;
    /// Each lies within its call instruction, as the file's debug information counts.
    std::array<std::uint32_t, 24> addresses = {};
};

struct LogHeader
{
    /// May pass the capacity.
    std::uint64_t used = 0;
    std::uint32_t isCutOff = 0;
    /// What ended the process, in which thread, and where that was.
    std::int32_t signal = 0;
    std::uint64_t signalThread = 0;
    NativeStack signalStack;
    /// The name of the program's file, without its folder.
    std::array<char, 64> program = {};
};

/// Below `Call`, a kind is the index of an argument, and the record holds what that points to.
enum class RecordKind : std::uint32_t { // NOLINT(performance-enum-size): fills the head
    /// A CallRecord and its arguments.
    Call = 16,
    NativeFrames,
    /// For each frame, innermost first: its line, a space, its file and a zero.
    PythonFrames,
    // The others say more about a call.
    Source,
    BuildLog,
    DeviceName,
    /// A QueueFacts.
    Queue,
    /// A MemoryFacts.
    Memory,
    /// A handle and a name, for each kernel that the call made.
    Kernel,
    /// A Completion.
    Completed,
    Contents,
    /// A hash of all that a transfer moved.
    Digest,
    /// The host memory of a non-blocking upload differed at the start of the call with this RecordId.
    HostMemoryChanged,
    /// A query said that its event is complete.
    SawComplete,
};

/// Its bytes follow, padded to a multiple of eight.
struct RecordHead
{
    /// With the head. Written last: at 0 the log ends.
    std::uint32_t size = 0;
    RecordKind kind = RecordKind::Call;
    RecordId call = 0;
    std::uint32_t unused = 0;
};

struct CallRecord
{
    std::uint32_t function = 0;
    std::int32_t status = 0;
    std::uint32_t thread = 0;
    RecordId stack = 0;
    /// Nanoseconds of std::chrono::steady_clock. `ended` is 0 until the call returns.
    std::int64_t began = 0;
    std::int64_t ended = 0;
    /// The handle or pointer that it returned, and the event that it gave the program.
    std::uint64_t result = 0;
    std::uint64_t event = 0;
};

struct QueueFacts
{
    /// As the program sees them.
    std::uint64_t properties = 0;
};

struct MemoryFacts
{
    std::uint64_t bytes = 0;
    /// Of a pixel; 1 for a buffer.
    std::uint64_t elementBytes = 1;
};

struct Completion
{
    /// Queued, submitted, started and ended, on the device's clock.
    std::array<std::uint64_t, 4> times = {};
    std::int32_t status = 0;
    std::uint32_t hasTimes = 0;
};

} // namespace clatelier
