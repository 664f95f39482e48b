#include "host/checks/error_meanings.h"

#include "experiment/params.h"
#include "findings/nearest_name.h"
#include "host/call_words.h"
#include "runtime/call_errors.h"
#include "runtime/opencl_constants.h"

namespace clatelier {

namespace {

class ErrorReader
{
public:
    ErrorReader(const RunFacts &facts, int call)
        : m_facts(facts),
          m_record(facts.record),
          m_call(m_record.call(call)),
          m_logged(m_record.log(call)),
          m_subject(m_call.objects.empty() ? noIndex : m_call.objects.front())
    {
        if (const auto refused = m_record.refused.find(call); refused != m_record.refused.end())
            m_command = refused->second;
    }

    [[nodiscard]] ErrorMeaning meaning() const
    {
        switch (m_call.status) {
        case CL_DEVICE_NOT_FOUND:
            return {Text::tr("The program asks for a device of the type `%1`. It runs on %2, which is of another type.")
                        .args(nameOfDeviceType(m_logged.arguments['T']), m_facts.order.device.name),
                    Text::tr("Ask for `CL_DEVICE_TYPE_DEFAULT`, or fall back on it, or choose another device.")};
        case CL_BUILD_PROGRAM_FAILURE:
        case CL_COMPILE_PROGRAM_FAILURE:
        case CL_LINK_PROGRAM_FAILURE:
            return {
                Text::tr("The device's compiler could not build the source."),
                Text::tr("Its reasons are in the build log: get `CL_PROGRAM_BUILD_LOG` from `clGetProgramBuildInfo`, "
                         "and print it.")};
        case CL_INVALID_BUILD_OPTIONS:
        case CL_INVALID_COMPILER_OPTIONS:
            return {Text::tr("The compiler of %1 refuses the build options.").args(m_facts.order.device.name),
                    Text::tr("Remove them one by one. The Devices page lists the versions that `-cl-std` can name.")};
        case CL_INVALID_PROGRAM_EXECUTABLE:
            return {Text::tr("The program has not been built for this device."),
                    Text::tr("Call `clBuildProgram` first.")};
        case CL_INVALID_KERNEL_NAME:
            return unknownKernel();
        case CL_INVALID_ARG_INDEX:
        case CL_INVALID_ARG_SIZE:
        case CL_INVALID_ARG_VALUE:
            return refusedArgument();
        case CL_INVALID_KERNEL_ARGS:
            return unsetArgument();
        case CL_INVALID_WORK_GROUP_SIZE:
        case CL_INVALID_WORK_ITEM_SIZE:
            return refusedGroup();
        case CL_INVALID_WORK_DIMENSION:
        case CL_INVALID_GLOBAL_WORK_SIZE:
        case CL_INVALID_GLOBAL_OFFSET:
            return {Text::tr("A range has one to three dimensions, and a `size_t` of at least 1 for each.")};
        case CL_INVALID_BUFFER_SIZE:
            return {Text::tr("The size is %1 bytes. A buffer on this device has between 1 and %2.")
                        .args(m_logged.arguments['B'], m_facts.order.device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE"))};
        case CL_INVALID_HOST_PTR:
            return {Text::tr("A host pointer needs the flag `CL_MEM_COPY_HOST_PTR` or `CL_MEM_USE_HOST_PTR`, and these "
                             "flags need a host pointer.")};
        case CL_PROFILING_INFO_NOT_AVAILABLE:
            return {Text::tr("An event has times only if its queue was made with `CL_QUEUE_PROFILING_ENABLE`, and only "
                             "once its command is complete.")};
        case CL_INVALID_EVENT_WAIT_LIST:
            return {
                Text::tr("A wait list must hold as many valid events as its length says, and be `NULL` if that is 0.")};
        case CL_INVALID_IMAGE_FORMAT_DESCRIPTOR:
        case CL_IMAGE_FORMAT_NOT_SUPPORTED:
            return {Text::tr("The device has no images of this format."),
                    Text::tr("Every device with images takes `uchar4` and `float4`.")};
        case CL_MEM_OBJECT_ALLOCATION_FAILURE:
        case CL_OUT_OF_HOST_MEMORY:
            return {Text::tr("Memory ran out."), Text::tr("Make the buffers smaller, or close other programs.")};
        case CL_OUT_OF_RESOURCES:
        case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
        case nvidiaIllegalAccess:
            return {Text::tr("A kernel has crashed, or needs more registers or local memory than the device has. The "
                             "code may come from an earlier launch."),
                    Text::tr("Run the program on the simulator, which checks every access.")};
        default:
            return otherError();
        }
    }

private:
    static constexpr std::int32_t nvidiaIllegalAccess = -9999;

    [[nodiscard]] ErrorMeaning unknownKernel() const
    {
        const QString name = QString::fromUtf8(m_logged.note(RecordKind{1}));
        QStringList known;
        for (const auto &[kernel, parameters] : m_facts.kernelsOf(m_subject))
            known.append(kernel);
        return {Text::tr("The source has no kernel `%1`.").args(name), suggestName(name, known)};
    }

    [[nodiscard]] ErrorMeaning refusedArgument() const
    {
        const std::vector<WrittenParameter> parameters = m_facts.parametersOf(m_subject);
        const std::uint64_t index = m_logged.arguments.values[1];
        const QString kernel = m_subject == noIndex ? QString() : m_record.object(m_subject).name;
        if (m_call.status == CL_INVALID_ARG_INDEX)
            return {Text::tr("The kernel `%1` has no parameter %2. They are counted from 0.").args(kernel, index)};
        return {
            Text::tr("The argument has %1 bytes, and does not fit the parameter `%2` of `%3`.")
                .args(m_logged.arguments['B'],
                      index < parameters.size() ? parameters[index].declaration : QString::number(index), kernel),
            Text::tr("A buffer is given as `sizeof(cl_mem), &buffer`, a number with exactly the parameter's type, and "
                     "local memory as its bytes and `NULL`.")};
    }

    [[nodiscard]] ErrorMeaning unsetArgument() const
    {
        const std::vector<WrittenParameter> parameters = m_facts.parametersOf(m_command.kernelObject);
        const auto index = static_cast<std::size_t>(
            std::ranges::find(m_command.arguments, ObservedArgument::Kind::Unset, &ObservedArgument::kind) -
            m_command.arguments.begin());
        return {
            Text::tr("The parameter `%1` of `%2` has no argument.")
                .args(index < parameters.size() ? parameters[index].name : QString::number(index), m_command.kernel),
            Text::tr("Set argument %1 before the launch. They are counted from 0.").args(index)};
    }

    [[nodiscard]] ErrorMeaning refusedGroup() const
    {
        const Shape &local = m_command.local;
        const Shape &global = m_command.global;
        const std::uint64_t limit = m_facts.order.device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE");
        if (productOf(local) > limit) {
            return {Text::tr("The number of work-items in a group of %1 is %2, and this device allows %3.")
                        .args(formatShape(local), productOf(local), limit),
                    groupAdvice()};
        }
        for (std::size_t axis = 0; axis < std::min(local.size(), global.size()); ++axis) {
            if (local[axis] == 0 || global[axis] % local[axis] == 0)
                continue;
            return {Text::tr("The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.")
                        .args(formatShape(global), formatShape(local), axis, global[axis] % local[axis]),
                    global[axis] < local[axis]
                        ? Text::tr("The global size counts work-items, not groups as CUDA's grid does.")
                        : Text::tr("%1 does not divide %2: use %3 and a guard.")
                              .args(local[axis], global[axis], ((global[axis] / local[axis]) + 1) * local[axis])};
        }
        return {Text::tr("The device refuses groups of %1 for the kernel `%2`.")
                    .args(local.empty() ? u"NULL"_s : formatShape(local), m_command.kernel),
                groupAdvice()};
    }

    static Text groupAdvice()
    {
        return Text::tr("Keep within `CL_KERNEL_WORK_GROUP_SIZE` from `clGetKernelWorkGroupInfo`, and to the kernel's "
                        "`reqd_work_group_size` if it has one.");
    }

    [[nodiscard]] ErrorMeaning otherError() const
    {
        const CallArguments &arguments = m_logged.arguments;
        const bool isAboutMemory = m_call.status == CL_INVALID_VALUE && arguments.has('B');
        for (const int buffer : isAboutMemory ? m_command.buffers : std::vector<int>()) {
            const ObservedObject &object = m_record.object(buffer);
            if (m_command.bytes > object.bytes || m_command.offset > object.bytes - m_command.bytes) {
                return {Text::tr("It asks for %1 bytes from offset %2, and `%3` has %4.")
                            .args(m_command.bytes, m_command.offset, object.name, object.bytes)};
            }
        }
        if (arguments.function == ApiFunction::clSetKernelArg && m_call.status != CL_INVALID_KERNEL)
            return refusedArgument();
        if (m_call.status == CL_INVALID_CONTEXT && m_call.objects.size() > 1)
            return {Text::tr("A queue, and the kernels, buffers and events given to it, must belong to one context.")};
        if (m_call.status == CL_INVALID_VALUE && arguments.has('q'))
            return {Text::tr("The room for the answer is too small, or this device does not know the query.")};
        if (m_call.status == CL_INVALID_OPERATION)
            return {Text::tr("The device lacks this feature, or the flags of the object forbid it.")};
        if (meansInvalidObject(m_call.status)) {
            return {
                Text::tr("An object among its arguments is not valid: it was never made, or making it failed, or it "
                         "has been released.")};
        }
        return {Text::tr("The driver refuses one of the arguments."),
                Text::tr("The manual page of `%1` lists the causes of this code.").args(m_call.name)};
    }

    const RunFacts &m_facts;
    const ProgramRecord &m_record;
    const ObservedCall &m_call;
    const LoggedCall &m_logged;
    int m_subject;
    ObservedCommand m_command;
};

} // namespace

ErrorMeaning meaningOfError(const RunFacts &facts, int call)
{
    return ErrorReader(facts, call).meaning();
}

bool meansInvalidObject(std::int32_t code)
{
    constexpr std::array codes = {CL_INVALID_PLATFORM,      CL_INVALID_DEVICE,     CL_INVALID_CONTEXT,
                                  CL_INVALID_COMMAND_QUEUE, CL_INVALID_MEM_OBJECT, CL_INVALID_SAMPLER,
                                  CL_INVALID_PROGRAM,       CL_INVALID_KERNEL,     CL_INVALID_EVENT};
    return std::ranges::count(codes, code) > 0;
}

QString codeInWords(std::int32_t code)
{
    const QString name = nameOfErrorCode(code);
    return name.isEmpty() ? QString::number(code) : u"%1 (%2)"_s.arg(name).arg(code);
}

} // namespace clatelier
