// clatelier-worker [--driver LIBRARY] [--share-memory] [--distant]: builds and runs kernels for a client on standard
// input. Without --driver it serves every platform that the ICD loader finds.
#include "system/helper_side.h"
#include "system/output_capture.h"
#include "worker/job.h"
#include "worker/probe.h"

#include <cstdlib>
#include <iostream>
#include <mutex>
#include <span>

namespace clatelier {

namespace {

constexpr std::string_view workerHelp = R"(Runs kernels for Clatelier, which starts it, here or on another machine.
Usage: clatelier-worker [OPTIONS]

Options:
  --help            Print this help
  --driver LIBRARY  Load this OpenCL driver alone
  --share-memory    Pass large buffers as shared memory
  --distant         Serve a client behind `ssh` or `srun`, and end when left idle
)";

class Worker
{
public:
    Worker(const std::string &driver, bool shareMemory) : m_channel(adoptStandardStreams(shareMemory))
    {
        if (!driver.empty())
            m_loadError = withOnlyDriver(driver, [] { availablePlatforms(); });
    }

    [[noreturn]] void serve(std::chrono::seconds idleTime)
    {
        for (;;) {
            endAfter(idleTime);
            m_channel.awaitFrame();
            endAfter({});
            const WorkerRequest request = decodeWorkerRequest(m_channel.receive());
            try {
                std::visit([this](const auto &message) { report(answer(message)); }, request);
            } catch (const cl::Error &error) {
                report(CallFailed{error.what(), error.err()});
            }
        }
    }

private:
    [[nodiscard]] WorkerReply answer(const ProbeRequest &request) const
    {
        return m_loadError.empty() ? probe(request) : ProbeReply{{}, m_loadError};
    }

    WorkerReply answer(const BuildRequest &request)
    {
        if (!m_loadError.empty())
            return CallFailed{m_loadError, CL_PLATFORM_NOT_FOUND_KHR};
        return m_program.build(request);
    }

    WorkerReply answer(const RunRequest &request)
    {
        return Job(m_program, m_stock, request, m_output, [this](const WorkerReply &reply) { report(reply); }).run();
    }

    void report(const WorkerReply &reply)
    {
        const std::scoped_lock lock(m_sending);
        m_channel.send(encodeWorkerReply(reply));
    }

    Channel m_channel;
    std::mutex m_sending;
    OutputCapture m_output;
    std::string m_loadError;
    Program m_program;
    Stock m_stock;
};

} // namespace

} // namespace clatelier

#ifdef CLATELIER_SANITIZED
// Oclgrind 21.10 deletes an image as the wrong type.
extern "C" const char *__asan_default_options()
{
    return "new_delete_type_mismatch=0";
}
#endif

int main(int argc, char **argv)
{
    std::string driver;
    bool shareMemory = false;
    bool isDistant = false;
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        const std::string_view argument = arguments[index];
        if (argument == "--share-memory") {
            shareMemory = true;
        } else if (argument == "--distant") {
            isDistant = true;
        } else if (argument == "--driver" && index + 1 < arguments.size()) {
            driver = arguments[++index];
        } else {
            (argument == "--help" ? std::cout : std::cerr) << clatelier::workerHelp;
            return argument == "--help" ? 0 : 2;
        }
    }
    if (isDistant)
        clatelier::becomeDistant();
    try {
        // Never destroyed: a driver may hang or crash while it is being unloaded.
        static auto *const worker = new clatelier::Worker(driver, shareMemory);
        worker->serve(isDistant ? clatelier::distantIdleTime : std::chrono::seconds());
    } catch (const std::exception &error) {
        std::cerr << "clatelier-worker: " << error.what() << '\n';
    }
    std::_Exit(1);
}
