// Measures the limits of devices in the background, and remembers them for each device and driver.
#pragma once

#include "speed/limits.h"
#include "ui/job_lane.h"

#include <QDateTime>

namespace clatelier {

struct MeasuredLimits
{
    DeviceLimits limits;
    QDateTime when;
};

/// The window has one, so that two measurements never disturb each other.
class LimitsStore : public QObject
{
    Q_OBJECT

public:
    explicit LimitsStore(QObject *parent = nullptr) : QObject(parent) {}

    /// Nothing if it was never measured with this driver, or what was stored is damaged.
    [[nodiscard]] std::optional<MeasuredLimits> find(const Device &device) const;
    void remember(const Device &device, const MeasuredLimits &measured);

    /// Stops any other measurement. What was known stays until this one has ended well.
    void measure(const Device &device);
    void stop();
    [[nodiscard]] bool isMeasuring(const Device &device) const;
    /// From 0 to 100.
    [[nodiscard]] int percentDone() const { return m_percentDone; }
    /// Empty unless the measurement waits for another machine.
    [[nodiscard]] const Text &linkActivity() const { return m_linkActivity; }
    /// Null unless the last measurement was of `device`, and failed.
    [[nodiscard]] const Finding *failureOf(const Device &device) const;

Q_SIGNALS:
    /// A measurement has begun, gone on or ended.
    void progressed();
    void limitsChanged();

private:
    /// Of the device that is or was last measured.
    QString m_key;
    int m_percentDone = 0;
    Text m_linkActivity;
    std::optional<Finding> m_failure;
    JobLane m_lane;
};

} // namespace clatelier
