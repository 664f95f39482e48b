#include "trace/naming.h"

#include <algorithm>
#include <bit>

namespace clatelier {

namespace {

const TraceLaunch::Binding *bindingOf(const TraceLaunch &launch, RegionId region)
{
    const auto found = std::ranges::find(launch.bindings, region, &TraceLaunch::Binding::region);
    return found == launch.bindings.end() ? nullptr : &*found;
}

/// The steps that all the leaves in [offset, offset + size) of an element have in common.
std::string pathWithin(const TypeLayout &type, std::uint64_t offset, std::size_t size)
{
    const auto startingAtOrBefore = [&type](std::uint64_t byte) {
        const auto after = std::ranges::upper_bound(type.leaves, byte, {}, &LayoutLeaf::offset);
        return after == type.leaves.begin() ? after : after - 1;
    };
    if (type.leaves.empty() || size >= type.size)
        return {};
    const std::vector<std::string> &first = startingAtOrBefore(offset)->path;
    const auto end =
        std::ranges::mismatch(first, startingAtOrBefore(offset + std::max<std::size_t>(size, 1) - 1)->path).in1;
    std::string path;
    std::for_each(first.begin(), end, [&path](const std::string &step) { path += step; });
    return path;
}

} // namespace

std::string nameOf(const Trace &trace, const TraceLaunch &launch, RegionId region)
{
    const TraceLaunch::Binding *binding = bindingOf(launch, region);
    return binding == nullptr ? trace.variableOf(region).name : binding->parameter;
}

Space spaceOf(const Trace &trace, const TraceLaunch &launch, RegionId region)
{
    const TraceLaunch::Binding *binding = bindingOf(launch, region);
    return binding == nullptr ? trace.variableOf(region).space : binding->space;
}

std::string cellName(const Trace &trace, const TraceLaunch &launch, RegionId region, std::int64_t offset,
                     std::size_t size)
{
    const TraceVariable &variable = trace.variableOf(region);
    const auto elementSize = static_cast<std::int64_t>(std::max<std::uint64_t>(variable.type.size, 1));
    std::int64_t element = (offset >= 0 ? offset : offset - elementSize + 1) / elementSize;
    std::string suffix = pathWithin(variable.type, static_cast<std::uint64_t>(offset - (element * elementSize)), size);
    // A kernel indexes a buffer flat, whatever its shape.
    const std::size_t innerAxes =
        bindingOf(launch, region) != nullptr || variable.shape.empty() || element < 0 ? 0 : variable.shape.size() - 1;
    for (std::size_t axis = 0; axis < innerAxes; ++axis) {
        const auto extent = static_cast<std::int64_t>(std::max<std::uint64_t>(variable.shape[axis], 1));
        suffix.insert(0, '[' + std::to_string(element % extent) + ']');
        element /= extent;
    }
    if (!variable.shape.empty() || element != 0)
        suffix.insert(0, '[' + std::to_string(element) + ']');
    return nameOf(trace, launch, region) + suffix;
}

std::string cellName(const Trace &trace, const TraceEvent &access)
{
    if (access.region == noId)
        return {};
    const int first = access.mask == 0 ? 0 : std::countr_zero(access.mask);
    const std::size_t size =
        access.mask == 0 ? access.size : static_cast<std::size_t>(64 - std::countl_zero(access.mask) - first);
    return cellName(trace, trace.launchOf(access.item), access.region, std::int64_t{access.offset} + first, size);
}

Triple globalIdOf(const Trace &trace, ItemId item)
{
    const TraceLaunch &launch = trace.launchOf(item);
    Triple id = {};
    for (std::size_t axis = 0; axis < id.size(); ++axis)
        id[axis] =
            launch.offset[axis] + (trace.groupOf(item).id[axis] * launch.local[axis]) + trace.items[item].localId[axis];
    return id;
}

std::string formatId(const Triple &id, std::uint32_t dimensions)
{
    std::string text = std::to_string(id[0]);
    for (std::size_t axis = 1; axis < std::min<std::size_t>(dimensions, id.size()); ++axis)
        text += ", " + std::to_string(id[axis]);
    return dimensions > 1 ? '(' + text + ')' : text;
}

} // namespace clatelier
