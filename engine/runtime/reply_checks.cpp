#include "runtime/reply_checks.h"

#include <algorithm>

namespace clatelier {

namespace {

void demandOfReply(bool isMet, const char *complaint)
{
    if (!isMet)
        throw ChannelError(ChannelError::Cause::Garbled, complaint);
}

/// More than a day, yet the times of many launches add up without overflow.
void boundTime(std::int64_t &nanoseconds)
{
    nanoseconds = std::clamp<std::int64_t>(nanoseconds, 0, std::int64_t{1} << 47U);
}

void checkCommands(std::vector<TimedCommand> &commands)
{
    for (TimedCommand &command : commands) {
        demandOfReply(command.kind <= TimedCommand::Kind::Download, "an unknown command");
        for (std::uint64_t *time : {&command.queued, &command.submitted, &command.started, &command.ended})
            *time &= UINT64_MAX >> 2U;
    }
}

void checkResults(RunResults &results, const RunRequest &job)
{
    demandOfReply(results.blobs.size() == job.buffers.size() && results.launchNanoseconds.size() == job.launches.size(),
                  "results of another job");
    constexpr std::int64_t furthest = std::int64_t{1} << 61U;
    for (const Overrun &overrun : results.overruns) {
        demandOfReply(overrun.buffer < job.buffers.size() && overrun.launch < job.launches.size() &&
                          -furthest < overrun.firstByte && overrun.firstByte <= overrun.lastByte &&
                          overrun.lastByte < furthest,
                      "an impossible overrun");
    }
    for (std::int64_t *time :
         {&results.uploadNanoseconds, &results.downloadNanoseconds, &results.preparationNanoseconds})
        boundTime(*time);
    std::ranges::for_each(results.launchNanoseconds, boundTime);
    checkCommands(results.commands);
}

} // namespace

WorkerReply checkedReply(WorkerReply reply, const RunRequest &job)
{
    if (auto *build = std::get_if<BuildReply>(&reply)) {
        boundTime(build->nanoseconds);
    } else if (const auto *started = std::get_if<LaunchStarted>(&reply)) {
        demandOfReply(started->launch < job.launches.size(), "unknown launch");
    } else if (const auto *snapshot = std::get_if<Snapshot>(&reply)) {
        demandOfReply(snapshot->launch < job.launches.size() && snapshot->steps <= job.launches[snapshot->launch].steps,
                      "unknown launch");
    } else if (auto *results = std::get_if<RunResults>(&reply)) {
        checkResults(*results, job);
    } else if (auto *timings = std::get_if<RunTimings>(&reply)) {
        for (std::vector<std::int64_t> &repeats : timings->nanoseconds)
            std::ranges::for_each(repeats, boundTime);
        checkCommands(timings->commands);
    }
    return reply;
}

} // namespace clatelier
