// Times experiments on devices over a grid of params and local sizes, and checks the result of each point.
#pragma once

#include "runtime/runner.h"
#include "speed/speed_mode.h"
#include "speed/sweep_axis.h"

namespace clatelier {

inline constexpr std::uint64_t mostSweepPoints = 10'000;

/// An experiment that is known to be right. It is run at the same values, and not timed.
struct SweepModel
{
    Experiment experiment;
    /// Those that are compared.
    QStringList buffers;
};

struct SweepOrder
{
    /// Each experiment on each device is a series.
    std::vector<Experiment> experiments;
    std::vector<Device> devices;
    /// Every combination of their values is a point of each series. The last axis runs fastest.
    std::vector<SweepAxis> axes;
    RunSettings settings;
    /// All points whose inputs have the same shapes must give the same result, whatever their experiment and params.
    bool wantsSameResults = false;
    /// As in SourceInput.
    std::map<QString, QString> openFiles;
    /// A break-even sweep has two experiments that must agree, each on its own one of two devices, and one axis.
    /// A roofline may be a single point.
    SpeedMode mode = SpeedMode::Sweep;
    /// By the index of an experiment: what to call it in place of its file, and what to check it against.
    std::map<std::size_t, QString> names;
    std::map<std::size_t, SweepModel> models;
    /// Where the time grows along the first axis, points that would take over a quarter of the time limit are not run.
    bool leavesOutSlowPoints = false;
};

enum class PointStatus : std::uint8_t {
    /// The sweep has not got there, was stopped, or left it out as too slow.
    NotRun,
    /// Its result is what `expect` says, or what its model gives.
    Correct,
    /// There is no `expect`, and another point gave the same result.
    Agrees,
    Unchecked,
    /// Its result is not what `expect` says, or differs from that of a point that must give the same.
    Wrong,
    /// It cannot be built or launched with these values.
    Invalid,
    /// It crashed, met the time limit or wrote out of bounds.
    Failed,
};

/// "not-run", "correct", "agrees", "unchecked", "wrong", "invalid" or "failed". Never translated.
QLatin1StringView nameOf(PointStatus status);

struct SweepSeries
{
    /// Among those of the order.
    std::size_t experiment = 0;
    std::size_t device = 0;
    /// The experiment's file, with as many folders as tell it from the others.
    QString file;
    QString deviceName;
    bool isSimulated = false;
};

struct SweepPoint
{
    std::size_t series = 0;
    /// One for each axis, as it was written.
    QStringList values;
    /// Such as "n=64 local=8x8", with the file and the device if there are several.
    QString label;
    /// All of them, varied or not. Empty if they cannot be worked out.
    Params params;
    PointStatus status = PointStatus::NotRun;
    /// Of its run and its check, errors first.
    Findings findings;
    /// Without launches unless it ran to its end.
    RunTimes times;

    [[nodiscard]] bool hasTimes() const { return !times.launches.empty(); }
    /// It ran, and nothing speaks against its result.
    [[nodiscard]] bool isValid() const;
    /// Why it is not valid, or null.
    [[nodiscard]] const Finding *reason() const;
    /// Of all launches together, at the median time. 0 where the experiment gives no `bytes` or `operations`.
    [[nodiscard]] double gigabytesPerSecond() const;
    [[nodiscard]] double gigaflopsPerSecond() const;
};

struct SweepResult
{
    std::vector<SweepAxis> axes;
    std::vector<SweepSeries> series;
    /// Series by series.
    std::vector<SweepPoint> points;
    /// Those of the points, each once. An invalid point is only a warning if its series has a point that ran.
    Findings findings;
    bool isStopped = false;
};

/// Called on the thread that runs, before the first point and after each. Later points can still turn an unchecked
/// one into one that agrees or is wrong.
using SweepProgress = std::function<void(const SweepResult &soFar, std::size_t pointsDone)>;

/// The series and points, none of them run. Throws a Failure for an order that makes no sense.
SweepResult planSweep(const SweepOrder &order);

/// Blocks. Throws what planSweep() does; all else that goes wrong is among the findings. A stop keeps what is done.
SweepResult runSweep(Runner &runner, const SweepOrder &order, const std::stop_token &stop = {},
                     const SweepProgress &progress = {});

/// Names the point that is being timed. Empty after the last.
Text progressOf(const SweepResult &soFar, std::size_t pointsDone);
/// In a few words, or the title of its reason.
Text checkOfPoint(const SweepPoint &point);

/// The experiment with the values of `point`, which is how a point is applied.
Experiment experimentAt(const SweepOrder &order, const SweepResult &result, const SweepPoint &point);

/// Among the valid points, of one series or of all: the most GFLOP/s if all have them, else the most GB/s if all have
/// them, else the shortest time.
std::optional<std::size_t> bestPoint(const SweepResult &result, std::optional<std::size_t> series = {});
std::optional<std::size_t> bestAmong(const SweepResult &result, const std::function<bool(const SweepPoint &)> &counts);

/// A row for each point, with decimal points whatever the locale.
QByteArray sweepCsv(const SweepResult &result);

} // namespace clatelier
