#include "limits/limits_store.h"

#include "findings/out_of_memory.h"

#include <QCryptographicHash>
#include <QSettings>

#include <cmath>
#include <variant>

namespace clatelier {

namespace {

constexpr std::array storedRates = {
    std::pair("bandwidth", &DeviceLimits::bandwidth), std::pair("compute", &DeviceLimits::compute),
    std::pair("upload", &DeviceLimits::upload), std::pair("download", &DeviceLimits::download)};
constexpr std::array storedTimes = {std::pair("launchLatency", &DeviceLimits::launchLatency),
                                    std::pair("startLatency", &DeviceLimits::startLatency)};

/// Its index in the list of all devices is left out, since that changes when another driver is installed.
QString storeKeyOf(const Device &device)
{
    const QStringList traits =
        QStringList{device.name, device.platformName, device.driver, QString::number(device.indexInPlatform),
                    QString::number(device.number("CL_DEVICE_MAX_COMPUTE_UNITS"))} +
        device.items("CL_DRIVER_VERSION");
    const QByteArray hash = QCryptographicHash::hash(traits.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return "limits/"_L1 + QLatin1StringView(hash.first(8).toHex());
}

} // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): where the figures are kept is the store's affair
std::optional<MeasuredLimits> LimitsStore::find(const Device &device) const
{
    QSettings settings;
    settings.beginGroup(storeKeyOf(device));
    MeasuredLimits found{{device.name}, QDateTime::fromString(settings.value("when").toString(), Qt::ISODate)};
    bool isSound = found.when.isValid();
    for (const auto &[key, rate] : storedRates) {
        found.limits.*rate = settings.value(key).toDouble();
        isSound = isSound && std::isnormal(found.limits.*rate) && found.limits.*rate > 0;
    }
    for (const auto &[key, time] : storedTimes) {
        found.limits.*time = Duration(settings.value(key, -1).toLongLong());
        isSound = isSound && found.limits.*time >= Duration();
    }
    return isSound ? std::optional(found) : std::nullopt;
}

void LimitsStore::remember(const Device &device, const MeasuredLimits &measured)
{
    QSettings settings;
    settings.beginGroup(storeKeyOf(device));
    settings.setValue("device", device.name);
    settings.setValue("when", measured.when.toUTC().toString(Qt::ISODate));
    for (const auto &[key, rate] : storedRates)
        settings.setValue(key, measured.limits.*rate);
    for (const auto &[key, time] : storedTimes)
        settings.setValue(key, qint64{(measured.limits.*time).count()});
    Q_EMIT limitsChanged();
}

void LimitsStore::measure(const Device &device)
{
    using Result = std::variant<DeviceLimits, Finding>;
    m_key = storeKeyOf(device);
    m_percentDone = 0;
    m_linkActivity = {};
    m_failure.reset();
    const auto work = [this, device](const JobLane::Job &job) -> Result {
        const auto report = [this, &job](int done, int total) {
            job.post([this, percent = 100 * done / total] {
                m_percentDone = percent;
                m_linkActivity = {};
                Q_EMIT progressed();
            });
        };
        try {
            Runner runner;
            runner.watchLinks([this, &job](const Text &activity) {
                job.post([this, activity] {
                    m_linkActivity = activity;
                    Q_EMIT progressed();
                });
            });
            return measureLimits(runner, device, job.stop(), report);
        } catch (const Failure &failure) {
            return failure.finding();
        } catch (const std::bad_alloc &) {
            return memoryRanOut(Text());
        }
    };
    m_lane.start(work, [this, device](const Result &result) {
        if (const auto *limits = std::get_if<DeviceLimits>(&result))
            remember(device, {*limits, QDateTime::currentDateTime()});
        else
            m_failure = std::get<Finding>(result);
        Q_EMIT progressed();
    });
    Q_EMIT progressed();
}

void LimitsStore::stop()
{
    m_lane.stop();
    Q_EMIT progressed();
}

bool LimitsStore::isMeasuring(const Device &device) const
{
    return m_lane.isBusy() && m_key == storeKeyOf(device);
}

const Finding *LimitsStore::failureOf(const Device &device) const
{
    return m_failure && m_key == storeKeyOf(device) ? &*m_failure : nullptr;
}

} // namespace clatelier
