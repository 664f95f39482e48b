// A device and its properties in words.
#pragma once

#include "devices/device.h"

namespace clatelier {

Text titleOf(DeviceType type);

/// The value of the property `name`, with its unit. The items of a list are joined by `separator`.
Text valueOf(const Device &device, std::string_view name, const QString &separator = QStringLiteral(", "));

/// Its compute units, its memory and its largest work-group, in a line.
Text summaryOf(const Device &device);

} // namespace clatelier
