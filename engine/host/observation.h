// What a program did with OpenCL: its calls, objects and commands, on one clock.
#pragma once

#include "findings/finding.h"

#include <QByteArray>

namespace clatelier {

/// Stands for no index into the lists of an Observation.
inline constexpr int noIndex = -1;

struct ObservedCall
{
    /// Such as "clEnqueueReadBuffer".
    QString name;
    /// In brief and as code, such as "queue1, buffer2, CL_TRUE, 0, 4096, …". Never translated.
    QString arguments;
    /// CL_SUCCESS is 0; nameOfErrorCode() in runtime/call_errors.h names the others.
    std::int32_t status = 0;
    /// Counted from 0 in the order of their first calls, over all of the program's processes.
    int thread = 0;
    Duration began{};
    /// For a call that never returned, the end of the observation.
    Duration ended{};
    bool hasReturned = true;
    /// The user's own line, not that of CLHPP or pyopencl. Empty if it is unknown.
    Place place;
    /// The user's lines that led there, innermost first.
    std::vector<Place> callers;
    /// CLHPP, pyopencl or another library made the call for the user's line.
    bool isIndirect = false;
    /// The objects among its arguments, in their order.
    std::vector<int> objects;
    /// What it created and what it queued.
    int created = noIndex;
    int command = noIndex;
};

enum class ObjectKind : std::uint8_t { Context, Queue, Buffer, Image, Sampler, Program, Kernel, Event, SharedMemory };

struct ObservedObject
{
    ObjectKind kind = ObjectKind::Buffer;
    /// A kernel's name; else the variable that it was first given to, where the source shows that; else such as
    /// "buffer2". Never translated.
    QString name;
    /// Calls. An object that is still there at the end has no `releasedBy`.
    int createdBy = noIndex;
    int releasedBy = noIndex;
    /// The program of a kernel, or the buffer of a sub-buffer.
    int parent = noIndex;
    /// The size and the cl_mem_flags of memory.
    std::uint64_t bytes = 0;
    std::uint64_t flags = 0;
    /// It was made from host memory, which is an upload without a command.
    bool startsFilled = false;
    /// What it was filled with, if contents were asked for.
    QByteArray contents;
};

struct ObservedQueue
{
    int object = noIndex;
    QString deviceName;
    /// Counted from 0 in the order of first use, since two devices may have one name.
    int device = 0;
    bool isOutOfOrder = false;
    /// The program itself asked for profiling.
    bool isProfiled = false;
};

struct ObservedArgument
{
    enum class Kind : std::uint8_t { Unset, Object, Value, Local };

    Kind kind = Kind::Unset;
    int object = noIndex;
    /// Of a value or of local memory.
    std::uint64_t bytes = 0;
    QByteArray value;
    /// The call that set it.
    int setBy = noIndex;
};

enum class CommandKind : std::uint8_t { Kernel, Upload, Download, Copy, Fill, Map, Unmap, Marker, Barrier, Other };

struct CommandTimes
{
    Duration queued{};
    Duration submitted{};
    Duration started{};
    Duration ended{};
};

struct ObservedCommand
{
    CommandKind kind = CommandKind::Other;
    int call = noIndex;
    /// Among the queues, not the objects.
    int queue = noIndex;
    bool isBlocking = false;
    /// What it moved, filled or mapped, and from where in its first buffer.
    std::uint64_t bytes = 0;
    std::uint64_t offset = 0;
    /// Objects: the source and then the target of a copy; a kernel's memory arguments.
    std::vector<int> buffers;

    QString kernel;
    int kernelObject = noIndex;
    std::vector<std::uint64_t> global;
    /// Empty where the program gave none.
    std::vector<std::uint64_t> local;
    std::vector<ObservedArgument> arguments;

    /// The commands whose events are in its wait list.
    std::vector<int> waitsFor;
    /// The first call through which the host knew it to be complete: its own, if it blocks.
    int awaitedBy = noIndex;
    /// Missing if it failed, or if the program ended before the layer saw it complete.
    std::optional<CommandTimes> times;
    /// Negative if it failed on the device.
    std::int32_t status = 0;

    /// What the host may do through a map.
    bool isMappedForReading = false;
    bool isMappedForWriting = false;
    /// Of a transfer or a map: where in the host's memory.
    std::uint64_t hostAddress = 0;
    /// If contents were asked for: what an upload or the unmap of a writable map sent, or a download or a readable
    /// map brought.
    QByteArray contents;
};

struct ObservedBuild
{
    int call = noIndex;
    int program = noIndex;
    /// Empty for a program made from a binary.
    QString source;
    QString options;
    QString log;
    /// The program asked for the log afterwards.
    bool wasLogRead = false;
};

/// Times count from the start of the program. Each list is in the order in which its entries began.
struct Observation
{
    std::vector<ObservedCall> calls;
    std::vector<ObservedObject> objects;
    std::vector<ObservedQueue> queues;
    std::vector<ObservedCommand> commands;
    std::vector<ObservedBuild> builds;
    Duration length{};
    /// The program made more calls than are kept.
    bool isCutOff = false;
};

} // namespace clatelier
