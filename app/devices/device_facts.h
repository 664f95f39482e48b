// The properties, extensions and image formats of one or two devices, as the rows of a table.
#pragma once

#include "devices/device.h"

#include <optional>

namespace clatelier {

class LimitsStore;

/// In the language of the moment when it was made.
struct DeviceFact
{
    QString title;
    /// As OpenCL spells it.
    QString name;
    /// One for each device: in a line, and in full.
    QStringList values;
    QStringList fullValues;
    /// For the first device. Empty unless it is among those that are explained.
    Text meaning;
    /// One of the properties that matter most.
    bool isKey = false;
    bool differs = false;
};

struct FactGroup
{
    QString title;
    std::vector<DeviceFact> facts;
};

/// Its index and its name, since two devices may share a name.
QString labelOf(const Device &device);

/// An extension or an image format is listed if any of the devices has it. No group is empty.
std::vector<FactGroup> factsOf(const std::vector<Device> &devices);

/// Nothing if none of the devices has been measured.
std::optional<FactGroup> limitFactsOf(const std::vector<Device> &devices, const LimitsStore &store);

} // namespace clatelier
