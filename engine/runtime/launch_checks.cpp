#include "runtime/launch_checks.h"

#include "runtime/image_binding.h"

#include <QRegularExpression>

#include <bit>

namespace clatelier {

namespace {

Finding deviceLimit(const char *id, Text title, Text hint, Text explanation = {})
{
    return {FindingKind::DeviceLimit, QLatin1StringView(id), std::move(title), std::move(explanation), std::move(hint)};
}

/// `group` with its longest sides halved until it has at most `limit` work-items.
Shape shrunkTo(Shape group, std::uint64_t limit)
{
    while (productOf(group) > std::max<std::uint64_t>(limit, 1)) {
        std::uint64_t &longest = *std::ranges::max_element(group);
        longest = std::bit_floor(longest - 1);
    }
    return group;
}

void checkGroupSize(const JobLaunch &launch, const KernelSignature &kernel, const Device &device)
{
    Shape padded = launch.local;
    padded.resize(3, 1);
    if (kernel.requiredGroup[0] != 0 && (launch.local.empty() || !std::ranges::equal(padded, kernel.requiredGroup))) {
        const Shape required(kernel.requiredGroup.begin(), kernel.requiredGroup.end());
        throw Failure(invalidLaunch(
            "required-group",
            Text::tr("The kernel `%1` runs only in groups of %2.").args(kernel.name, formatShape(required)),
            Text::tr("Set `local` to that size, or change `reqd_work_group_size` in the kernel.")));
    }
    const std::uint64_t limit = device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE");
    if (!launch.local.empty() && productOf(launch.local) > limit) {
        throw Failure(
            deviceLimit("group-too-large",
                        Text::tr("The number of work-items in a group of %1 is %2, and this device allows %3.")
                            .args(formatShape(launch.local), productOf(launch.local), limit),
                        Text::tr("Use a `local` of %1 or less.").args(formatShape(shrunkTo(launch.local, limit)))));
    }
    const QStringList sides = device.items("CL_DEVICE_MAX_WORK_ITEM_SIZES");
    for (qsizetype axis = 0; axis < std::min<qsizetype>(sides.size(), std::ssize(launch.local)); ++axis) {
        const std::uint64_t size = launch.local[static_cast<std::size_t>(axis)];
        if (size > sides[axis].toULongLong()) {
            throw Failure(deviceLimit("group-too-long",
                                      Text::tr("A group is %1 long in dimension %2, and this device allows %3 there.")
                                          .args(size, axis, sides[axis]),
                                      Text::tr("Keep `local` within %1.").args(sides.join(u" × "_s))));
        }
    }
}

void checkRange(const JobLaunch &launch, const FlatSource &source, const Device &device)
{
    const bool allowsPartGroups =
        device.number("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT") != 0 &&
        QString::fromStdString(source.options()).contains(QRegularExpression(u"-cl-std=CL[23]"_s));
    const std::uint64_t largestId = device.number("CL_DEVICE_ADDRESS_BITS") == 32 ? UINT32_MAX : INT64_MAX;
    for (std::size_t axis = 0; axis < launch.global.size(); ++axis) {
        const std::uint64_t global = launch.global[axis];
        if (productOf(launch.global) > largestId ||
            (!launch.offset.empty() && launch.offset[axis] > largestId - global)) {
            throw Failure(deviceLimit("range-too-large",
                                      Text::tr("A range of %1 has ids beyond %2, the largest on this device.")
                                          .args(formatShape(launch.global), largestId),
                                      Text::tr("Launch fewer work-items, and let each do more.")));
        }
        const std::uint64_t local = launch.local.empty() ? 1 : launch.local[axis];
        if (global % local == 0 || allowsPartGroups)
            continue;
        const std::uint64_t rounded = ((global / local) + 1) * local;
        throw Failure(invalidLaunch(
            "local-not-dividing", Text::tr("%1 does not divide %2: use %3 and a guard.").args(local, global, rounded),
            Text::tr("Set that size of `global` to `round_up(%1, %2)`, and let the kernel skip the rest: `if "
                     "(get_global_id(%3) < %1)`.")
                .args(global, local, axis),
            Text::tr("The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.")
                .args(formatShape(launch.global), formatShape(launch.local), axis, global % local)));
    }
}

Finding tooMuchLocalMemory(const QString &kernel, std::uint64_t bytes, const Device &device, Text hint)
{
    const std::uint64_t limit = device.number("CL_DEVICE_LOCAL_MEM_SIZE");
    return deviceLimit(
        "local-memory",
        Text::tr("The kernel `%1` needs %2 of local memory, and this device has %3.")
            .args(kernel, Text::bytes(bytes), Text::bytes(limit)),
        std::move(hint),
        Text::tr("That is %1 bytes for each work-group, against %2.").args(Text::grouped(bytes), Text::grouped(limit)));
}

void checkLocalMemory(const JobLaunch &launch, const KernelSignature &kernel, const FlatSource &source,
                      const Device &device)
{
    std::vector<Variable> users = kernel.localVariables;
    for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
        const KernelParameter &parameter = kernel.parameters[index];
        if (launch.arguments[index].kind == JobArgument::Kind::Local)
            users.push_back({parameter.name, launch.arguments[index].size, {}, {parameter.offset, parameter.offset}});
    }
    std::uint64_t total = 0;
    for (const Variable &user : users)
        total += std::min(user.bytes, UINT64_MAX - total);
    if (total <= device.number("CL_DEVICE_LOCAL_MEM_SIZE"))
        return;
    const Variable &largest = *std::ranges::max_element(users, {}, &Variable::bytes);
    throw Failure(tooMuchLocalMemory(QString::fromStdString(kernel.name), total, device,
                                     Text::tr("`%1` takes %2. Make it smaller, and work through the data tile by tile.")
                                         .args(largest.name, Text::bytes(largest.bytes)))
                      .at(source.placeOf(largest.range.begin)));
}

void checkConstantMemory(const JobPlan &plan, std::size_t launch, const FlatSource &source, const Device &device)
{
    const std::vector<KernelParameter> &parameters = plan.launches[launch].kernel.parameters;
    const std::uint64_t limit = device.number("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE");
    std::uint64_t count = 0;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index].kind != KernelParameter::Kind::Constant)
            continue;
        const Buffer &buffer = plan.buffers[plan.request.launches[launch].arguments[index].buffer];
        const Text hint = Text::tr("Declare `%1` as `global const` instead.").args(parameters[index].name);
        const Place place = source.placeOf(parameters[index].offset);
        if (buffer.byteCount() > limit) {
            throw Failure(deviceLimit("constant-memory",
                                      Text::tr("`%1` takes %2, and constant memory on this device holds %3.")
                                          .args(buffer.name, Text::bytes(buffer.byteCount()), Text::bytes(limit)),
                                      hint)
                              .at(place));
        }
        if (++count > device.number("CL_DEVICE_MAX_CONSTANT_ARGS"))
            throw Failure(deviceLimit("constant-arguments",
                                      Text::tr("This device allows a kernel %n `constant` parameter(s).", nullptr,
                                               static_cast<std::int64_t>(count - 1)),
                                      hint)
                              .at(place));
    }
}

} // namespace

void checkDimensions(const JobLaunch &launch)
{
    for (const auto &[key, sizes] : {std::pair(u"local"_s, launch.local), std::pair(u"offset"_s, launch.offset)}) {
        if (!sizes.empty() && sizes.size() != launch.global.size()) {
            throw Failure(
                invalidLaunch("dimensions-differ",
                              Text::tr("`global` is %1 and `%2` is %3: they differ in their number of dimensions.")
                                  .args(formatShape(launch.global), key, formatShape(sizes)),
                              Text::tr("Give `%1` one size for each size of `global`.").args(key)));
        }
    }
    for (const auto &[key, sizes] : {std::pair(u"global"_s, launch.global), std::pair(u"local"_s, launch.local)}) {
        if (std::ranges::count(sizes, 0) > 0) {
            throw Failure(invalidLaunch(
                "empty-range", Text::tr("`%1` is %2, which has no work-items.").args(key, formatShape(sizes)),
                Text::tr("Every size must be at least 1. Remember that `1 / 2` is 0, as in C.")));
        }
    }
}

void checkBufferSize(const Buffer &buffer, const Device &device)
{
    const std::uint64_t limit = device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE");
    if (buffer.byteCount() > limit) {
        throw Failure(deviceLimit("buffer-too-large",
                                  Text::tr("The buffer `%1` takes %2, and this device allows %3 in one buffer.")
                                      .args(buffer.name, Text::bytes(buffer.byteCount()), Text::bytes(limit)),
                                  Text::tr("Keep the number of `%2` elements to %1 or less, or split the data.")
                                      .args(limit / buffer.type.size, buffer.type.name)));
    }
}

void checkJob(const JobPlan &plan, const FlatSource &source, const Device &device)
{
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        total += plan.buffers[index].byteCount();
        if (!plan.request.buffers[index].imageShape.empty())
            checkImage(plan.request.buffers[index], plan.buffers[index], device);
    }
    if (const std::uint64_t memory = device.number("CL_DEVICE_GLOBAL_MEM_SIZE"); total > memory) {
        throw Failure(deviceLimit("global-memory",
                                  Text::tr("The buffers take %1 together, and this device has %2.")
                                      .args(Text::bytes(total), Text::bytes(memory)),
                                  Text::tr("Make them smaller.")));
    }
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        const JobLaunch &launch = plan.request.launches[index];
        blaming(plan.launches[index].place, [&] {
            checkDimensions(launch);
            checkGroupSize(launch, plan.launches[index].kernel, device);
            checkRange(launch, source, device);
            checkLocalMemory(launch, plan.launches[index].kernel, source, device);
            checkConstantMemory(plan, index, source, device);
        });
    }
}

void checkBuiltKernels(const JobPlan &plan, const BuildReply &build, const Device &device)
{
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        const JobLaunch &launch = plan.request.launches[index];
        const PlannedLaunch &planned = plan.launches[index];
        const auto built = std::ranges::find(build.kernels, launch.kernel, &BuiltKernel::name);
        if (built == build.kernels.end()) {
            throw Failure(invalidLaunch("unknown-kernel",
                                        Text::tr("The device's compiler made no kernel `%1`.").args(launch.kernel),
                                        Text::tr("Look for an `#if` that leaves it out on this device."))
                              .at(planned.kernelPlace));
        }
        // The simulator counts the arrays of other kernels too.
        if (device.type != DeviceType::Simulator && built->localBytes > device.number("CL_DEVICE_LOCAL_MEM_SIZE")) {
            throw Failure(tooMuchLocalMemory(QString::fromStdString(launch.kernel), built->localBytes, device,
                                             Text::tr("Make its `local` arrays smaller."))
                              .at(planned.kernelPlace));
        }
    }
}

} // namespace clatelier
