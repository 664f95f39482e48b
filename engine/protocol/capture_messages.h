// What the capture library, inside a host program on the simulator, leaves for a client: each launch as it began.
#pragma once

#include "protocol/worker_messages.h"

namespace clatelier {

/// It lies beside the worker, and is both a layer and a plugin of the simulator.
inline constexpr const char *captureLibrary = "libclatelier-capture.so";
/// Names a folder. Each process writes its messages to `PID.launches` there, and the bytes of buffers to `PID.bytes`.
inline constexpr const char *captureFolderVariable = "CLATELIER_CAPTURE";

/// Programs are counted from 0, in the order of these messages.
struct CapturedProgram
{
    /// Empty for one that was made from a binary.
    std::string source;
    std::string options;
    /// The working folder, to which headers are relative.
    std::string folder;
};

/// A buffer, a sub-buffer or an image.
struct CapturedMemory
{
    JobBuffer layout;
    /// Its cl_mem_flags.
    std::uint64_t flags = 0;
    /// In the simulator, where sub-buffers overlap their parent.
    std::uint64_t address = 0;
    /// In the file of bytes; -1 where nothing is set.
    std::int64_t contentsAt = -1;
    /// Of a byte for each of its own, which is 1 if that is set; -1 where all or none are.
    std::int64_t marksAt = -1;
};

/// Launches are counted from 0, in the order of these messages, which is that in which they ran.
struct CapturedLaunch
{
    std::uint32_t program = 0;
    /// How many launches of a kernel of this name were queued before it.
    std::uint64_t namesakes = 0;
    /// Its arguments point into `memories`.
    JobLaunch job;
    std::vector<CapturedMemory> memories;
    /// Otherwise there was no room for its arguments.
    bool isKept = false;
};

struct CaptureNote
{
    enum class Kind : std::uint8_t {
        /// The group reached outside an array, read what was unset, or parted at a barrier.
        Suspect,
        /// No group of the launch has run for as long.
        Longest,
        Ended,
    };

    Kind kind = Kind::Ended;
    std::uint64_t launch = 0;
    /// Counted flat.
    std::uint64_t group = 0;
};

// A message travels under its index in this list: add new ones at the end.
using CaptureMessage = std::variant<CapturedProgram, CapturedLaunch, CaptureNote>;

Frame encodeCaptureMessage(const CaptureMessage &message);
/// Throws ChannelError.
CaptureMessage decodeCaptureMessage(const Frame &frame);

} // namespace clatelier
