// Serial against parallel over a size: from where on the device wins, with and without its transfers.
#pragma once

#include "speed/sweep.h"

namespace clatelier {

/// The experiments, devices and series of a break-even sweep.
inline constexpr std::size_t parallelSide = 0;
inline constexpr std::size_t serialSide = 1;

/// Gives a break-even order that has no serial experiment that of serialVersionOf(), and throws what that does. A
/// single device serves both sides. Any other order stays as it is.
SweepOrder withSerialSide(SweepOrder order, const std::stop_token &stop = {});

/// The nearest thing to a loop on the host: `device` if it is a CPU or simulated, else a CPU of `all`, else `device`.
Device serialDeviceFor(const Device &device, const std::vector<Device> &all);

/// The median kernel time, the upload and the download together.
Duration timeWithTransfers(const SweepPoint &point);

struct Crossing
{
    enum class Kind : std::uint8_t {
        /// No size has a valid point on both sides.
        Unknown,
        Never,
        Between,
        Always,
    };

    Kind kind = Kind::Unknown;
    /// Among the values of the axis: the largest at which serial wins, the one from which the device always does, and
    /// the largest that both sides ran. The first two only where there is one.
    qsizetype lastLoss = 0;
    qsizetype firstWin = 0;
    qsizetype largest = 0;
    /// The serial time over the device's, at `largest`.
    double speedUp = 0;
};

/// The serial side stands for a loop on the host, so its transfers never count.
Crossing crossingOf(const SweepResult &result, bool countsTransfers);

/// A sentence without transfers, and one with them.
Text breakEvenVerdict(const SweepResult &result);

/// What ran as which side, and where.
Text sidesOfBreakEven(const SweepResult &result);

/// A row for each size, with decimal points whatever the locale.
QByteArray breakEvenCsv(const SweepResult &result);

} // namespace clatelier
