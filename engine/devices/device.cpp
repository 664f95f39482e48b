#include "devices/device.h"

namespace clatelier {

QLatin1StringView nameOf(DeviceType type)
{
    static constexpr std::array names = {"cpu"_L1, "gpu"_L1, "accelerator"_L1, "sim"_L1, "other"_L1};
    return names.at(static_cast<std::size_t>(type));
}

const DeviceProperty *Device::property(std::string_view key) const
{
    for (const std::vector<DeviceProperty> *properties : {&description.properties, &platformProperties}) {
        const auto found = std::ranges::find(*properties, key, &DeviceProperty::name);
        if (found != properties->end() && found->kind != DeviceProperty::Kind::Unavailable)
            return &*found;
    }
    return nullptr;
}

std::uint64_t Device::number(std::string_view key) const
{
    const DeviceProperty *found = property(key);
    return found == nullptr ? 0 : found->number;
}

QStringList Device::items(std::string_view key) const
{
    QStringList texts;
    if (const DeviceProperty *found = property(key)) {
        for (const std::string &item : found->items)
            texts.append(QString::fromStdString(item));
    }
    return texts;
}

bool Device::hasExtension(const QString &extension) const
{
    return items("CL_DEVICE_EXTENSIONS").contains(extension);
}

} // namespace clatelier
