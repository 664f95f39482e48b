// Finds the calls of CUDA's runtime, and knows what a host program for OpenCL does in their place.
#include "port/port_parts.h"
#include "source/code_text.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

struct Counterpart
{
    /// A pattern for the name after "cuda".
    const char *cuda;
    const char *openCl;
    Text note;
};

std::vector<Counterpart> counterparts()
{
    const Text parameter = Text::tr("The variable has become a parameter of the kernel.");
    const Text codes = Text::tr("Every OpenCL call returns its own error code.");
    const Text events =
        Text::tr("Every command gives its own event, with its times if the queue has `CL_QUEUE_PROFILING_ENABLE`.");
    const Text mapping = Text::tr("The host reaches the buffer through `clEnqueueMapBuffer`.");
    return {
        {"Malloc(Async|Pitch|3D)?", "clCreateBuffer",
         Text::tr("A buffer is a handle, not an address: pass offsets as numbers.")},
        {"MallocManaged|MallocHost|HostAlloc", "clCreateBuffer(CL_MEM_ALLOC_HOST_PTR)", mapping},
        {"HostRegister", "clCreateBuffer(CL_MEM_USE_HOST_PTR)", mapping},
        {"Free(Host|Async|Array)?|HostUnregister|DestroyTextureObject|UnbindTexture", "clReleaseMemObject", {}},
        {"MemcpyToSymbol(Async)?", "clEnqueueWriteBuffer, clSetKernelArg", parameter},
        {"MemcpyFromSymbol(Async)?", "clEnqueueReadBuffer", parameter},
        {"Memcpy\\w*ToArray", "clEnqueueWriteImage", {}},
        {"Memset(Async|2D)?", "clEnqueueFillBuffer", {}},
        {"MemPrefetchAsync", "clEnqueueMigrateMemObjects", {}},
        {"(Device|Thread|Stream)Synchronize", "clFinish", {}},
        {"GetLastError|PeekAtLastError|GetError(String|Name)", "", codes},
        {"GetDeviceCount|GetDevice|ChooseDevice", "clGetPlatformIDs, clGetDeviceIDs", {}},
        {"SetDevice", "clCreateContext, clCreateCommandQueue", {}},
        {"GetDeviceProperties|DeviceGetAttribute|MemGetInfo|(Driver|Runtime)GetVersion", "clGetDeviceInfo", {}},
        {"DeviceReset|ThreadExit", "clReleaseContext", {}},
        {"StreamCreate\\w*", "clCreateCommandQueue", {}},
        {"StreamDestroy", "clReleaseCommandQueue", {}},
        {"StreamWaitEvent", "clEnqueueBarrierWithWaitList", {}},
        {"EventCreate\\w*", "", events},
        {"EventRecord", "clEnqueueMarkerWithWaitList", events},
        {"EventSynchronize", "clWaitForEvents", {}},
        {"(Event|Stream)Query", "clGetEventInfo", {}},
        {"EventElapsedTime", "clGetEventProfilingInfo", events},
        {"EventDestroy", "clReleaseEvent", {}},
        {"Occupancy\\w+|FuncGetAttributes", "clGetKernelWorkGroupInfo", {}},
        {"Launch(Cooperative)?Kernel", "clSetKernelArg, clEnqueueNDRangeKernel", {}},
        {"MallocArray|Malloc3DArray|CreateTextureObject|BindTexture\\w*", "clCreateImage, clCreateSampler", {}},
    };
}

QString copyFor(const QString &name, const QString &arguments)
{
    const QString shape = name.contains("2D"_L1) || name.contains("3D"_L1) ? u"BufferRect"_s : u"Buffer"_s;
    const QString blocking = name.endsWith("Async"_L1) ? u"(CL_FALSE)"_s : u"(CL_TRUE)"_s;
    if (arguments.contains("HostToDevice"_L1))
        return "clEnqueueWrite"_L1 + shape + blocking;
    if (arguments.contains("DeviceToHost"_L1))
        return "clEnqueueRead"_L1 + shape + blocking;
    return arguments.contains("DeviceToDevice"_L1) ? u"clEnqueueCopy%1"_s.arg(shape)
                                                   : u"clEnqueueWrite%1, clEnqueueRead%1"_s.arg(shape);
}

} // namespace

std::vector<RuntimeCall> runtimeCallsIn(const FlatSource &flat)
{
    static const QRegularExpression call(
        uR"(\b(cuda[A-Z]\w*|cu(?:blas|fft|rand|sparse)[A-Z]\w*)\s*(?=(\((?:[^()]++|(?2))*\))))"_s);
    static const QRegularExpression copy(u"^cudaMemcpy([23]D)?(Async)?$"_s);
    std::vector<std::pair<QRegularExpression, Counterpart>> known;
    for (const Counterpart &counterpart : counterparts())
        known.emplace_back(QRegularExpression("^cuda("_L1 + QLatin1StringView(counterpart.cuda) + ")$"_L1),
                           counterpart);
    const QString code = codeOnly(flat.text());
    std::vector<RuntimeCall> calls;
    for (const QRegularExpressionMatch &match : call.globalMatch(code)) {
        RuntimeCall found{flat.placeOf(match.capturedStart(1)), match.captured(1)};
        const auto entry =
            std::ranges::find_if(known, [&](const auto &pair) { return pair.first.match(found.cuda).hasMatch(); });
        // The source's own, such as cudaCheck.
        const QRegularExpression definition(uR"(define\s+%1\b|\b%1\s*\([^;{]*\)\s*\{)"_s.arg(found.cuda));
        if (copy.match(found.cuda).hasMatch()) {
            found.openCl = copyFor(found.cuda, match.captured(2));
        } else if (entry != known.end()) {
            found.openCl = QLatin1StringView(entry->second.openCl);
            found.note = entry->second.note;
        } else if (code.contains(definition)) {
            continue;
        } else {
            found.note = Text::tr("OpenCL has nothing that does the same.");
        }
        calls.push_back(std::move(found));
    }
    return calls;
}

} // namespace clatelier
