// What a worker and the recorder, a library that both it and the simulator load, say to each other.
#pragma once

#include "protocol/worker_messages.h"

#include <optional>

namespace clatelier {

/// It lies beside the worker.
inline constexpr const char *recorderLibrary = "libclatelier-recorder.so";
/// Its RecorderCalls. The number rises with every change to the types here, so that a stale library is refused.
inline constexpr const char *recorderSymbol = "clatelierRecorder1";

struct RecordedStep
{
    std::uint32_t launch = 0;
    std::uint64_t step = 0;
    /// For each argument that is a buffer or an image, its index in the request before any swap.
    std::vector<std::optional<std::uint32_t>> buffers;
};

/// None may be called while a kernel runs.
struct RecorderCalls
{
    /// The simulator has made it one of its plugins.
    bool (*isAttached)();
    void (*begin)(const RunRequest &request);
    /// Of the kernel that runs next.
    void (*announce)(const RecordedStep &step);
    bool (*isCutOff)();
    Recorded (*finish)();
};

} // namespace clatelier
