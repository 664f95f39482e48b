#include "host/simulated_run.h"

#include "tracing/trace_notes.h"

#include <set>

namespace clatelier {

std::uint64_t SimulatedLaunch::groupCount() const
{
    return groupCountOf(captured.job);
}

TraceScope SimulatedLaunch::usualScope() const
{
    constexpr std::uint64_t mostItemsOfWhole = std::uint64_t{1} << 17U;
    constexpr std::uint64_t itemsAtEitherEnd = 2048;
    const JobLaunch &job = captured.job;
    if (productOf(job.global) <= mostItemsOfWhole)
        return {};
    std::set chosen(suspects.begin(), suspects.end());
    const std::uint64_t last = groupCount() - 1;
    for (std::uint64_t group = 0; group * productOf(job.local) < itemsAtEitherEnd; ++group)
        chosen.insert({group, last - group});
    // The neighbours of the first group along each axis are the likeliest to race with it.
    std::uint64_t stride = 1;
    for (std::size_t axis = 0; axis + 1 < job.global.size(); ++axis) {
        stride *= job.global[axis] / job.local[axis];
        chosen.insert({stride - 1, std::min(stride, last), last + 1 - stride});
    }
    return {{chosen.begin(), chosen.end()}};
}

const SimulatedFault *SimulatedRun::faultOf(const Finding &finding) const
{
    const auto found = std::ranges::find_if(faults, [&finding](const SimulatedFault &fault) {
        return fault.finding.id == finding.id && fault.finding.moment == finding.moment &&
               fault.finding.place == finding.place;
    });
    return found == faults.end() ? nullptr : &*found;
}

std::optional<std::size_t> SimulatedRun::launchOfCommand(int command) const
{
    const auto found = std::ranges::find(launches, command, &SimulatedLaunch::command);
    return command == noIndex || found == launches.end() ? std::nullopt
                                                         : std::optional<std::size_t>(found - launches.begin());
}

} // namespace clatelier
