#include "host/launch_buffers.h"

#include "experiment/launch_guess.h"
#include "host/simulation_notes.h"
#include "runtime/image_binding.h"
#include "runtime/opencl_constants.h"
#include "tracing/trace_notes.h"

#include <QFileInfo>

namespace clatelier {

namespace {

Blob keptBytes(const SimulatedLaunch &launch, std::int64_t start, std::uint64_t size)
{
    if (start < 0)
        return {};
    QFile file(launch.bytesFile);
    // The program could have put anything in its place.
    const QFileInfo found(launch.bytesFile);
    if (found.isFile() && !found.isSymLink() && file.open(QIODevice::ReadOnly) &&
        std::cmp_less_equal(size, file.size()) && file.seek(start)) {
        Blob bytes = Blob::allocate(size);
        if (std::cmp_equal(file.read(reinterpret_cast<char *>(bytes.writableData()), static_cast<qint64>(size)), size))
            return bytes;
    }
    throw Failure(notKept());
}

/// The whole numbers among the arguments that may be the sides of the data, by the axis that their names suggest.
std::array<Shape, 4> sidesAmongArguments(const JobLaunch &job, const KernelSignature &kernel)
{
    std::array<Shape, 4> sides;
    for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
        const KernelParameter &parameter = kernel.parameters[index];
        const std::optional<DataType> type = DataType::of(parameter.type);
        const QString name = QString::fromStdString(parameter.name);
        if (parameter.kind != KernelParameter::Kind::Value || !type || type->leaves.size() != 1 ||
            isFloating(type->leaves.front().scalar) || job.arguments[index].values.size() != type->size ||
            !soundsLikeASize(name))
            continue;
        const auto *bytes = reinterpret_cast<const std::byte *>(job.arguments[index].values.data());
        if (const double side = loadNumber(type->leaves.front().scalar, bytes).toReal(); side > 1 && side < 1e12)
            sides.at(axisNamedBy(name).value_or(3)).push_back(static_cast<std::uint64_t>(side));
    }
    return sides;
}

/// The first sides that make up `count`: those that are named as axes, then the range, then any other sizes.
Shape shapeFor(std::uint64_t count, const JobLaunch &job, const KernelSignature &kernel)
{
    const std::array<Shape, 4> given = sidesAmongArguments(job, kernel);
    std::array<Shape, 3> sides;
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
        sides.at(axis) = given.at(axis);
        if (axis < job.global.size() && job.global.size() > 1 && job.global[axis] > 1)
            sides.at(axis).push_back(job.global[axis]);
        if (axis < job.global.size() && job.global.size() > 1)
            std::ranges::copy(given[3], std::back_inserter(sides.at(axis)));
    }
    for (const std::uint64_t x : sides[0]) {
        for (const std::uint64_t y : sides[1]) {
            if (productOf({x, y}) == count)
                return {x, y};
            if (const std::uint64_t z = count / productOf({x, y});
                productOf({x, y, z}) == count && std::ranges::count(sides[2], z) > 0)
                return {x, y, z};
        }
    }
    // A square matrix, of which each work-item takes a row.
    const auto side = std::ranges::find_if(given[3], [count](std::uint64_t n) { return productOf({n, n}) == count; });
    return side == given[3].end() ? Shape{count} : Shape{*side, *side};
}

Finding memoryMisuse(const char *id, Text title, Text hint)
{
    return Finding{FindingKind::InvalidLaunch, QLatin1StringView(id), std::move(title),
                   Text::tr("OpenCL leaves the result undefined: it may work on one device and not on another."),
                   std::move(hint)}
        .asWarning();
}

std::optional<Finding> misuseBy(const TraceEvent &access, const std::vector<CapturedMemory> &memories,
                                const Trace &trace)
{
    const CapturedMemory &memory = memories[access.region];
    const std::string &name = trace.variableOf(access.region).name;
    const bool breaksReadOnly = access.writes() && (memory.flags & CL_MEM_READ_ONLY) != 0;
    if (breaksReadOnly || (access.reads() && (memory.flags & CL_MEM_WRITE_ONLY) != 0)) {
        return memoryMisuse("against-buffer-flags",
                            (breaksReadOnly
                                 ? Text::tr("The kernel writes `%1`, which was created with `CL_MEM_READ_ONLY`.")
                                 : Text::tr("The kernel reads `%1`, which was created with `CL_MEM_WRITE_ONLY`."))
                                .args(name),
                            Text::tr("The flags say what kernels may do, not the host. Use `CL_MEM_READ_WRITE`."));
    }
    const std::uint64_t address = memory.address + static_cast<std::uint64_t>(access.offset);
    for (RegionId other = 0; other < memories.size() && access.writes(); ++other) {
        if (other != access.region && address - memories[other].address < memories[other].layout.size) {
            return memoryMisuse("overlapping-buffers",
                                Text::tr("The kernel writes a part of `%1` that is also a part of `%2`.")
                                    .args(name, trace.variableOf(other).name),
                                Text::tr("Pass sub-buffers that do not overlap, or one buffer and an offset."));
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Buffer> buffersOf(const SimulatedLaunch &launch, const KernelSignature &kernel)
{
    const JobLaunch &job = launch.captured.job;
    std::vector<Buffer> buffers;
    for (const CapturedMemory &memory : launch.captured.memories) {
        const auto takesIt = [&buffers](const JobArgument &argument) {
            return argument.kind == JobArgument::Kind::Buffer && argument.buffer == buffers.size();
        };
        const auto index =
            static_cast<std::size_t>(std::ranges::find_if(job.arguments, takesIt) - job.arguments.begin());
        const KernelParameter parameter =
            index < kernel.parameters.size() ? kernel.parameters[index] : KernelParameter();
        const JobBuffer &layout = memory.layout;
        Buffer buffer{QString::fromStdString(parameter.name), DataType::of(Scalar::UChar), layout.imageShape,
                      keptBytes(launch, memory.contentsAt, layout.size)};
        if (!layout.imageShape.empty()) {
            buffer.type = pixelTypeOf(layout);
        } else {
            if (const std::optional<DataType> type = DataType::of(parameter.type); type && type->size <= layout.size)
                buffer.type = *type;
            buffer.shape = shapeFor(layout.size / buffer.type.size, job, kernel);
        }
        buffers.push_back(std::move(buffer));
    }
    return buffers;
}

std::vector<std::uint64_t> givenBitsOf(const SimulatedLaunch &launch, const CapturedMemory &memory)
{
    const Blob marks = keptBytes(launch, memory.contentsAt < 0 ? -1 : memory.marksAt, memory.layout.size);
    const std::span<const std::byte> isSet(marks.data(), marks.size());
    std::vector<std::uint64_t> bits((isSet.size() + 63) / 64);
    for (std::size_t byte = 0; byte < isSet.size(); ++byte)
        bits[byte / 64] |= std::uint64_t{isSet[byte] != std::byte{0}} << (byte % 64);
    return bits;
}

Findings misusesOfMemory(const SimulatedLaunch &launch, const Trace &trace, const FlatSource &source)
{
    const std::vector<CapturedMemory> &memories = launch.captured.memories;
    std::vector<bool> isTold(memories.size());
    Findings findings;
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const TraceEvent &event = trace.events[id];
        if (!event.isAccess() || event.has(TraceEvent::Stray) || event.region >= memories.size() ||
            isTold[event.region])
            continue;
        if (std::optional<Finding> finding = misuseBy(event, memories, trace)) {
            isTold[event.region] = true;
            finding->moment = id;
            findings.push_back(finding->at(placeOfSite(trace.sites[event.site], source)));
        }
    }
    return findings;
}

} // namespace clatelier
