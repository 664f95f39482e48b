// Makes the device that the user chose the one that a program finds first.
#include "layer/dispatch.h"
#include "layer/log_format.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace clatelier {

namespace {

cl_icd_dispatch belowChoice;

/// Null if the loader has none of that name.
cl_platform_id chosenPlatform()
{
    static auto *const chosen = []() -> cl_platform_id {
        const char *name = std::getenv(platformVariable);
        cl_uint count = 0;
        belowChoice.clGetPlatformIDs(0, nullptr, &count);
        std::vector<cl_platform_id> platforms(count);
        if (name == nullptr || belowChoice.clGetPlatformIDs(count, platforms.data(), nullptr) != CL_SUCCESS)
            return nullptr;
        for (cl_platform_id platform : platforms) {
            if (queryText(belowChoice.clGetPlatformInfo, platform, cl_platform_info{CL_PLATFORM_NAME})
                    .starts_with(name))
                return platform;
        }
        return nullptr;
    }();
    return chosen;
}

std::vector<cl_device_id> devicesOfType(cl_device_type type)
{
    cl_uint count = 0;
    belowChoice.clGetDeviceIDs(chosenPlatform(), type, 0, nullptr, &count);
    std::vector<cl_device_id> devices(count);
    if (count > 0)
        belowChoice.clGetDeviceIDs(chosenPlatform(), type, count, devices.data(), nullptr);
    return devices;
}

/// Empty where the driver's own order will do.
std::vector<cl_device_id> reorderedDevices(cl_device_type type)
{
    const char *wish = std::getenv(deviceVariable);
    const std::size_t index = wish == nullptr ? 0 : std::strtoul(wish, nullptr, 10);
    if (index == 0 || chosenPlatform() == nullptr)
        return {};
    const std::vector<cl_device_id> all = devicesOfType(CL_DEVICE_TYPE_ALL);
    if (index >= all.size())
        return {};
    if (type == CL_DEVICE_TYPE_DEFAULT)
        return {all[index]};
    std::vector<cl_device_id> devices = devicesOfType(type);
    std::ranges::stable_partition(devices, [&](cl_device_id device) { return device == all[index]; });
    return devices;
}

cl_int listPlatforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    const cl_int status = belowChoice.clGetPlatformIDs(room, platforms, count);
    if (status != CL_SUCCESS || chosenPlatform() == nullptr)
        return status;
    if (platforms != nullptr)
        platforms[0] = chosenPlatform();
    if (count != nullptr)
        *count = 1;
    return status;
}

cl_int listDevices(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *devices, cl_uint *count)
{
    const cl_int status =
        belowChoice.clGetDeviceIDs(platform != nullptr ? platform : chosenPlatform(), type, room, devices, count);
    if (status == CL_SUCCESS && devices != nullptr) {
        const std::vector<cl_device_id> reordered = reorderedDevices(type);
        std::copy_n(reordered.begin(), std::min<std::size_t>(room, reordered.size()), devices);
    }
    return status;
}

cl_context contextOfType(const cl_context_properties *properties, cl_device_type type,
                         void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *status)
{
    const std::vector<cl_device_id> devices = reorderedDevices(type);
    if (devices.empty())
        return belowChoice.clCreateContextFromType(properties, type, notify, data, status);
    return belowChoice.clCreateContext(properties, static_cast<cl_uint>(devices.size()), devices.data(), notify, data,
                                       status);
}

} // namespace

void presentChosenDevice(cl_icd_dispatch &table)
{
    belowChoice = table;
    table.clGetPlatformIDs = listPlatforms;
    table.clGetDeviceIDs = listDevices;
    table.clCreateContextFromType = contextOfType;
}

} // namespace clatelier
