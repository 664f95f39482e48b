#include "worker/job.h"

#include "system/output_capture.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <span>

namespace clatelier {

namespace {

using Clock = std::chrono::steady_clock;

// Steps are queued without waiting, but not so many that their events fill memory or progress stands still.
constexpr std::size_t mostQueuedSteps = 64;

std::int64_t nanosecondsSince(Clock::time_point start)
{
    return std::chrono::nanoseconds(Clock::now() - start).count();
}

cl::NDRange rangeOf(const std::vector<std::uint64_t> &sizes)
{
    switch (sizes.size()) {
    case 1:
        return {sizes[0]};
    case 2:
        return {sizes[0], sizes[1]};
    case 3:
        return {sizes[0], sizes[1], sizes[2]};
    default:
        return cl::NullRange;
    }
}

} // namespace

Job::Job(const Program &program, Stock &stock, const RunRequest &request, OutputCapture &output, Reporter report)
    : m_program(program),
      m_stock(stock),
      m_request(request),
      m_output(output),
      m_report(std::move(report)),
      m_origins(request.buffers.size()),
      m_recorder(request.recording.events == 0 ? nullptr : program.recorder())
{
    std::iota(m_origins.begin(), m_origins.end(), 0U);
}

WorkerReply Job::run()
{
    try {
        createBuffers();
        m_results.uploadNanoseconds = upload(false);
        m_output.redirect([this](std::string_view text) { forwardOutput(text); });
        if (m_recorder != nullptr)
            m_recorder->begin(m_request);
        m_results.launchNanoseconds = runPass(0);
        m_output.redirect({});
        m_results.blobs = isCutOff() ? std::vector<Blob>(m_buffers.size()) : download(false);
        m_results.commands = m_log.take();
        if (m_recorder != nullptr)
            m_report(m_recorder->finish());
        m_report(m_results);
        const RunTimings timings = repeat();
        if (m_results.overruns.empty())
            m_stock.keep(std::move(m_buffers), m_request);
        return timings;
    } catch (const cl::Error &error) {
        m_subject.call = error.what();
        m_subject.code = error.err();
    } catch (const std::bad_alloc &) {
        m_subject.call = "malloc";
        m_subject.code = CL_OUT_OF_HOST_MEMORY;
    }
    m_output.redirect({});
    return m_subject;
}

void Job::createBuffers()
{
    m_buffers = m_stock.takeBuffers(m_program, m_request);
    for (const JobBuffer &description : std::span(m_request.buffers).subspan(m_buffers.size())) {
        m_subject = {.buffer = static_cast<std::int32_t>(m_buffers.size())};
        m_buffers.emplace_back(m_program, description, m_request.useGuards);
    }
}

std::int64_t Job::upload(bool onlyChanged)
{
    std::int64_t nanoseconds = 0;
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        if (onlyChanged && (m_request.buffers[index].isReadOnly || m_request.buffers[index].isWriteOnly))
            continue;
        m_subject = {.buffer = static_cast<std::int32_t>(index)};
        const Blob &contents = m_request.blobs.at(index);
        if (contents.isEmpty())
            m_buffers[index].fill(m_request.buffers[index].poison);
        else
            nanoseconds += m_log.add(m_buffers[index].write(contents), TimedCommand::Kind::Upload, index);
    }
    return nanoseconds;
}

std::vector<Blob> Job::download(bool isSnapshot)
{
    std::vector<Blob> blobs(m_buffers.size());
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        const Blob &sent = m_request.blobs[index];
        if (m_request.buffers[index].isReadOnly && !sent.isEmpty())
            continue;
        m_subject = {.buffer = static_cast<std::int32_t>(index)};
        Blob contents = m_stock.takeBlob(m_request.buffers[index].size);
        const cl::Event transfer = m_buffers[index].read(contents.writableData());
        // A host program would not fetch an input back, so that time does not count.
        if (contents.hasSameBytes(sent))
            continue;
        blobs[index] = contents;
        if (!isSnapshot)
            m_results.downloadNanoseconds += m_log.add(transfer, TimedCommand::Kind::Download, index);
    }
    return blobs;
}

void Job::downloadAgain()
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        if (m_request.buffers[index].isReadOnly)
            continue;
        m_subject = {.buffer = static_cast<std::int32_t>(index)};
        m_hostArray.resize(std::max(m_hostArray.size(), (m_request.buffers[index].size / sizeof(Page)) + 1));
        m_log.add(m_buffers[index].read(m_hostArray.data()), TimedCommand::Kind::Download, index);
    }
}

std::int64_t Job::finishSteps(std::vector<cl::Event> &events, std::uint32_t launch, std::uint64_t done)
{
    std::int64_t nanoseconds = 0;
    if (!events.empty())
        cl::Event::waitForEvents(events);
    std::uint64_t step = done - events.size();
    for (const cl::Event &event : events)
        nanoseconds += m_log.add(event, TimedCommand::Kind::Launch, launch, step++);
    events.clear();
    return nanoseconds;
}

std::vector<std::int64_t> Job::runPass(std::uint32_t pass)
{
    std::vector<std::int64_t> nanoseconds;
    for (std::uint32_t index = 0; index < m_request.launches.size(); ++index) {
        nanoseconds.push_back(runLaunch(pass, index));
        if (pass == 0)
            checkGuards(index);
    }
    return nanoseconds;
}

std::int64_t Job::runLaunch(std::uint32_t pass, std::uint32_t index)
{
    const JobLaunch &launch = m_request.launches[index];
    m_subject = {.launch = static_cast<std::int32_t>(index)};
    cl::Kernel kernel = m_program.kernel(launch.kernel);
    std::int64_t nanoseconds = 0;
    std::vector<cl::Event> queued;
    for (std::uint64_t step = 0; step < launch.steps && !isCutOff(); ++step) {
        const bool isCompiling = m_request.compilesOnLaunch && pass == 0 && step == 0;
        if (queued.empty() && (pass == 0 || nanosecondsSince(m_lastReport) > quietNanoseconds)) {
            m_report(LaunchStarted{pass, index, step, isCompiling});
            m_lastReport = Clock::now();
        }
        m_subject = {.launch = static_cast<std::int32_t>(index)};
        setArguments(kernel, launch, step);
        announceStep(index, step);
        const Clock::time_point start = Clock::now();
        m_program.queue().enqueueNDRangeKernel(kernel, rangeOf(launch.offset), rangeOf(launch.global),
                                               rangeOf(launch.local), nullptr, &queued.emplace_back());
        if (isCompiling) {
            m_program.queue().flush();
            while (queued.back().getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING)
                std::this_thread::sleep_for(std::chrono::microseconds(500));
            m_report(LaunchStarted{pass, index, step});
        }
        if (pass == 0 && step == 0) {
            nanoseconds = finishSteps(queued, index, 1);
            m_results.preparationNanoseconds += std::max<std::int64_t>(0, nanosecondsSince(start) - nanoseconds);
        }
        for (const auto &[first, second] : launch.swaps) {
            std::swap(m_buffers.at(first), m_buffers.at(second));
            std::swap(m_origins[first], m_origins[second]);
        }

        const std::uint64_t done = step + 1;
        const bool wantsSnapshot =
            pass == 0 && launch.snapshotEvery != 0 && (done % launch.snapshotEvery == 0 || done == launch.steps);
        if (wantsSnapshot || m_recorder != nullptr || queued.size() == mostQueuedSteps || done == launch.steps) {
            nanoseconds += finishSteps(queued, index, done);
            m_samplers.clear();
        }
        if (wantsSnapshot)
            m_report(Snapshot{index, done, download(true)});
    }
    return nanoseconds;
}

void Job::setArguments(cl::Kernel &kernel, const JobLaunch &launch, std::uint64_t step)
{
    for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
        const JobArgument &argument = launch.arguments[index];
        m_subject.argument = static_cast<std::int32_t>(index);
        switch (argument.kind) {
        case JobArgument::Kind::Buffer:
            kernel.setArg(index, m_buffers.at(argument.buffer).memory());
            break;
        case JobArgument::Kind::Value: {
            const std::size_t start = argument.values.size() > argument.size ? step * argument.size : 0;
            kernel.setArg(index, argument.size, &argument.values.at(start));
            break;
        }
        case JobArgument::Kind::Local:
            kernel.setArg(index, cl::Local(argument.size));
            break;
        case JobArgument::Kind::Sampler:
            kernel.setArg(index, m_samplers.emplace_back(m_program.context(), argument.normalizedCoordinates,
                                                         argument.addressingMode, argument.filterMode));
            break;
        }
    }
    m_subject.argument = -1;
}

void Job::announceStep(std::uint32_t launch, std::uint64_t step) const
{
    if (m_recorder == nullptr)
        return;
    RecordedStep next{launch, step};
    for (const JobArgument &argument : m_request.launches[launch].arguments) {
        next.buffers.push_back(argument.kind == JobArgument::Kind::Buffer ? std::optional(m_origins[argument.buffer])
                                                                          : std::nullopt);
    }
    m_recorder->announce(next);
}

bool Job::isCutOff() const
{
    return m_recorder != nullptr && m_recorder->isCutOff();
}

void Job::checkGuards(std::uint32_t launch)
{
    // Later launches would only find the same damage again.
    if (!m_results.overruns.empty())
        return;
    for (std::uint32_t index = 0; index < m_buffers.size(); ++index) {
        if (const auto damage = m_buffers[index].damagedGuards())
            m_results.overruns.push_back({index, launch, damage->first, damage->second});
    }
}

void Job::forwardOutput(std::string_view text)
{
    const std::uint64_t before = m_printedBytes.fetch_add(text.size());
    if (before > m_request.outputLimit)
        return;
    const std::uint64_t room = m_request.outputLimit - before;
    m_report(Printed{std::string(text.substr(0, room)), text.size() > room});
}

RunTimings Job::repeat()
{
    RunTimings timings;
    timings.nanoseconds.resize(m_request.launches.size());
    if (!m_results.overruns.empty() || m_printedBytes > m_request.outputLimit)
        return timings;
    m_results.blobs.clear();
    m_lastReport = {};
    const Clock::time_point start = Clock::now();
    for (std::uint32_t pass = 1; pass <= m_request.repeats; ++pass) {
        m_log.beginPass(pass);
        upload(true);
        const std::vector<std::int64_t> nanoseconds = runPass(pass);
        for (std::size_t launch = 0; launch < nanoseconds.size(); ++launch)
            timings.nanoseconds[launch].push_back(nanoseconds[launch]);
        if (m_request.repeatsDownloads)
            downloadAgain();
        if (m_request.repeatBudgetNanoseconds != 0 && nanosecondsSince(start) > m_request.repeatBudgetNanoseconds)
            break;
    }
    timings.commands = m_log.take();
    return timings;
}

} // namespace clatelier
