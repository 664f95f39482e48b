// What the properties and extensions of a device are called, and what they mean for a kernel.
#pragma once

#include "findings/text.h"

#include <vector>

namespace clatelier {

enum class PropertyGroup : std::uint8_t { Identity, Execution, Memory, Arithmetic, Images, Language, Queues, Platform };

struct PropertyNote
{
    /// As the OpenCL headers spell it: CL_DEVICE_MAX_COMPUTE_UNITS.
    const char *name = nullptr;
    PropertyGroup group = PropertyGroup::Identity;
    Text title;
    /// Given for the properties that matter most, else empty. %1 stands for the device's value.
    Text meaning;
};

/// Every core property of an OpenCL 3.0 device and platform, in the order in which to show them.
const std::vector<PropertyNote> &propertyNotes();

struct ExtensionNote
{
    const char *name = nullptr;
    Text meaning;
};

/// The extensions that common drivers report.
const std::vector<ExtensionNote> &extensionNotes();

} // namespace clatelier
