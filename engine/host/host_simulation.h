// What a run of a host program needs, before and after, for its kernels to be checked on the simulator.
#pragma once

#include "host/capture_reader.h"
#include "host/host_runner.h"
#include "host/launch_tracer.h"
#include "host/program_files.h"

#include <thread>

namespace clatelier {

class HostSimulation
{
public:
    /// Keeps the reference to `order`.
    HostSimulation(const HostOrder &order, const ProgramFiles &files, const std::stop_token &stop);

    /// For the program. Its OPENCL_LAYERS must come before any other, so that it lies next to the driver.
    [[nodiscard]] std::map<QString, QString> environment() const;
    /// The program writes into it.
    [[nodiscard]] QString folder() const { return m_run->folder.path(); }
    /// The program is to be ended once this is triggered: with `stop`, or when a kernel is known to be endless.
    [[nodiscard]] std::stop_token programStop() const { return m_programStop.get_token(); }

    /// Once the program has ended and `outcome` has its findings: traces the launches, and adds theirs.
    void conclude(HostOutcome &outcome, const HostObserver &observer);

private:
    void watch(const std::stop_token &done);
    void read();
    void settleEnding(HostOutcome &outcome) const;
    void explainMissingFunctions(HostOutcome &outcome) const;
    [[nodiscard]] QString optionsOf(const CapturedProgram &program) const;

    const HostOrder &m_order;
    QString m_workFolder;
    std::stop_token m_stop;
    std::stop_source m_programStop;
    std::stop_callback<std::function<void()>> m_passOnStop;
    /// These belong to the watcher until it is joined.
    ProgramTexts m_texts;
    std::shared_ptr<SimulatedRun> m_run;
    CaptureReader m_reader;
    LaunchTracer m_tracer;
    std::jthread m_watcher;
};

} // namespace clatelier
