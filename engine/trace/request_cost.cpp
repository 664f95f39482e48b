#include "trace/request_cost.h"

#include <algorithm>

namespace clatelier {

namespace {

void countSectors(Request &request)
{
    std::vector<LaneAccess> sorted;
    std::span<const LaneAccess> lanes = request.lanes;
    if (!std::ranges::is_sorted(lanes, {}, &LaneAccess::address)) {
        sorted = request.lanes;
        std::ranges::sort(sorted, {}, &LaneAccess::address);
        lanes = sorted;
    }
    // What a lane moves is aligned to its width, so it lies in one sector. Lanes share what they read or write, but
    // atomics on one address take turns, each of which visits the sector again.
    const bool takesTurns = request.kind == EventKind::Atomic;
    std::uint64_t bytes = 0;
    std::uint64_t end = 0;
    std::uint32_t turn = 0;
    std::uint32_t visits = 0;
    request.cost = 0;
    for (const LaneAccess &lane : lanes) {
        if (end == 0 || lane.sector() != (end - 1) / GpuModel::sectorBytes)
            visits = 0;
        turn = takesTurns && lane.address < end ? turn + 1 : 1;
        if (turn > visits) {
            ++visits;
            ++request.cost;
        }
        const std::uint64_t newEnd = std::max(end, lane.address + lane.size);
        bytes += takesTurns ? lane.size : newEnd - std::max(end, lane.address);
        end = newEnd;
    }
    request.leastCost = static_cast<std::uint32_t>((bytes + GpuModel::sectorBytes - 1) / GpuModel::sectorBytes);
}

/// Serves the lanes from pass `first` on, and gives the number of passes. Memory is cut into cells of `cellBytes`,
/// dealt out to `slots` banks or runs of banks, and a pass serves one cell of each.
std::uint32_t serve(std::span<LaneAccess> lanes, std::uint32_t first, std::uint32_t cellBytes, std::uint32_t slots,
                    bool sharesCells)
{
    std::vector<std::uint32_t> depths(slots);
    for (auto lane = lanes.begin(); lane != lanes.end(); ++lane) {
        const std::uint64_t cell = lane->address / cellBytes;
        std::uint32_t &depth = depths[cell % slots];
        const auto isSame = [&](const LaneAccess &other) { return other.address - (cell * cellBytes) < cellBytes; };
        const auto twin = sharesCells && depth > 0 ? std::find_if(lanes.begin(), lane, isSame) : lane;
        lane->pass = twin == lane ? first + depth++ : twin->pass;
        lane->waits = lane->pass > first;
    }
    return std::ranges::max(depths);
}

/// Whether each lane wants what the lane `distance` from it wants, wherever both are active.
bool isPaired(const Request &request, std::uint32_t distance)
{
    return std::ranges::all_of(request.lanes, [&](const LaneAccess &lane) {
        const auto other = std::ranges::lower_bound(request.lanes, lane.lane ^ distance, {}, &LaneAccess::lane);
        return other == request.lanes.end() || other->lane != (lane.lane ^ distance) ||
               other->address / request.width == lane.address / request.width;
    });
}

void countBankPasses(Request &request, const GpuModel &model)
{
    const std::uint32_t cellBytes = std::max(request.width, GpuModel::bankBytes);
    const std::uint32_t slots = std::max(model.banks * GpuModel::bankBytes / cellBytes, 1U);
    // A pass carries one word of each bank, so wide accesses go by halves or quarters of the warp; but a read serves
    // twice the lanes where they ask in pairs.
    const bool goesInPairs = cellBytes > GpuModel::bankBytes && request.kind == EventKind::Load &&
                             (isPaired(request, 1) || isPaired(request, 2));
    const std::uint32_t lanesAtOnce = goesInPairs ? slots * 2 : slots;
    request.cost = 0;
    request.leastCost = 0;
    for (auto first = request.lanes.begin(); first != request.lanes.end();) {
        const std::uint32_t endLane = ((first->lane / lanesAtOnce) + 1) * lanesAtOnce;
        const auto end = std::ranges::lower_bound(first, request.lanes.end(), endLane, {}, &LaneAccess::lane);
        request.cost += serve({first, end}, request.cost, cellBytes, slots, request.kind != EventKind::Atomic);
        ++request.leastCost;
        first = end;
    }
}

} // namespace

void price(Request &request, const GpuModel &model)
{
    if (request.space == Space::Global) {
        countSectors(request);
    } else if (request.space == Space::Local) {
        countBankPasses(request, model);
    } else {
        request.cost = serve(request.lanes, 0, std::max(request.width, GpuModel::bankBytes), 1, true);
        request.leastCost = 1;
    }
}

} // namespace clatelier
