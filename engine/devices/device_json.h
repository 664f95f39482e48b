// Devices as JSON, for scripts and for reports of faults.
#pragma once

#include "devices/device.h"

#include <span>

namespace clatelier {

/// An array of objects with `index`, `name`, `type`, `platform`, `driver`, `properties` (by their CL_ names, null where
/// unavailable), `extensions` and `image_formats`. Numbers are exact.
QByteArray devicesToJson(std::span<const Device> devices);

} // namespace clatelier
