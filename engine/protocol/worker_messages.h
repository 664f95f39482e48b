// What a client and clatelier-worker say to each other. Plain C++, so that the worker builds without Qt.
#pragma once

#include "system/channel.h"

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace clatelier {

/// Answered by a ProbeReply.
struct ProbeRequest
{
    bool withImageFormats = true;
};

struct DeviceProperty
{
    enum class Kind : std::uint8_t { Number, Bytes, Flag, Text, List, Unavailable };

    std::string name;
    Kind kind = Kind::Unavailable;
    std::uint64_t number = 0;
    /// One item for a text.
    std::vector<std::string> items;
};

struct ImageFormat
{
    std::string order;
    std::string type;
    bool read2d = false;
    bool write2d = false;
    bool read3d = false;
    bool write3d = false;
};

struct DeviceDescription
{
    std::vector<DeviceProperty> properties;
    std::vector<ImageFormat> imageFormats;
};

struct PlatformDescription
{
    std::vector<DeviceProperty> properties;
    std::vector<DeviceDescription> devices;
};

struct ProbeReply
{
    std::vector<PlatformDescription> platforms;
    /// Why the driver's library did not load.
    std::string loadError;
};

/// Answered by a BuildReply or a CallFailed. The worker keeps the program for the RunRequests that follow.
struct BuildRequest
{
    std::string platformName;
    std::uint32_t deviceIndex = 0;
    /// Complete: its headers are already part of it.
    std::string source;
    std::string options;
    /// Load the recorder into the simulator. It counts only in a worker's first request.
    bool withRecorder = false;
};

struct BuiltKernel
{
    std::string name;
    std::uint64_t largestGroup = 0;
    std::uint64_t localBytes = 0;
    /// Zeros unless the kernel has reqd_work_group_size.
    std::array<std::uint64_t, 3> requiredGroup = {};
};

struct BuildReply
{
    /// CL_SUCCESS or what clBuildProgram returned.
    std::int32_t status = 0;
    std::string log;
    std::int64_t nanoseconds = 0;
    std::vector<BuiltKernel> kernels;
    /// Why the recorder that was asked for is not there.
    std::string recorderFault;
};

struct JobBuffer
{
    std::uint64_t size = 0;
    /// The bytes of one element, to repeat where the buffer's blob is empty.
    std::vector<std::uint8_t> poison;
    /// No kernel may write it, so it is neither downloaded nor restored.
    bool isReadOnly = false;
    /// Two or three sizes make it an image, of this cl_channel_order and cl_channel_type.
    std::vector<std::uint64_t> imageShape;
    std::uint32_t channelOrder = 0;
    std::uint32_t channelType = 0;
    /// No kernel reads it, so a repeat cannot tell whether it was restored.
    bool isWriteOnly = false;
};

struct JobArgument
{
    enum class Kind : std::uint8_t { Buffer, Value, Local, Sampler };

    Kind kind = Kind::Value;
    std::uint32_t buffer = 0;
    /// The bytes of a value or of local memory.
    std::uint64_t size = 0;
    /// One value, or one for each step.
    std::vector<std::uint8_t> values;
    bool normalizedCoordinates = false;
    std::uint32_t addressingMode = 0;
    std::uint32_t filterMode = 0;
};

struct JobLaunch
{
    std::string kernel;
    std::vector<std::uint64_t> global;
    std::vector<std::uint64_t> local;
    std::vector<std::uint64_t> offset;
    std::vector<JobArgument> arguments;
    std::uint64_t steps = 1;
    /// Buffers that trade contents after each step.
    std::vector<std::array<std::uint32_t, 2>> swaps;
    /// A Snapshot follows every so many steps of the first pass; 0 for none.
    std::uint64_t snapshotEvery = 0;
};

struct RecordingLimits
{
    /// 0 for no recording.
    std::uint32_t events = 0;
    std::int64_t nanoseconds = 0;
    /// Run only these groups of each launch, counted flat and in rising order; empty for all.
    std::vector<std::uint64_t> groups;
};

/// A pass runs every launch once. The first pass warms up and gives the RunResults; the repeats run on restored
/// inputs and give the RunTimings, which end the job. A CallFailed ends it early.
struct RunRequest
{
    std::vector<JobBuffer> buffers;
    /// The contents of each buffer; empty for an unset one.
    std::vector<Blob> blobs;
    std::vector<JobLaunch> launches;
    std::uint32_t repeats = 0;
    /// If not 0, no repeat starts after the repeats have taken this long.
    std::int64_t repeatBudgetNanoseconds = 0;
    /// Surround each buffer with bytes that show a write just outside it.
    bool useGuards = true;
    std::uint64_t outputLimit = 0;
    /// The driver compiles a kernel once it is queued, and only then marks it as running.
    bool compilesOnLaunch = false;
    /// A Recorded comes before the RunResults, which hold no contents if the recording was cut off.
    RecordingLimits recording;
    /// Each repeat ends with downloads into one array of the worker's own, as a host program's loop would.
    bool repeatsDownloads = false;
};

/// The start of a repeat goes unreported this soon after the last report, since waking the client slows the kernel.
inline constexpr std::int64_t quietNanoseconds = 20'000'000;

struct LaunchStarted
{
    /// 0 is the first pass.
    std::uint32_t pass = 0;
    std::uint32_t launch = 0;
    std::uint64_t step = 0;
    /// Another LaunchStarted follows when the kernel begins to run.
    bool isCompiling = false;
};

/// What the kernels printed in the first pass.
struct Printed
{
    std::string text;
    /// The limit is reached, and the rest is dropped.
    bool isCutOff = false;
};

struct Snapshot
{
    std::uint32_t launch = 0;
    /// How many steps are done.
    std::uint64_t steps = 0;
    /// As in RunResults.
    std::vector<Blob> blobs;
};

struct Overrun
{
    std::uint32_t buffer = 0;
    std::uint32_t launch = 0;
    /// The lowest and the highest byte written outside, counted from the buffer's start.
    std::int64_t firstByte = 0;
    std::int64_t lastByte = 0;
};

/// A command as its profiling event tells it, in nanoseconds on the device's clock.
struct TimedCommand
{
    enum class Kind : std::uint8_t { Upload, Launch, Download };

    Kind kind = Kind::Launch;
    /// Which buffer or launch of the request.
    std::uint32_t subject = 0;
    std::uint32_t pass = 0;
    std::uint64_t step = 0;
    /// More than 1 where it stands for the rest of a long launch.
    std::uint64_t steps = 1;
    std::uint64_t queued = 0;
    std::uint64_t submitted = 0;
    std::uint64_t started = 0;
    std::uint64_t ended = 0;
};

struct RunResults
{
    /// The contents of each buffer; empty where it is as it was sent.
    std::vector<Blob> blobs;
    std::vector<Overrun> overruns;
    std::int64_t uploadNanoseconds = 0;
    std::int64_t downloadNanoseconds = 0;
    /// The kernel time of each launch in the first pass.
    std::vector<std::int64_t> launchNanoseconds;
    /// What first launches took on the host's clock beyond their kernel time: drivers finish compiling there.
    std::int64_t preparationNanoseconds = 0;
    std::vector<TimedCommand> commands;
};

struct RunTimings
{
    /// For each launch, its kernel time in each repeat.
    std::vector<std::vector<std::int64_t>> nanoseconds;
    /// Of as many whole repeats as a bound allows.
    std::vector<TimedCommand> commands;
};

struct CallFailed
{
    std::string call;
    std::int32_t code = 0;
    /// What the call was about, or -1.
    std::int32_t launch = -1;
    std::int32_t argument = -1;
    std::int32_t buffer = -1;
};

struct Recorded
{
    /// One, as trace/trace_codec.h reads it.
    std::vector<Blob> blobs;
    bool isCutOff = false;
};

// A message travels under its index in these lists: add new ones at the end.
using WorkerRequest = std::variant<ProbeRequest, BuildRequest, RunRequest>;
using WorkerReply = std::variant<ProbeReply, BuildReply, LaunchStarted, Printed, Snapshot, RunResults, RunTimings,
                                 CallFailed, Recorded>;

Frame encodeWorkerRequest(const WorkerRequest &request);
Frame encodeWorkerReply(const WorkerReply &reply);
/// These throw ChannelError.
WorkerRequest decodeWorkerRequest(const Frame &frame);
WorkerReply decodeWorkerReply(const Frame &frame);

} // namespace clatelier
