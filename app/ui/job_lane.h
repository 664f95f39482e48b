// Does slow work off the window's thread, one job at a time. A new job stops the one before and drops its result.
#pragma once

#include "findings/finding.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace clatelier {

/// Declare it after whatever its jobs use: its destructor stops the job and waits for it.
class JobLane : public QObject
{
public:
    /// What a job is given.
    class Job
    {
    public:
        Job(JobLane *lane, std::stop_token stop) : m_lane(lane), m_stop(std::move(stop)) {}

        [[nodiscard]] const std::stop_token &stop() const { return m_stop; }
        /// Calls `report` on the lane's own thread, unless the job has been stopped by then.
        void post(std::function<void()> report) const;

    private:
        JobLane *m_lane;
        std::stop_token m_stop;
    };

    JobLane();
    JobLane(const JobLane &) = delete;
    JobLane &operator=(const JobLane &) = delete;
    ~JobLane() override;

    /// Runs `work(job)` in the background, then `done(result)` here. `work` may throw Stopped, and nothing else.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        enqueue([this, work = std::move(work), done = std::move(done)](const Job &job) {
            job.post([this, done, result = work(job)] {
                m_isBusy = false;
                done(result);
            });
        });
    }

    void stop();
    /// From start() until just before `done`, or until stop().
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

private:
    void enqueue(std::function<void(const Job &)> work);

    std::stop_source m_stop;
    bool m_isBusy = false;
    QThreadPool m_thread;
};

} // namespace clatelier
