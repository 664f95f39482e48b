// Makes up the observation of a program with two queues, call by call.
#pragma once

#include "host/timeline_subject.h"

namespace clatelier {

class Script
{
public:
    Script()
    {
        m_seen.objects = {
            {ObjectKind::Queue, u"moving"_s}, {ObjectKind::Queue, u"computing"_s}, {ObjectKind::Buffer, u"data"_s}};
        m_seen.queues = {{0, u"Big GPU"_s}, {1, u"Big GPU"_s}};
    }

    ObservedCall &call(const char *name, Duration began, Duration ended)
    {
        m_seen.length = std::max(m_seen.length, ended);
        const int line = static_cast<int>(m_seen.calls.size()) + 1;
        return m_seen.calls.emplace_back(ObservedCall{
            .name = QString::fromLatin1(name), .began = began, .ended = ended, .place = {u"/main.c"_s, line}});
    }

    /// A kernel goes to the second queue.
    ObservedCommand &enqueue(CommandKind kind, Duration queued, Duration started, Duration ended,
                             std::vector<int> waitsFor = {})
    {
        const bool isKernel = kind == CommandKind::Kernel;
        call(isKernel                      ? "clEnqueueNDRangeKernel"
             : kind == CommandKind::Upload ? "clEnqueueWriteBuffer"
                                           : "clEnqueueReadBuffer",
             queued, queued + std::chrono::microseconds(5))
            .command = static_cast<int>(m_seen.commands.size());
        m_seen.length = std::max(m_seen.length, ended);
        return m_seen.commands.emplace_back(
            ObservedCommand{.kind = kind,
                            .call = static_cast<int>(m_seen.calls.size()) - 1,
                            .queue = isKernel ? 1 : 0,
                            .bytes = isKernel ? 0U : 1U << 20U,
                            .buffers = {2},
                            .kernel = isKernel ? u"root"_s : QString(),
                            .global = {1024},
                            .waitsFor = std::move(waitsFor),
                            .times = CommandTimes{queued, (queued + started) / 2, started, ended}});
    }

    TimelineSubject subject(const Findings &findings = {})
    {
        return {std::make_shared<const Observation>(std::move(m_seen)), findings};
    }

private:
    Observation m_seen;
};

/// Kernels that each wait for the one before, queued faster than they run.
inline TimelineSubject chainOf(int count)
{
    using namespace std::chrono_literals;
    Script script;
    for (int index = 0; index < count; ++index)
        script.enqueue(CommandKind::Kernel, index * 6us, 10us + (index * 20us), 25us + (index * 20us),
                       std::vector(index > 0 ? 1 : 0, index - 1));
    return script.subject();
}

} // namespace clatelier
