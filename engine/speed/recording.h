// A sweep, break-even chart or roofline that was measured elsewhere and is kept in a file.
#pragma once

#include "speed/limits.h"
#include "speed/sweep.h"

#include <QDate>

namespace clatelier {

inline constexpr int recordingFormat = 1;

struct RecordedRun
{
    QString deviceName;
    QString driverVersion;
    QDate date;
    /// Of the order that was run.
    QString fingerprint;
    /// Without findings, params and single samples.
    SweepResult result;
    /// For a roofline.
    std::optional<DeviceLimits> limits;

    /// Says that it is recorded, on what and when.
    [[nodiscard]] Text label() const;
};

/// Changes with what is run: not with devices, folders, comments or layout. Throws a Failure for an unreadable source.
QString fingerprintOf(const SweepOrder &order);

/// Runs `order` on its first device. Blocks. Throws Stopped, or a Failure for the simulator, a wrong or failed point,
/// or a series that cannot run at all.
RecordedRun recordSweep(Runner &runner, const SweepOrder &order, const std::stop_token &stop = {},
                        const SweepProgress &progress = {});

QByteArray formatRecording(const RecordedRun &recording);
/// Throws a Failure that names the file.
RecordedRun readRecording(const QString &path);

} // namespace clatelier
