#include "ui/job_lane.h"

namespace clatelier {

void JobLane::Job::post(std::function<void()> report) const
{
    QMetaObject::invokeMethod(
        m_lane,
        [stop = m_stop, report = std::move(report)] {
            if (!stop.stop_requested())
                report();
        },
        Qt::QueuedConnection);
}

JobLane::JobLane()
{
    m_thread.setMaxThreadCount(1);
}

JobLane::~JobLane()
{
    stop();
    m_thread.waitForDone();
}

void JobLane::stop()
{
    m_stop.request_stop();
    m_thread.clear();
    m_isBusy = false;
}

void JobLane::enqueue(std::function<void(const Job &)> work)
{
    stop();
    m_stop = {};
    m_isBusy = true;
    m_thread.start([job = Job(this, m_stop.get_token()), work = std::move(work)] {
        try {
            work(job);
        } catch (const Stopped &) {
            return;
        }
    });
}

} // namespace clatelier
