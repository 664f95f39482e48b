// Asks a platform or a device for every core property of OpenCL 3.0.
#pragma once

#include "protocol/worker_messages.h"
#include "worker/opencl.h"

namespace clatelier {

std::vector<DeviceProperty> propertiesOf(const cl::Platform &platform);
std::vector<DeviceProperty> propertiesOf(const cl::Device &device);

} // namespace clatelier
