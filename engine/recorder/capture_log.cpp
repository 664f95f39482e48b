#include "recorder/capture_log.h"

#include <fcntl.h>

#include <algorithm>
#include <filesystem>

namespace clatelier {

namespace {

constexpr std::uint64_t mostKeptLaunches = 20'000;
constexpr std::uint64_t roomForAll = std::uint64_t{256} << 20U;
constexpr std::uint64_t roomForFirsts = std::uint64_t{640} << 20U;

} // namespace

CaptureLog::Ticket CaptureLog::announce(CapturedLaunch launch)
{
    const std::scoped_lock lock(m_mutex);
    launch.namesakes = m_namesakes[launch.job.kernel]++;
    return m_announced.insert(m_announced.end(), std::move(launch));
}

void CaptureLog::withdraw(Ticket ticket)
{
    const std::scoped_lock lock(m_mutex);
    --m_namesakes[ticket->job.kernel];
    m_announced.erase(ticket);
}

std::optional<CapturedLaunch> CaptureLog::takeAnnounced(const JobLaunch &running)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_announced, [&running](const CapturedLaunch &launch) {
        return launch.job.kernel == running.kernel && launch.job.global == running.global;
    });
    if (found == m_announced.end())
        return std::nullopt;
    CapturedLaunch launch = std::move(*found);
    m_announced.erase(found);
    return launch;
}

std::uint32_t CaptureLog::numberOfProgram(const std::string &source, const std::string &options)
{
    const std::scoped_lock lock(m_mutex);
    open();
    const auto [entry, isNew] = m_programs[source].try_emplace(options, m_programCount);
    if (isNew) {
        ++m_programCount;
        std::error_code unknown;
        send(CapturedProgram{source, options, std::filesystem::current_path(unknown).string()});
    }
    return entry->second;
}

bool CaptureLog::hasRoomFor(const CapturedLaunch &launch, std::uint64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    if (m_seen.emplace(launch.program, launch.job.kernel, launch.job.global).second)
        return m_byteCount + bytes <= roomForFirsts;
    return m_launchCount < mostKeptLaunches && m_byteCount + bytes <= roomForAll;
}

std::optional<std::int64_t> CaptureLog::keep(std::span<const std::uint8_t> bytes)
{
    const std::scoped_lock lock(m_mutex);
    const auto start = static_cast<std::int64_t>(m_byteCount);
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(m_bytes.number(), bytes.data(), bytes.size(), static_cast<off_t>(m_byteCount));
        if (written <= 0)
            return std::nullopt;
        bytes = bytes.subspan(written);
        m_byteCount += written;
    }
    return start;
}

std::uint64_t CaptureLog::write(const CapturedLaunch &launch)
{
    const std::scoped_lock lock(m_mutex);
    send(launch);
    return m_launchCount++;
}

void CaptureLog::write(const CaptureNote &note)
{
    const std::scoped_lock lock(m_mutex);
    send(note);
}

void CaptureLog::open()
{
    const char *folder = std::getenv(captureFolderVariable);
    if (std::exchange(m_process, ::getpid()) == ::getpid() || folder == nullptr)
        return;
    const auto create = [stem = folder + ('/' + std::to_string(m_process))](const char *ending) {
        return Descriptor(::open((stem + ending).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    };
    m_messages = create(".launches");
    m_bytes = create(".bytes");
    m_programs.clear();
    m_programCount = 0;
    m_launchCount = m_byteCount = 0;
}

void CaptureLog::send(const CaptureMessage &message)
{
    try {
        if (m_messages.isOpen())
            Channel(m_messages.number(), m_messages.number(), false).send(encodeCaptureMessage(message));
    } catch (const ChannelError &) {
        m_messages = {};
    }
}

CaptureLog &captureLog()
{
    // It is never destroyed, since a program may still run kernels while it exits.
    static auto *log = new CaptureLog;
    return *log;
}

} // namespace clatelier
