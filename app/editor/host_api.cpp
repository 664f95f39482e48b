#include "editor/host_api.h"

#include <QFile>
#include <QRegularExpression>

#include <map>

namespace clatelier {

namespace {

struct ApiCall
{
    const char *inC;
    /// The declarations that a learner needs, or "" where the wrapper has none of its own.
    const char *inCpp;
    const char *inPython;
    Text help;
};

const std::vector<ApiCall> &apiCalls()
{
    static const std::vector<ApiCall> calls = {
        {"clGetPlatformIDs", "", "get_platforms()", Text::tr("Lists the installed drivers.")},
        {"clGetDeviceIDs", "getDevices(cl_device_type type, vector<Device> *devices)", "get_devices(device_type=ALL)",
         Text::tr("Lists the devices of a platform.")},
        {"clCreateContext", "Context(const Device &device)", "Context(devices=None, properties=None, dev_type=None)",
         Text::tr("Makes a context, within which devices share buffers and programs.")},
        {"clCreateCommandQueue clCreateCommandQueueWithProperties",
         "CommandQueue(const Context &context, const Device &device, cl_command_queue_properties properties = 0)",
         "CommandQueue(context, device=None, properties=None)",
         Text::tr("Makes a queue, which carries commands to one device, in order unless you ask otherwise.")},
        {"clCreateBuffer", "Buffer(const Context &context, cl_mem_flags flags, size_t size, void *host_ptr = nullptr)",
         "Buffer(context, flags, size=0, hostbuf=None)", Text::tr("Makes a buffer. Its size is in bytes.")},
        {"clCreateProgramWithSource", "Program(const Context &context, const string &source, bool build = false)",
         "Program(context, src)", Text::tr("Makes a program from source text, without compiling it yet.")},
        {"clBuildProgram", "build(const char *options = nullptr)", "build(options=[], devices=None)",
         Text::tr("Compiles a program. If that fails, the build log says why.")},
        {"clCreateKernel", "Kernel(const Program &program, const char *name)", "Kernel(program, name)",
         Text::tr("Picks one kernel of a built program by its name.")},
        {"clSetKernelArg", "setArg(cl_uint index, const T &value)", "set_arg(index, arg)",
         Text::tr("Sets an argument, counted from 0, for the launches that follow.")},
        {"clEnqueueNDRangeKernel",
         "enqueueNDRangeKernel(const Kernel &kernel, const NDRange &offset, const NDRange &global, const NDRange "
         "&local = NullRange, const vector<Event> *events = nullptr, Event *event = nullptr)",
         "enqueue_nd_range_kernel(queue, kernel, global_work_size, local_work_size, global_work_offset=None, "
         "wait_for=None)",
         Text::tr("Queues a launch and returns without waiting for it. The global size counts work-items.")},
        {"clEnqueueWriteBuffer",
         "enqueueWriteBuffer(const Buffer &buffer, cl_bool blocking, size_t offset, size_t size, const void *ptr, "
         "const vector<Event> *events = nullptr, Event *event = nullptr)",
         "", Text::tr("Copies bytes to a buffer. Unless it blocks, leave the source alone until it has ended.")},
        {"clEnqueueReadBuffer",
         "enqueueReadBuffer(const Buffer &buffer, cl_bool blocking, size_t offset, size_t size, void *ptr, const "
         "vector<Event> *events = nullptr, Event *event = nullptr)",
         "", Text::tr("Copies bytes from a buffer. Unless it blocks, wait for it before you use them.")},
        {"", "", "enqueue_copy(queue, dest, src, is_blocking=True, wait_for=None)",
         Text::tr("Copies between arrays and buffers, in either direction.")},
        {"clEnqueueMapBuffer",
         "enqueueMapBuffer(const Buffer &buffer, cl_bool blocking, cl_map_flags flags, size_t offset, size_t size, "
         "const vector<Event> *events = nullptr, Event *event = nullptr)",
         "enqueue_map_buffer(queue, buf, flags, offset, shape, dtype, wait_for=None, is_blocking=True)",
         Text::tr("Lends a buffer's contents to the host. Unmap it before a kernel uses it.")},
        {"clWaitForEvents", "wait()", "wait_for_events(events)",
         Text::tr("Waits until the commands of the events have ended.")},
        {"clGetEventProfilingInfo", "getProfilingInfo()", "get_profiling_info(param)",
         Text::tr("Tells a time of an ended command, in nanoseconds. Its queue must have profiling enabled.")},
        {"clFlush", "flush()", "flush()", Text::tr("Sends the queued commands to the device, and does not wait.")},
        {"clFinish", "finish()", "finish()", Text::tr("Waits until all commands of the queue have ended.")},
    };
    return calls;
}

constexpr auto cppTypes =
    "Platform Device Context CommandQueue Buffer Program Kernel Event UserEvent NDRange "
    "KernelFunctor EnqueueArgs Image2D Image3D ImageFormat Sampler LocalSpaceArg Error BuildError"_L1;
constexpr auto cppOthers =
    "NullRange Local getDefault getDevices getInfo getBuildInfo getWorkGroupInfo getProfilingInfo setArg build wait "
    "waitForEvents flush finish enqueueNDRangeKernel enqueueWriteBuffer enqueueReadBuffer enqueueCopyBuffer "
    "enqueueFillBuffer enqueueMapBuffer enqueueUnmapMemObject enqueueReadImage enqueueWriteImage createSubBuffer "
    "enqueueMarkerWithWaitList enqueueBarrierWithWaitList"_L1;
constexpr auto pythonTypes = "Platform Device Context CommandQueue Buffer Program Kernel Event UserEvent LocalMemory "
                             "Image ImageFormat Sampler mem_flags map_flags device_type command_queue_properties"_L1;
constexpr auto pythonOthers =
    "create_some_context get_platforms get_devices get_info get_build_info get_profiling_info build set_arg set_args "
    "set_scalar_arg_dtypes enqueue_nd_range_kernel enqueue_copy enqueue_fill_buffer enqueue_map_buffer enqueue_marker "
    "enqueue_barrier wait_for_events wait flush finish READ_ONLY WRITE_ONLY READ_WRITE COPY_HOST_PTR USE_HOST_PTR "
    "ALLOC_HOST_PTR PROFILING_ENABLE OUT_OF_ORDER_EXEC_MODE_ENABLE"_L1;

QString headerText()
{
    QFile header(u":/editor/cl.h"_s);
    return header.open(QIODevice::ReadOnly) ? QString::fromUtf8(header.readAll()) : QString();
}

const std::map<QString, QString> &declarationsInC()
{
    static const std::map<QString, QString> declarations = [] {
        static const QRegularExpression declaration(
            uR"(extern CL_API_ENTRY (?:CL_\w+_DEPRECATED )?([\w *]+?) CL_API_CALL\s+(cl\w+)\s*(\([^;]*\)))"_s);
        std::map<QString, QString> found;
        for (const QRegularExpressionMatch &match : declaration.globalMatch(headerText())) {
            const QString parameters =
                match.captured(3).simplified().remove("CL_CALLBACK "_L1).replace("* "_L1, "*"_L1);
            found.emplace(match.captured(2), match.captured(1) + u' ' + match.captured(2) + parameters);
        }
        return found;
    }();
    return declarations;
}

HostApiNames namesInC()
{
    static const QRegularExpression name(uR"(\b(cl_\w+);|#define (CL_\w+))"_s);
    HostApiNames names;
    for (const QString &type : builtinTypeNames())
        names.types.append("cl_"_L1 + type);
    for (const QRegularExpressionMatch &match : name.globalMatch(headerText()))
        (match.hasCaptured(1) ? names.types : names.others).append(match.captured(match.lastCapturedIndex()));
    for (const auto &entry : declarationsInC())
        names.others.append(entry.first);
    return names;
}

QStringList wordsOfList(QLatin1StringView words)
{
    return QString(words).split(u' ');
}

} // namespace

const HostApiNames &hostApiNames(CodeLanguage language)
{
    static const HostApiNames none;
    static const HostApiNames python{wordsOfList(pythonTypes), wordsOfList(pythonOthers)};
    if (language == CodeLanguage::OpenClC || language == CodeLanguage::Python)
        return language == CodeLanguage::Python ? python : none;
    static const HostApiNames c = namesInC();
    static const HostApiNames cpp{c.types + wordsOfList(cppTypes), c.others + wordsOfList(cppOthers)};
    return language == CodeLanguage::C ? c : cpp;
}

std::optional<BuiltinHelp> hostApiHelp(const QString &name, CodeLanguage language)
{
    const auto inC = declarationsInC().find(name);
    const bool isOfC = inC != declarationsInC().end() && language != CodeLanguage::Python;
    for (const ApiCall &call : apiCalls()) {
        if (isOfC && wordsOfList(QLatin1StringView(call.inC)).contains(name))
            return BuiltinHelp{{inC->second}, call.help};
        const QString wrapped = QString::fromLatin1(language == CodeLanguage::Python ? call.inPython : call.inCpp);
        if (language != CodeLanguage::C && wrapped.startsWith(name + u'('))
            return BuiltinHelp{{wrapped}, call.help};
    }
    if (!isOfC)
        return std::nullopt;
    return BuiltinHelp{
        {inC->second},
        name.startsWith("clRelease"_L1) ? Text::tr("Gives up a reference. The last one frees the object.") : Text()};
}

} // namespace clatelier
