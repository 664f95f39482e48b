#include "speed/limits.h"

#include "experiment/files.h"
#include "system/machine.h"

namespace clatelier {

namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

/// What else the computer does can only slow a run down, so a kernel's rate is the best of several.
class LimitsMeter
{
public:
    LimitsMeter(Runner &runner, const Device &device, const std::stop_token &stop)
        : m_runner(runner), m_device(device), m_stop(stop), m_isCpu(device.type == DeviceType::Cpu)
    {
    }

    void measureBandwidth(DeviceLimits &limits)
    {
        const std::uint64_t size = sizeUpTo((m_isCpu ? 512 : 1024) * mebibyte);
        limits.bandwidth = bestRate(run(u"bandwidth"_s, {{u"size"_s, size}}), &LaunchTiming::bytes);
    }

    void measureCompute(DeviceLimits &limits)
    {
        constexpr std::uint64_t trialRounds = 16;
        constexpr std::uint64_t mostRounds = 65'536;
        constexpr Duration wantedTime = std::chrono::milliseconds(10);
        const std::uint64_t items =
            std::max<std::uint64_t>(1, m_device.number("CL_DEVICE_MAX_COMPUTE_UNITS")) * (m_isCpu ? 1024 : 8192);
        const auto runRounds = [&](std::uint64_t rounds) {
            return run(u"compute"_s, {{u"items"_s, items}, {u"rounds"_s, rounds}});
        };
        const Duration trial = std::max(Duration(1), runRounds(trialRounds).kernel.minimum);
        const auto rounds = static_cast<std::uint64_t>(wantedTime * std::int64_t{trialRounds} / trial);
        limits.compute = bestRate(runRounds(std::clamp(rounds, trialRounds, mostRounds)), &LaunchTiming::operations);
    }

    /// The host copies the bytes, at a speed that wanders both ways, so here the median counts.
    void measureTransfers(DeviceLimits &limits)
    {
        constexpr std::uint32_t repeats = 8;
        // Beyond the caches of a server's processor.
        const std::uint64_t size = sizeUpTo((m_isCpu ? 128 : 512) * mebibyte);
        const RunTimes times = run(u"transfer"_s, {{u"size"_s, size}}, {.repeats = repeats, .repeatsDownloads = true});
        const auto rateOf = [&](RunCommand::Kind kind) {
            std::vector<Duration> samples;
            for (const RunCommand &command : times.commands) {
                if (command.kind == kind)
                    samples.push_back(command.ended - command.started);
            }
            return perNanosecond(static_cast<double>(size), spreadOf(samples).median);
        };
        limits.upload = rateOf(RunCommand::Kind::Upload);
        limits.download = rateOf(RunCommand::Kind::Download);
    }

    /// The worker waits for each repeat before it starts the next, and does nothing else in between.
    void measureLatency(DeviceLimits &limits)
    {
        using Clock = std::chrono::steady_clock;
        constexpr std::uint32_t launches = 4000;
        const auto timeOf = [this](std::uint32_t repeats) {
            const Clock::time_point start = Clock::now();
            run(u"latency"_s, {}, {.repeats = repeats});
            return Duration(Clock::now() - start);
        };
        // A run without repeats shows how much of the time is not theirs.
        Duration bare = Duration::max();
        Duration full = Duration::max();
        for (int attempt = 0; attempt < attempts; ++attempt) {
            bare = std::min(bare, timeOf(0));
            full = std::min(full, timeOf(launches));
        }
        limits.launchLatency = (full > bare ? full - bare : full) / launches;
    }

    /// The mean of each round, and the median of those.
    void measureStart(DeviceLimits &limits)
    {
        constexpr int rounds = 15;
        constexpr std::uint32_t launches = 250;
        std::vector<Duration> means;
        for (int round = 0; round < rounds; ++round) {
            Duration total{};
            std::int64_t count = 0;
            for (const RunCommand &command : run(u"latency"_s, {}, {.repeats = launches}).commands) {
                if (command.kind == RunCommand::Kind::Launch && command.pass > 0) {
                    total += std::max(Duration(), command.started - command.queued);
                    ++count;
                }
            }
            means.push_back(total / std::max<std::int64_t>(count, 1));
        }
        limits.startLatency = spreadOf(means).median;
    }

private:
    static constexpr int attempts = 3;

    static double perNanosecond(double amount, Duration time)
    {
        return amount / static_cast<double>(std::max<std::int64_t>(1, time.count()));
    }

    static double bestRate(const RunTimes &times, double LaunchTiming::*amount)
    {
        double best = 0;
        for (const LaunchTiming &launch : times.launches)
            best = std::max(best, perNanosecond(launch.*amount, launch.spread.minimum));
        return best;
    }

    [[nodiscard]] std::uint64_t sizeUpTo(std::uint64_t wanted) const
    {
        const std::uint64_t room =
            std::min({wanted, m_device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE") / 2,
                      m_device.number("CL_DEVICE_GLOBAL_MEM_SIZE") / 4, usableMemoryBytes() / 16});
        return std::bit_floor(std::max(room, mebibyte));
    }

    RunTimes run(const QString &name, std::map<QString, std::uint64_t> params, const RunSettings &settings = {})
    {
        const auto powerOfTwo = [this](std::string_view property, std::uint64_t most) {
            return std::bit_floor(std::clamp<std::uint64_t>(m_device.number(property), 1, most));
        };
        params[u"width"_s] = powerOfTwo("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", 16);
        params[u"group"_s] = powerOfTwo("CL_DEVICE_MAX_WORK_GROUP_SIZE", m_isCpu ? 64 : 256);

        const QString folder = u"/speed/limits/"_s;
        const QString path = folder + name + ".toml"_L1;
        RunOrder order{parseExperiment(readTextFile(u':' + path).text, path), m_device, settings};
        order.openFiles[order.experiment.sourcePath()] = readTextFile(u':' + folder + order.experiment.source).text;
        for (const auto &[param, value] : params)
            setParam(order.experiment, param + u'=' + QString::number(value));

        RunOutcome outcome = m_runner.run(order, m_stop);
        if (!hasError(outcome.findings))
            return std::move(outcome.times);
        const Finding &cause = outcome.findings.front();
        if (isLinkFault(cause))
            throw Failure(cause);
        // The place and the hint would send the user to files that are not theirs.
        throw Failure({.kind = cause.kind,
                       .id = "limits-not-measured"_L1,
                       .title = Text::tr("The limits of %1 could not be measured.").args(m_device.name),
                       .explanation = cause.title,
                       .ownWords = cause.ownWords});
    }

    Runner &m_runner;
    const Device &m_device;
    const std::stop_token &m_stop;
    bool m_isCpu;
};

} // namespace

DeviceLimits measureLimits(Runner &runner, const Device &device, const std::stop_token &stop,
                           const LimitsProgress &progress)
{
    if (device.type == DeviceType::Simulator) {
        throw Failure(badInput("simulator-limits", Text::tr("The simulator has no speed that is worth measuring."),
                               Text::tr("Choose a real device.")));
    }
    LimitsMeter meter(runner, device, stop);
    DeviceLimits limits{device.name};
    // The latencies come last, so that the runner is not left holding large buffers.
    const std::array steps = {&LimitsMeter::measureCompute, &LimitsMeter::measureBandwidth,
                              &LimitsMeter::measureTransfers, &LimitsMeter::measureLatency, &LimitsMeter::measureStart};
    const auto report = [&](int done) {
        if (progress)
            progress(done, static_cast<int>(steps.size()));
    };
    int done = 0;
    report(done);
    for (const auto step : steps) {
        if (stop.stop_requested())
            throw Stopped();
        (meter.*step)(limits);
        report(++done);
    }
    return limits;
}

} // namespace clatelier
