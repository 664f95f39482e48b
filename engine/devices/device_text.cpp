#include "devices/device_text.h"

namespace clatelier {

namespace {

Text numberText(std::string_view name, std::uint64_t number)
{
    if (name == "CL_DEVICE_VENDOR_ID")
        return Text::verbatim("0x"_L1 + QString::number(number, 16).toUpper());
    if (name == "CL_DEVICE_MAX_CLOCK_FREQUENCY")
        return Text::tr("%1 MHz").args(Text::grouped(number));
    if (name.ends_with("_TIMER_RESOLUTION"))
        return Text::tr("%1 ns").args(Text::grouped(number));
    if (name == "CL_DEVICE_ADDRESS_BITS" || name == "CL_DEVICE_MEM_BASE_ADDR_ALIGN")
        return Text::tr("%n bit(s)", nullptr, static_cast<std::int64_t>(number));
    if (name.starts_with("CL_DEVICE_IMAGE") && name != "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")
        return Text::tr("%1 px").args(Text::grouped(number));
    return Text::grouped(number);
}

} // namespace

Text titleOf(DeviceType type)
{
    switch (type) {
    case DeviceType::Cpu:
        return Text::tr("CPU");
    case DeviceType::Gpu:
        return Text::tr("GPU");
    case DeviceType::Accelerator:
        return Text::tr("Accelerator");
    case DeviceType::Simulator:
        return Text::tr("Simulator");
    case DeviceType::Other:
        break;
    }
    return Text::tr("Custom device");
}

Text valueOf(const Device &device, std::string_view name, const QString &separator)
{
    const DeviceProperty *property = device.property(name);
    if (property == nullptr)
        return Text::tr("not reported");
    if (property->kind == DeviceProperty::Kind::Number)
        return numberText(name, property->number);
    if (property->kind == DeviceProperty::Kind::Bytes)
        return Text::bytes(property->number);
    if (property->kind == DeviceProperty::Kind::Flag)
        return property->number != 0 ? Text::tr("yes") : Text::tr("no");
    const QString items = device.items(name).join(name == "CL_DEVICE_MAX_WORK_ITEM_SIZES" ? u" × "_s : separator);
    return items.isEmpty() ? Text::tr("none", "an empty list of features") : Text::verbatim(items);
}

Text summaryOf(const Device &device)
{
    const auto units = static_cast<std::int64_t>(device.number("CL_DEVICE_MAX_COMPUTE_UNITS"));
    return Text::tr("%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3", nullptr,
                    units)
        .args(valueOf(device, "CL_DEVICE_GLOBAL_MEM_SIZE"), valueOf(device, "CL_DEVICE_LOCAL_MEM_SIZE"),
              valueOf(device, "CL_DEVICE_MAX_WORK_GROUP_SIZE"));
}

} // namespace clatelier
