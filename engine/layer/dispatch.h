// The parts of the layer. Each puts functions of its own into a dispatch table, which call those that were there.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <cstring>
#include <string>

namespace clatelier {

/// Shows the chosen platform alone, and the chosen device first.
void presentChosenDevice(cl_icd_dispatch &table);
/// Denies that a device has double precision, and has a kernel that uses it fail to build.
void hideDoubles(cl_icd_dispatch &table);
/// Has every queue profile, and hides that from a program that did not ask for it.
void forceProfiling(cl_icd_dispatch &table);
/// Records the calls. `driver` still gives the times that forceProfiling() hides.
void observeCalls(cl_icd_dispatch &table, const cl_icd_dispatch &driver);

/// Opens the log, and sees to it that a crash leaves its place there.
void beginObserving();

/// Answers as the clGet…Info functions do.
inline cl_int replyWith(const void *bytes, std::size_t size, std::size_t room, void *value, std::size_t *needed)
{
    if (value != nullptr && room < size)
        return CL_INVALID_VALUE;
    if (value != nullptr && size > 0)
        std::memcpy(value, bytes, size);
    if (needed != nullptr)
        *needed = size;
    return CL_SUCCESS;
}

/// What a layer's clGetLayerInfo answers.
inline cl_int describeLayer(cl_layer_info name, std::size_t room, void *value, std::size_t *needed)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return name == CL_LAYER_API_VERSION ? replyWith(&version, sizeof version, room, value, needed) : CL_INVALID_VALUE;
}

/// The text that one of the clGet…Info functions gives; empty if it fails.
template <typename Query, typename... Subjects>
std::string queryText(Query query, Subjects... subjects)
{
    std::size_t size = 0;
    if (query(subjects..., 0, nullptr, &size) != CL_SUCCESS)
        return {};
    std::string text(size, '\0');
    query(subjects..., size, text.data(), nullptr);
    return text.substr(0, text.find('\0'));
}

/// The same for a number or a handle; zero if it fails.
template <typename Value, typename Query, typename... Subjects>
Value queryValue(Query query, Subjects... subjects)
{
    Value value = {};
    query(subjects..., sizeof(Value), static_cast<void *>(&value), nullptr); // NOLINT(bugprone-sizeof-expression)
    return value;
}

} // namespace clatelier
