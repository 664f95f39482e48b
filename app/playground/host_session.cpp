#include "playground/host_session.h"

#include "findings/out_of_memory.h"

namespace clatelier {

HostSession::HostSession()
{
    m_outputTimer.setInterval(std::chrono::milliseconds(80));
    connect(&m_outputTimer, &QTimer::timeout, this, &HostSession::passOutput);
}

void HostSession::start(const HostOrder &order, const HostOrderFitter &fit)
{
    m_stop = {};
    m_backlog = std::make_shared<Backlog>();
    m_outputTimer.start();
    const auto work = [this, order, fit, source = m_stop, backlog = m_backlog](const JobLane::Job &job) {
        const std::stop_callback cancelled(job.stop(), [stop = source]() mutable { stop.request_stop(); });
        const HostObserver observer{
            [&](const Text &activity) { job.post([this, activity] { Q_EMIT activityChanged(activity); }); },
            [&](const OutputPiece &piece) {
                const std::scoped_lock lock(backlog->inUse);
                backlog->pieces.push_back(piece);
            }};
        try {
            HostOrder fitted = order;
            if (fit)
                fit(fitted);
            return std::make_shared<const HostOutcome>(m_runner.run(fitted, source.get_token(), observer));
        } catch (const Failure &failure) {
            return std::make_shared<const HostOutcome>(HostOutcome{{failure.finding()}});
        } catch (const std::bad_alloc &) {
            return std::make_shared<const HostOutcome>(HostOutcome{{memoryRanOut()}});
        }
    };
    m_lane.start(work, [this](const std::shared_ptr<const HostOutcome> &outcome) {
        m_outputTimer.stop();
        Q_EMIT finished(outcome);
    });
}

void HostSession::cancel()
{
    m_outputTimer.stop();
    m_lane.stop();
}

void HostSession::passOutput()
{
    std::vector<OutputPiece> pieces;
    {
        const std::scoped_lock lock(m_backlog->inUse);
        pieces.swap(m_backlog->pieces);
    }
    if (!pieces.empty())
        Q_EMIT printed(pieces);
}

} // namespace clatelier
