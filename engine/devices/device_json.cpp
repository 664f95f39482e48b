#include "devices/device_json.h"

#include "devices/remote.h"

#include <nlohmann/json.hpp>

namespace clatelier {

namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const DeviceProperty &property)
{
    switch (property.kind) {
    case DeviceProperty::Kind::Number:
    case DeviceProperty::Kind::Bytes:
        return property.number;
    case DeviceProperty::Kind::Flag:
        return property.number != 0;
    case DeviceProperty::Kind::Text:
        return property.items.empty() ? std::string() : property.items.front();
    case DeviceProperty::Kind::List:
        break;
    case DeviceProperty::Kind::Unavailable:
        return nullptr;
    }
    if (property.name != "CL_DEVICE_MAX_WORK_ITEM_SIZES")
        return property.items;
    Json sizes = Json::array();
    for (const std::string &size : property.items)
        sizes.push_back(QByteArrayView(size).toULongLong());
    return sizes;
}

Json jsonOf(const Device &device)
{
    Json properties = Json::object();
    for (const std::vector<DeviceProperty> *list : {&device.description.properties, &device.platformProperties}) {
        for (const DeviceProperty &property : *list)
            properties[property.name] = jsonOf(property);
    }
    Json formats = Json::array();
    for (const ImageFormat &format : device.description.imageFormats) {
        formats.push_back({{"order", format.order},
                           {"type", format.type},
                           {"read_2d", format.read2d},
                           {"write_2d", format.write2d},
                           {"read_3d", format.read3d},
                           {"write_3d", format.write3d}});
    }
    const DeviceProperty *extensions = device.property("CL_DEVICE_EXTENSIONS");
    return {{"index", device.index},
            {"name", device.name.toStdString()},
            {"type", nameOf(device.type).data()},
            {"platform", device.platformName.toStdString()},
            {"driver", device.driver.toStdString()},
            {"remote", device.remote ? Json(device.remote->name.toStdString()) : Json()},
            {"properties", properties},
            {"extensions", extensions != nullptr ? jsonOf(*extensions) : Json::array()},
            {"image_formats", formats}};
}

} // namespace

QByteArray devicesToJson(std::span<const Device> devices)
{
    Json list = Json::array();
    for (const Device &device : devices)
        list.push_back(jsonOf(device));
    // A driver's strings need not be UTF-8.
    return QByteArray::fromStdString(list.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace clatelier
