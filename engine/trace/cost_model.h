// What a trace would cost on a stated GPU, line by line: counts that a model gives, never measured time.
#pragma once

#include "trace/trace.h"

#include <stop_token>

namespace clatelier {

struct GpuModel
{
    static constexpr std::uint32_t bankBytes = 4;
    static constexpr std::uint32_t sectorBytes = 32;
    static constexpr std::uint32_t bufferAlignment = 256;
    /// A lane moves no more than this in one request.
    static constexpr std::uint32_t widestRequest = 16;

    /// Of a warp. Both are powers of two.
    std::uint32_t lanes = 32;
    std::uint32_t banks = 32;

    bool operator==(const GpuModel &) const = default;
};

/// A request is one memory instruction of one warp. Its cost is in sectors for global memory, and in passes for local
/// and constant memory. Private memory and images have accesses, but no requests.
struct Traffic
{
    /// One for each work-item each time.
    std::uint64_t accesses = 0;
    std::uint64_t requests = 0;
    std::uint64_t cost = 0;
    /// What the same bytes would cost if they lay in the best places.
    std::uint64_t leastCost = 0;

    /// In local memory, these are the bank conflicts.
    [[nodiscard]] std::uint64_t excess() const { return cost - leastCost; }
    [[nodiscard]] double costPerRequest() const;
    [[nodiscard]] double leastCostPerRequest() const;
    Traffic &operator+=(const Traffic &other);
};

struct LineCost
{
    /// In the flat source; 0 for a total.
    std::uint32_t line = 0;
    /// By Space, and then by EventKind: Load, Store, Atomic.
    std::array<std::array<Traffic, 3>, 4> traffic = {};
    /// How often a warp did one of the line's recorded instructions, and summed over those the lanes that took part,
    /// and the lanes that hold a work-item at all.
    std::uint64_t warpSteps = 0;
    std::uint64_t activeLanes = 0;
    std::uint64_t filledLanes = 0;

    [[nodiscard]] const Traffic &of(Space space, EventKind access) const;
    [[nodiscard]] Traffic of(Space space) const;
    [[nodiscard]] double activeLanesPerStep() const;
    LineCost &operator+=(const LineCost &other);
};

struct CostReport
{
    GpuModel model;
    /// Those that ran, in rising order.
    std::vector<LineCost> lines;
    LineCost total;
};

/// Over all recorded groups. Stray accesses cost nothing. After a stop the result is partial.
CostReport costOf(const Trace &trace, const GpuModel &model = {}, const std::stop_token &stop = {});

struct LaneAccess
{
    std::uint32_t lane = 0;
    EventId event = 0;
    /// Of the first byte that it means: within its region, and in its space as the model lays that out.
    std::uint32_t offset = 0;
    std::uint64_t address = 0;
    /// Up to the last byte that it means.
    std::uint32_t size = 0;
    /// In local and constant memory, the pass that serves it, from 0.
    std::uint32_t pass = 0;
    /// An earlier pass would have served it, had its bank been free.
    bool waits = false;

    [[nodiscard]] std::uint64_t sector() const { return address / GpuModel::sectorBytes; }
    [[nodiscard]] std::uint64_t word() const { return address / GpuModel::bankBytes; }
    [[nodiscard]] std::uint32_t bank(const GpuModel &model) const
    {
        return static_cast<std::uint32_t>(word() % model.banks);
    }
};

struct Request
{
    Space space = Space::Global;
    EventKind kind = EventKind::Load;
    GroupId group = 0;
    /// Within its group.
    std::uint32_t warp = 0;
    /// The bytes that the instruction moves for each lane: a power of two.
    std::uint32_t width = 0;
    /// The active ones, in rising order.
    std::vector<LaneAccess> lanes;
    /// As in Traffic.
    std::uint32_t cost = 0;
    std::uint32_t leastCost = 0;
    /// Among those that requestsOf() counts, from 0.
    std::uint64_t number = 0;
};

struct LineRequests
{
    /// The first ones in lock-step order, and the worst if it comes later.
    std::vector<Request> kept;
    /// Into `kept`: the first of those that are furthest above their least cost.
    std::size_t worst = 0;
    std::uint64_t count = 0;
};

/// Several lines of the flat source are one of the user's where a file is included twice.
LineRequests requestsOf(const Trace &trace, const GpuModel &model, std::span<const std::uint32_t> lines, Space space,
                        std::size_t mostKept = 2000, const std::stop_token &stop = {});

} // namespace clatelier
