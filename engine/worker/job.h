// Runs one RunRequest: upload, a first pass, download, then timed repeats on restored inputs.
#pragma once

#include "protocol/worker_messages.h"
#include "worker/command_log.h"
#include "worker/stock.h"

#include <atomic>
#include <chrono>
#include <functional>

namespace clatelier {

class OutputCapture;

class Job
{
public:
    /// Must be safe to call from any thread.
    using Reporter = std::function<void(const WorkerReply &)>;

    Job(const Program &program, Stock &stock, const RunRequest &request, OutputCapture &output, Reporter report);

    /// Reports what happens, and returns the message that ends the job.
    WorkerReply run();

private:
    struct alignas(4096) Page
    {
        std::array<std::byte, 4096> bytes;
    };

    void createBuffers();
    std::int64_t upload(bool onlyChanged);
    /// A snapshot's transfers are neither timed nor logged.
    std::vector<Blob> download(bool isSnapshot);
    void downloadAgain();
    /// `events` are of the steps just before `done`. Returns their kernel time.
    std::int64_t finishSteps(std::vector<cl::Event> &events, std::uint32_t launch, std::uint64_t done);
    std::vector<std::int64_t> runPass(std::uint32_t pass);
    std::int64_t runLaunch(std::uint32_t pass, std::uint32_t index);
    void setArguments(cl::Kernel &kernel, const JobLaunch &launch, std::uint64_t step);
    void announceStep(std::uint32_t launch, std::uint64_t step) const;
    [[nodiscard]] bool isCutOff() const;
    void checkGuards(std::uint32_t launch);
    void forwardOutput(std::string_view text);
    RunTimings repeat();

    const Program &m_program;
    Stock &m_stock;
    const RunRequest &m_request;
    OutputCapture &m_output;
    Reporter m_report;
    /// In the request's order; swaps move them about.
    std::vector<DeviceBuffer> m_buffers;
    /// Where in the request each of m_buffers began.
    std::vector<std::uint32_t> m_origins;
    /// Null unless the job is recorded.
    const RecorderCalls *m_recorder;
    std::vector<cl::Sampler> m_samplers;
    /// For repeated downloads. Shared memory is slower to write than a program's own.
    std::vector<Page> m_hostArray;
    RunResults m_results;
    CommandLog m_log;
    std::chrono::steady_clock::time_point m_lastReport;
    /// What the present call is about, should it fail.
    CallFailed m_subject;
    std::atomic<std::uint64_t> m_printedBytes = 0;
};

} // namespace clatelier
