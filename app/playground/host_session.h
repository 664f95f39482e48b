// Runs host programs off the window's thread, one at a time, and hands their output on in portions that it can show.
#pragma once

#include "host/host_runner.h"
#include "ui/job_lane.h"

#include <QTimer>

#include <mutex>

namespace clatelier {

/// Has the last word on an order: its arguments, input files, environment. It is called on another thread, and may
/// throw a Failure.
using HostOrderFitter = std::function<void(HostOrder &order)>;

class HostSession : public QObject
{
    Q_OBJECT

public:
    HostSession();

    /// Cancels the run before. `fit` may be empty.
    void start(const HostOrder &order, const HostOrderFitter &fit);
    /// Ends the program. finished() follows, with what it had done.
    void stop() { m_stop.request_stop(); }
    /// Ends the program, and nothing more is heard of it.
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

Q_SIGNALS:
    void activityChanged(const clatelier::Text &activity);
    void printed(const std::vector<clatelier::OutputPiece> &pieces);
    void finished(const std::shared_ptr<const clatelier::HostOutcome> &outcome);

private:
    /// What one run has printed since the last portion.
    struct Backlog
    {
        std::mutex inUse;
        std::vector<OutputPiece> pieces;
    };

    void passOutput();

    std::stop_source m_stop;
    std::shared_ptr<Backlog> m_backlog;
    QTimer m_outputTimer;
    /// Used in the lane alone.
    HostRunner m_runner;
    JobLane m_lane;
};

} // namespace clatelier
