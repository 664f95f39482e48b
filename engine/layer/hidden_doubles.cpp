// Makes every device seem to lack double precision, so that a lesson can try a program's way round that.
#include "layer/dispatch.h"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <vector>

namespace clatelier {

namespace {

cl_icd_dispatch belowDoubles;

cl_int listWithoutDoubles(cl_device_id device, cl_device_info name, std::size_t room, void *value, std::size_t *needed)
{
    std::size_t size = 0;
    if (const cl_int status = belowDoubles.clGetDeviceInfo(device, name, 0, nullptr, &size); status != CL_SUCCESS)
        return status;
    std::vector<cl_name_version> all(size / sizeof(cl_name_version));
    belowDoubles.clGetDeviceInfo(device, name, size, all.data(), nullptr);
    std::erase_if(all, [](const cl_name_version &each) { return std::strstr(each.name, "fp64") != nullptr; });
    return replyWith(all.data(), all.size() * sizeof(cl_name_version), room, value, needed);
}

cl_int describeWithoutDoubles(cl_device_id device, cl_device_info name, std::size_t room, void *value,
                              std::size_t *needed)
{
    static constexpr cl_device_fp_config none = 0;
    switch (name) {
    case CL_DEVICE_EXTENSIONS: {
        std::string names = queryText(belowDoubles.clGetDeviceInfo, device, name);
        for (const std::string_view hidden : {"cl_khr_fp64", "cl_amd_fp64"}) {
            if (const std::size_t at = names.find(hidden); at != std::string::npos)
                names.erase(at, hidden.size() + 1);
        }
        return replyWith(names.c_str(), names.size() + 1, room, value, needed);
    }
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
    case CL_DEVICE_OPENCL_C_FEATURES:
        return listWithoutDoubles(device, name, room, value, needed);
    case CL_DEVICE_DOUBLE_FP_CONFIG:
        return replyWith(&none, sizeof none, room, value, needed);
    case CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE:
    case CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE:
        return replyWith(&none, sizeof(cl_uint), room, value, needed);
    default:
        return belowDoubles.clGetDeviceInfo(device, name, room, value, needed);
    }
}

/// No build option takes doubles away, and the driver's own headers use them, so this goes before the source.
cl_program programWithoutDoubles(cl_context context, cl_uint count, const char **strings, const std::size_t *lengths,
                                 cl_int *status)
{
    if (count == 0 || strings == nullptr || std::count(strings, strings + count, nullptr) > 0)
        return belowDoubles.clCreateProgramWithSource(context, count, strings, lengths, status);
    std::string source = "#undef cl_khr_fp64\n#undef __opencl_c_fp64\n";
    for (const char *type : {"double", "double2", "double3", "double4", "double8", "double16"}) {
        source.append("#define ").append(type);
        source.append(R"( _Pragma("GCC error \"use of type 'double' requires cl_khr_fp64 support\"") )");
        source.append(type).append("\n");
    }
    source += "#line 1\n";
    for (cl_uint index = 0; index < count; ++index) {
        const bool hasLength = lengths != nullptr && lengths[index] != 0;
        source.append(strings[index], hasLength ? lengths[index] : std::strlen(strings[index]));
    }
    const char *whole = source.c_str();
    return belowDoubles.clCreateProgramWithSource(context, 1, &whole, nullptr, status);
}

} // namespace

void hideDoubles(cl_icd_dispatch &table)
{
    belowDoubles = table;
    table.clGetDeviceInfo = describeWithoutDoubles;
    table.clCreateProgramWithSource = programWithoutDoubles;
}

} // namespace clatelier
