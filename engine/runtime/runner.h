// The one path from an experiment to its outcome, for the window and the command line alike.
#pragma once

#include "experiment/buffer_maker.h"
#include "runtime/run_outcome.h"
#include "runtime/worker_session.h"
#include "source/source_service.h"

namespace clatelier {

struct RunSettings
{
    /// For one pass over the launches. Compiling does not count.
    Duration timeLimit = std::chrono::seconds(10);
    /// Timed passes after the first. By default up to 20, as many as half a second holds.
    std::optional<std::uint32_t> repeats;
    bool keepsFrames = false;
    /// As in RunRequest. The times are among the commands.
    bool repeatsDownloads = false;
};

struct RunOrder
{
    Experiment experiment;
    Device device;
    RunSettings settings;
    /// As in SourceInput.
    std::map<QString, QString> openFiles;
};

/// Both may be empty, and are called on the thread that runs.
struct RunObserver
{
    std::function<void(const Text &activity)> progress;
    /// The buffers are there; the repeats and the checks of the results are still to come.
    std::function<void(const RunOutcome &)> firstResults;
};

/// Throws a Failure if the source cannot be read, or its options cannot be worked out.
SourceInput sourceOf(const Experiment &experiment, const std::map<QString, QString> &openFiles = {});

/// Keeps its helpers warm and its inputs filled from run to run. Blocks, and serves one thread at a time.
class Runner
{
public:
    /// Whatever goes wrong is among the findings. Throws Stopped.
    RunOutcome run(const RunOrder &order, const std::stop_token &stop = {}, const RunObserver &observer = {});

    /// Gets a worker ready for `device`, without waiting for it.
    void warmUp(const Device &device, const QString &foreignFolder = {});

    /// Told of waiting for another machine in every run whose observer has no `progress`.
    void watchLinks(LinkProgress progress) { m_worker.watchLinks(std::move(progress)); }

    /// An experiment file, or a guess for a bare source: of `kernel`, or else of the first. Throws a Failure.
    Experiment open(const QString &path, const QString &kernel = {});

    /// 0 while there is none.
    [[nodiscard]] int workerProcessId() const { return m_worker.processId(); }

private:
    SourceService m_sources;
    BufferMaker m_buffers;
    WorkerSession m_worker;
};

} // namespace clatelier
