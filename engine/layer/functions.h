// The OpenCL functions that the layer records, with what each does and what its arguments are.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace clatelier {

// One letter for each argument:
//   o object         d device or platform   n number        p pointer         t text
//   b blocking       w length of l          l wait list     e event to make   s status to return
//   O offset         B bytes                H host memory   R region          g one of a launch's ranges
//   m cl_mem_flags   M cl_map_flags         T device type   q what a query asks for
#define CLATELIER_OPENCL_FUNCTIONS(F)                                                                                  \
    F(clGetPlatformIDs, Query, "npp")                                                                                  \
    F(clGetPlatformInfo, Query, "dqnpp")                                                                               \
    F(clGetDeviceIDs, Query, "dTnpp")                                                                                  \
    F(clGetDeviceInfo, Query, "dqnpp")                                                                                 \
    F(clCreateSubDevices, Query, "dpnpp")                                                                              \
    F(clCreateContext, MakeContext, "pnppps")                                                                          \
    F(clCreateContextFromType, MakeContext, "pTpps")                                                                   \
    F(clRetainContext, Retain, "o")                                                                                    \
    F(clReleaseContext, Release, "o")                                                                                  \
    F(clGetContextInfo, Query, "oqnpp")                                                                                \
    F(clCreateCommandQueue, MakeQueue, "odns")                                                                         \
    F(clCreateCommandQueueWithProperties, MakeQueue, "odps")                                                           \
    F(clRetainCommandQueue, Retain, "o")                                                                               \
    F(clReleaseCommandQueue, Release, "o")                                                                             \
    F(clGetCommandQueueInfo, Query, "oqnpp")                                                                           \
    F(clCreateBuffer, MakeBuffer, "omBHs")                                                                             \
    F(clCreateBufferWithProperties, MakeBuffer, "opmBHs")                                                              \
    F(clCreateSubBuffer, MakeBuffer, "omnps")                                                                          \
    F(clCreatePipe, MakeBuffer, "omnnps")                                                                              \
    F(clCreateImage, MakeImage, "omppHs")                                                                              \
    F(clCreateImageWithProperties, MakeImage, "opmppHs")                                                               \
    F(clCreateImage2D, MakeImage, "ompnnnHs")                                                                          \
    F(clCreateImage3D, MakeImage, "ompnnnnnHs")                                                                        \
    F(clRetainMemObject, Retain, "o")                                                                                  \
    F(clReleaseMemObject, Release, "o")                                                                                \
    F(clGetSupportedImageFormats, Query, "omnnpp")                                                                     \
    F(clGetMemObjectInfo, Query, "oqnpp")                                                                              \
    F(clGetImageInfo, Query, "oqnpp")                                                                                  \
    F(clSVMAlloc, MakeSharedMemory, "omBn")                                                                            \
    F(clSVMFree, Other, "op")                                                                                          \
    F(clCreateSampler, MakeSampler, "onnns")                                                                           \
    F(clCreateSamplerWithProperties, MakeSampler, "ops")                                                               \
    F(clRetainSampler, Retain, "o")                                                                                    \
    F(clReleaseSampler, Release, "o")                                                                                  \
    F(clCreateProgramWithSource, MakeProgram, "onpps")                                                                 \
    F(clCreateProgramWithBinary, MakeProgram, "onpppps")                                                               \
    F(clCreateProgramWithBuiltInKernels, MakeProgram, "onpts")                                                         \
    F(clCreateProgramWithIL, MakeProgram, "opns")                                                                      \
    F(clLinkProgram, MakeProgram, "onptnppps")                                                                         \
    F(clRetainProgram, Retain, "o")                                                                                    \
    F(clReleaseProgram, Release, "o")                                                                                  \
    F(clBuildProgram, Build, "onptpp")                                                                                 \
    F(clCompileProgram, Build, "onptnpppp")                                                                            \
    F(clGetProgramInfo, Query, "oqnpp")                                                                                \
    F(clGetProgramBuildInfo, Query, "odqnpp")                                                                          \
    F(clCreateKernel, MakeKernel, "ots")                                                                               \
    F(clCloneKernel, MakeKernel, "os")                                                                                 \
    F(clCreateKernelsInProgram, Other, "onpp")                                                                         \
    F(clRetainKernel, Retain, "o")                                                                                     \
    F(clReleaseKernel, Release, "o")                                                                                   \
    F(clSetKernelArg, Other, "onBp")                                                                                   \
    F(clSetKernelArgSVMPointer, Other, "onp")                                                                          \
    F(clGetKernelInfo, Query, "oqnpp")                                                                                 \
    F(clGetKernelArgInfo, Query, "onqnpp")                                                                             \
    F(clGetKernelWorkGroupInfo, Query, "odqnpp")                                                                       \
    F(clCreateUserEvent, MakeEvent, "os")                                                                              \
    F(clSetUserEventStatus, Other, "on")                                                                               \
    F(clSetEventCallback, Other, "onpp")                                                                               \
    F(clRetainEvent, Retain, "o")                                                                                      \
    F(clReleaseEvent, Release, "o")                                                                                    \
    F(clGetEventInfo, Query, "oqnpp")                                                                                  \
    F(clGetEventProfilingInfo, Query, "oqnpp")                                                                         \
    F(clWaitForEvents, Wait, "wl")                                                                                     \
    F(clFinish, Wait, "o")                                                                                             \
    F(clFlush, Other, "o")                                                                                             \
    F(clEnqueueNDRangeKernel, Launch, "oongggwle")                                                                     \
    F(clEnqueueTask, Launch, "oowle")                                                                                  \
    F(clEnqueueWriteBuffer, Upload, "oobOBHwle")                                                                       \
    F(clEnqueueWriteBufferRect, Upload, "oobppRnnnnHwle")                                                              \
    F(clEnqueueWriteImage, Upload, "oobpRnnHwle")                                                                      \
    F(clEnqueueReadBuffer, Download, "oobOBHwle")                                                                      \
    F(clEnqueueReadBufferRect, Download, "oobppRnnnnHwle")                                                             \
    F(clEnqueueReadImage, Download, "oobpRnnHwle")                                                                     \
    F(clEnqueueCopyBuffer, Copy, "oooOnBwle")                                                                          \
    F(clEnqueueCopyBufferRect, Copy, "oooppRnnnnwle")                                                                  \
    F(clEnqueueCopyImage, Copy, "oooppRwle")                                                                           \
    F(clEnqueueCopyImageToBuffer, Copy, "ooopRnwle")                                                                   \
    F(clEnqueueCopyBufferToImage, Copy, "oooOpRwle")                                                                   \
    F(clEnqueueSVMMemcpy, Copy, "obppBwle")                                                                            \
    F(clEnqueueFillBuffer, Fill, "oopnOBwle")                                                                          \
    F(clEnqueueFillImage, Fill, "ooppRwle")                                                                            \
    F(clEnqueueSVMMemFill, Fill, "oppnBwle")                                                                           \
    F(clEnqueueMapBuffer, Map, "oobMOBwles")                                                                           \
    F(clEnqueueMapImage, Map, "oobMpRppwles")                                                                          \
    F(clEnqueueSVMMap, Map, "obMHBwle")                                                                                \
    F(clEnqueueUnmapMemObject, Unmap, "ooHwle")                                                                        \
    F(clEnqueueSVMUnmap, Unmap, "oHwle")                                                                               \
    F(clEnqueueMarker, Marker, "oe")                                                                                   \
    F(clEnqueueMarkerWithWaitList, Marker, "owle")                                                                     \
    F(clEnqueueBarrier, Barrier, "o")                                                                                  \
    F(clEnqueueBarrierWithWaitList, Barrier, "owle")                                                                   \
    F(clEnqueueWaitForEvents, Barrier, "owl")                                                                          \
    F(clEnqueueMigrateMemObjects, OtherCommand, "onpnwle")                                                             \
    F(clEnqueueNativeKernel, OtherCommand, "oppnnppwle")                                                               \
    F(clEnqueueSVMFree, OtherCommand, "onpppwle")                                                                      \
    F(clEnqueueSVMMigrateMem, OtherCommand, "onppnwle")

enum class FunctionRole : std::uint8_t {
    Query,
    Other,
    Build,
    Wait,
    Retain,
    Release,
    // In the order of ObjectKind.
    MakeContext,
    MakeQueue,
    MakeBuffer,
    MakeImage,
    MakeSampler,
    MakeProgram,
    MakeKernel,
    MakeEvent,
    MakeSharedMemory,
    // In the order of CommandKind.
    Launch,
    Upload,
    Download,
    Copy,
    Fill,
    Map,
    Unmap,
    Marker,
    Barrier,
    OtherCommand,
};

#define CLATELIER_ENUMERATOR(name, role, signature) name,
// NOLINTNEXTLINE(readability-identifier-naming): OpenCL's names
enum class ApiFunction : std::uint8_t { CLATELIER_OPENCL_FUNCTIONS(CLATELIER_ENUMERATOR) };
#undef CLATELIER_ENUMERATOR

struct FunctionFacts
{
    std::string_view name;
    FunctionRole role = FunctionRole::Other;
    std::string_view signature;

    [[nodiscard]] constexpr bool makesObject() const { return role >= FunctionRole::MakeContext && !isCommand(); }
    [[nodiscard]] constexpr bool isCommand() const { return role >= FunctionRole::Launch; }
};

#define CLATELIER_FACTS(name, role, signature) FunctionFacts{#name, FunctionRole::role, signature},
inline constexpr std::array functionFacts = {CLATELIER_OPENCL_FUNCTIONS(CLATELIER_FACTS)};
#undef CLATELIER_FACTS

constexpr const FunctionFacts &factsOf(ApiFunction function)
{
    return functionFacts[static_cast<std::size_t>(function)];
}

inline constexpr std::size_t mostCallArguments = 14;

/// A call's arguments, each widened to 64 bits.
struct CallArguments
{
    ApiFunction function = {};
    std::array<std::uint64_t, mostCallArguments> values = {};

    /// npos if the function has no such argument.
    [[nodiscard]] std::size_t indexOf(char letter) const { return factsOf(function).signature.find(letter); }
    [[nodiscard]] bool has(char letter) const { return indexOf(letter) != std::string_view::npos; }
    /// The first argument of that kind, or 0.
    [[nodiscard]] std::uint64_t operator[](char letter) const
    {
        const std::size_t index = indexOf(letter);
        return index < values.size() ? values[index] : 0;
    }
};

} // namespace clatelier
