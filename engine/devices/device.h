// An OpenCL device as its driver describes it, and the way to reach it.
#pragma once

#include "findings/text.h"
#include "protocol/worker_messages.h"

#include <QStringList>

#include <memory>

namespace clatelier {

enum class DeviceType : std::uint8_t { Cpu, Gpu, Accelerator, Simulator, Other };

/// "cpu", "gpu", "accelerator", "sim" or "other". Never translated.
QLatin1StringView nameOf(DeviceType type);

struct Remote;

struct Device
{
    /// In the list of all devices, as `--device` takes it.
    int index = 0;
    QString name;
    DeviceType type = DeviceType::Other;
    /// The library that a worker loads to reach it.
    QString driver;
    QString platformName;
    std::uint32_t indexInPlatform = 0;
    std::vector<DeviceProperty> platformProperties;
    DeviceDescription description;
    /// Null for a device of this computer.
    std::shared_ptr<const Remote> remote;

    /// By its name in the OpenCL headers, among the device's and then the platform's. Null if it is unavailable.
    [[nodiscard]] const DeviceProperty *property(std::string_view key) const;
    /// 0 and empty where it is unavailable.
    [[nodiscard]] std::uint64_t number(std::string_view key) const;
    [[nodiscard]] QStringList items(std::string_view key) const;
    [[nodiscard]] bool hasExtension(const QString &extension) const;
    [[nodiscard]] bool isPocl() const { return platformName == "Portable Computing Language"_L1; }
};

} // namespace clatelier
