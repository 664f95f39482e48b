// Lists the platforms and devices that this process can see.
#pragma once

#include "protocol/worker_messages.h"
#include "worker/opencl.h"

namespace clatelier {

/// Empty where the loader or the driver reports an error.
std::vector<cl::Platform> availablePlatforms();
std::vector<cl::Device> devicesOf(const cl::Platform &platform);
std::string nameOf(const cl::Platform &platform);

ProbeReply probe(const ProbeRequest &request);

} // namespace clatelier
