#include "devices/trial_run.h"

#include "devices/drivers.h"
#include "findings/finding.h"

#include <QRandomGenerator>

#include <system_error>

namespace clatelier {

namespace {

constexpr std::chrono::seconds trialTimeLimit(90);
using TrialAnswer = std::array<std::uint32_t, 16>;

Text refusalOf(const CallFailed &failed)
{
    return Text::tr("`%1` failed with error %2.").args(failed.call, failed.code);
}

std::optional<TrialFault> tryKernel(HelperProcess &worker, const Device &device, const Patience &patience)
{
    // A new source each time, or a cached kernel would hide a compiler or a linker that no longer works.
    const std::uint32_t salt = QRandomGenerator::global()->generate();
    const std::string source =
        "kernel void trial(global uint *out) { uint item = get_global_id(0); out[item] = item * item + " +
        std::to_string(salt) + "u; }\n";
    worker.send(encodeWorkerRequest(BuildRequest{device.platformName.toStdString(), device.indexInPlatform, source}),
                patience);
    const WorkerReply built = decodeWorkerReply(worker.receive(patience));
    if (const auto *failed = std::get_if<CallFailed>(&built))
        return TrialFault{refusalOf(*failed)};
    if (const auto *build = std::get_if<BuildReply>(&built); build != nullptr && build->status != 0)
        return TrialFault{Text::tr("The kernel does not build."), QString::fromStdString(build->log)};

    TrialAnswer expected = {};
    for (std::uint32_t item = 0; item < expected.size(); ++item)
        expected.at(item) = (item * item) + salt;
    RunRequest run;
    run.buffers.emplace_back().size = sizeof expected;
    run.blobs.push_back(Blob::allocate(sizeof expected));
    JobLaunch &launch = run.launches.emplace_back();
    launch.kernel = "trial";
    launch.global.push_back(expected.size());
    launch.arguments.emplace_back().kind = JobArgument::Kind::Buffer;
    worker.send(encodeWorkerRequest(run), patience);
    for (;;) {
        const WorkerReply reply = decodeWorkerReply(worker.receive(patience));
        if (const auto *failed = std::get_if<CallFailed>(&reply))
            return TrialFault{refusalOf(*failed)};
        if (const auto *results = std::get_if<RunResults>(&reply)) {
            if (results->blobs.size() == 1 &&
                results->blobs.front().hasSameBytes(Blob::copyOf(expected.data(), sizeof expected)))
                return std::nullopt;
            return TrialFault{Text::tr("The kernel runs, but its answer is wrong.")};
        }
    }
}

} // namespace

std::optional<TrialFault> runTrialKernel(const Device &device, const std::stop_token &stop)
{
    std::optional<HelperProcess> worker;
    std::optional<TrialFault> fault;
    try {
        worker.emplace(workerCommandFor(device.driver));
        fault = tryKernel(*worker, device, Patience::of(trialTimeLimit, stop));
    } catch (const std::system_error &error) {
        return TrialFault{Text::tr("`clatelier-worker` does not start."), QString::fromLocal8Bit(error.what())};
    } catch (const ChannelError &error) {
        if (error.cause() == ChannelError::Cause::Stopped)
            throw Stopped();
        fault = TrialFault{error.cause() == ChannelError::Cause::TimedOut
                               ? Text::tr("The driver did not answer within %1.").args(Text::duration(trialTimeLimit))
                               : Text::tr("The driver crashed (%1).").args(worker->end())};
    }
    if (fault && fault->ownWords.trimmed().isEmpty())
        fault->ownWords = QString::fromStdString(worker->takeErrorOutput());
    return fault;
}

} // namespace clatelier
