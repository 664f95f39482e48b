// Joins the two halves of the capture library, and writes what they see to the files that a client reads.
#pragma once

#include "protocol/capture_messages.h"
#include "system/descriptor.h"

#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>

namespace clatelier {

/// Serves any thread. What cannot be written is left out, since the program must not notice.
class CaptureLog
{
public:
    using Ticket = std::list<CapturedLaunch>::iterator;

    /// From the layer: a launch is being queued. Its memories have only their layouts and flags yet.
    Ticket announce(CapturedLaunch launch);
    /// The driver has refused it.
    void withdraw(Ticket ticket);
    /// From the plugin: the first launch of that kernel and range that has not run yet.
    std::optional<CapturedLaunch> takeAnnounced(const JobLaunch &running);

    std::uint32_t numberOfProgram(const std::string &source, const std::string &options);
    /// Whether `bytes` more may be kept. The first launch of each kernel and range gets room that others do not.
    bool hasRoomFor(const CapturedLaunch &launch, std::uint64_t bytes);
    /// Returns where they lie in the file, or nothing if the disk is full.
    std::optional<std::int64_t> keep(std::span<const std::uint8_t> bytes);
    /// Returns its number.
    std::uint64_t write(const CapturedLaunch &launch);
    void write(const CaptureNote &note);

private:
    void open();
    void send(const CaptureMessage &message);

    std::mutex m_mutex;
    std::list<CapturedLaunch> m_announced;
    std::map<std::string, std::uint64_t> m_namesakes;
    std::map<std::string, std::map<std::string, std::uint32_t>> m_programs;
    std::uint32_t m_programCount = 0;
    std::set<std::tuple<std::uint32_t, std::string, std::vector<std::uint64_t>>> m_seen;
    std::uint64_t m_launchCount = 0;
    /// A process that forks must not write into its parent's files.
    int m_process = 0;
    Descriptor m_messages;
    Descriptor m_bytes;
    std::uint64_t m_byteCount = 0;
};

/// The entry points of a layer and of a plugin carry no state, so they find it here.
CaptureLog &captureLog();

} // namespace clatelier
