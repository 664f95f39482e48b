// All that one run of an experiment gives: findings, buffers, timings and what was printed.
#pragma once

#include "bench/statistics.h"
#include "experiment/buffer.h"

namespace clatelier {

struct BufferResult
{
    /// As the host made it.
    Buffer before;
    /// After the last launch. An input shares its bytes with `before`.
    Buffer after;
    /// A kernel changed it, or it was unset and so meant to be written.
    bool isOutput = false;
    /// The experiment's wish: one of viewNames(), or empty.
    QString view;
};

/// The buffers part of the way through a launch that has steps.
struct AnimationFrame
{
    std::size_t launch = 0;
    /// How many steps are done; the first frame has 0.
    std::uint64_t steps = 0;
    /// In the order of RunOutcome::buffers.
    std::vector<Buffer> buffers;
};

struct LaunchTiming
{
    QString kernel;
    Shape global;
    /// Empty where the driver chose.
    Shape local;
    std::uint64_t steps = 1;
    /// The kernel time of all its steps, in each repeat. Until the repeats are done, that of the warm-up alone.
    std::vector<Duration> samples;
    Spread spread;
    /// What all its steps move and compute, if the experiment says so; else 0.
    double bytes = 0;
    double operations = 0;
};

/// A transfer or one step of a launch, as its profiling event tells it.
struct RunCommand
{
    enum class Kind : std::uint8_t { Upload, Launch, Download };

    Kind kind = Kind::Launch;
    /// Its index in RunTimes::launches, or else in RunOutcome::buffers.
    std::size_t subject = 0;
    /// 0 is the warm-up, during which a driver may still compile; the repeats follow.
    std::uint32_t pass = 0;
    std::uint64_t step = 0;
    /// More than 1 where it stands for the rest of a long launch.
    std::uint64_t steps = 1;
    /// On the device's clock, whose zero means nothing.
    Duration queued{};
    Duration submitted{};
    Duration started{};
    Duration ended{};
};

struct RunTimes
{
    /// On the host's clock, with the compiling that drivers put off until the first launch.
    Duration build{};
    /// These come from profiling events.
    Duration upload{};
    Duration download{};
    /// Empty if nothing ran.
    std::vector<LaunchTiming> launches;
    /// Of all launches together, in each repeat.
    std::vector<Duration> kernelSamples;
    Spread kernel;
    /// In the order of queuing: the warm-up with its transfers, then whole repeats up to some hundred commands.
    std::vector<RunCommand> commands;
};

struct RunOutcome
{
    /// Root cause first.
    Findings findings;
    QString deviceName;
    /// The times are those of a simulation, and say nothing about speed.
    bool isSimulated = false;
    Params params;
    QString buildLog;
    /// What the kernels printed.
    QString printed;
    /// Empty if the launches did not end.
    std::vector<BufferResult> buffers;
    /// The buffer to show first, or empty.
    QString show;
    /// Empty unless a launch has steps and frames were asked for.
    std::vector<AnimationFrame> frames;
    RunTimes times;
};

} // namespace clatelier
