#include "worker/probe.h"

#include "worker/named_constant.h"
#include "worker/properties.h"

#include <map>

namespace clatelier {

namespace {

constexpr auto channelOrders = std::to_array<NamedConstant>({{NAMED(CL_R)},
                                                             {NAMED(CL_A)},
                                                             {NAMED(CL_RG)},
                                                             {NAMED(CL_RA)},
                                                             {NAMED(CL_RGB)},
                                                             {NAMED(CL_RGBA)},
                                                             {NAMED(CL_BGRA)},
                                                             {NAMED(CL_ARGB)},
                                                             {NAMED(CL_ABGR)},
                                                             {NAMED(CL_INTENSITY)},
                                                             {NAMED(CL_LUMINANCE)},
                                                             {NAMED(CL_Rx)},
                                                             {NAMED(CL_RGx)},
                                                             {NAMED(CL_RGBx)},
                                                             {NAMED(CL_DEPTH)},
                                                             {NAMED(CL_sRGB)},
                                                             {NAMED(CL_sRGBx)},
                                                             {NAMED(CL_sRGBA)},
                                                             {NAMED(CL_sBGRA)}});
constexpr auto channelTypes = std::to_array<NamedConstant>({{NAMED(CL_SNORM_INT8)},
                                                            {NAMED(CL_SNORM_INT16)},
                                                            {NAMED(CL_UNORM_INT8)},
                                                            {NAMED(CL_UNORM_INT16)},
                                                            {NAMED(CL_UNORM_SHORT_565)},
                                                            {NAMED(CL_UNORM_SHORT_555)},
                                                            {NAMED(CL_UNORM_INT_101010)},
                                                            {NAMED(CL_UNORM_INT_101010_2)},
                                                            {NAMED(CL_SIGNED_INT8)},
                                                            {NAMED(CL_SIGNED_INT16)},
                                                            {NAMED(CL_SIGNED_INT32)},
                                                            {NAMED(CL_UNSIGNED_INT8)},
                                                            {NAMED(CL_UNSIGNED_INT16)},
                                                            {NAMED(CL_UNSIGNED_INT32)},
                                                            {NAMED(CL_HALF_FLOAT)},
                                                            {NAMED(CL_FLOAT)}});

std::vector<ImageFormat> imageFormatsOf(const cl::Device &device)
{
    std::map<std::pair<cl_uint, cl_uint>, ImageFormat> byChannels;
    try {
        if (device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE)
            return {};
        const cl::Context context(device);
        const auto collect = [&](cl_mem_flags access, cl_mem_object_type kind, bool ImageFormat::*use) {
            std::vector<cl::ImageFormat> supported;
            context.getSupportedImageFormats(access, kind, &supported);
            for (const cl::ImageFormat &found : supported) {
                ImageFormat &format = byChannels[{found.image_channel_order, found.image_channel_data_type}];
                format.order = nameOf(found.image_channel_order, channelOrders);
                format.type = nameOf(found.image_channel_data_type, channelTypes);
                format.*use = true;
            }
        };
        collect(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, &ImageFormat::read2d);
        collect(CL_MEM_WRITE_ONLY, CL_MEM_OBJECT_IMAGE2D, &ImageFormat::write2d);
        collect(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE3D, &ImageFormat::read3d);
        collect(CL_MEM_WRITE_ONLY, CL_MEM_OBJECT_IMAGE3D, &ImageFormat::write3d);
    } catch (const cl::Error &) {
        // A busy device gives no context. It is still listed, and a run will say what is wrong.
        return {};
    }
    std::vector<ImageFormat> formats;
    formats.reserve(byChannels.size());
    for (const auto &[channels, format] : byChannels)
        formats.push_back(format);
    return formats;
}

} // namespace

std::vector<cl::Platform> availablePlatforms()
{
    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error &) {
        return {};
    }
    return platforms;
}

std::vector<cl::Device> devicesOf(const cl::Platform &platform)
{
    std::vector<cl::Device> devices;
    try {
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    } catch (const cl::Error &) {
        return {};
    }
    return devices;
}

std::string nameOf(const cl::Platform &platform)
{
    // The first property is the name, trimmed as the client saw it.
    const DeviceProperty name = propertiesOf(platform).front();
    return name.items.empty() ? std::string() : name.items.front();
}

ProbeReply probe(const ProbeRequest &request)
{
    ProbeReply reply;
    for (const cl::Platform &platform : availablePlatforms()) {
        PlatformDescription &description = reply.platforms.emplace_back();
        description.properties = propertiesOf(platform);
        for (const cl::Device &device : devicesOf(platform)) {
            description.devices.push_back(
                {propertiesOf(device), request.withImageFormats ? imageFormatsOf(device) : std::vector<ImageFormat>()});
        }
    }
    return reply;
}

} // namespace clatelier
