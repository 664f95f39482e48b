// The graphics cards on the PCI bus, and why OpenCL may not see one of them.
#pragma once

#include "devices/doctor.h"
#include "devices/packages.h"

namespace clatelier {

struct GraphicsCard
{
    /// On the bus, as in 0000:01:00.0.
    QString address;
    std::uint32_t vendorId = 0;
    /// The Linux driver that has it, such as "nouveau".
    QString kernelDriver;
    /// One of its files under /dev that this user may not open, and the group that owns that file.
    QString deniedNode;
    QString nodeGroup;
};

/// Those of NVIDIA, AMD and Intel, from sysfs. `root` is where the file system begins.
std::vector<GraphicsCard> graphicsCards(const QString &root = QStringLiteral("/"));

DoctorCheck checkGraphicsCard(const GraphicsCard &card, const DeviceList &list, Distribution distribution);

} // namespace clatelier
