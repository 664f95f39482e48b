#include "layer/call_log.h"

#include "system/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace clatelier {

namespace {

constexpr std::size_t stretch = std::size_t{64} << 10U;

/// Takes the page faults at once, and turns a full disk into an answer rather than a SIGBUS.
bool makeWritable(char *bytes, std::size_t size)
{
    return ::madvise(bytes, size, MADV_POPULATE_WRITE) == 0 || errno == EINVAL;
}

} // namespace

CallLog::CallLog(const std::string &folder, std::size_t capacity) : m_capacity(capacity)
{
    std::string path = folder + "/XXXXXX";
    const Descriptor file(::mkostemp(path.data(), O_CLOEXEC));
    if (!file.isOpen() || ::ftruncate(file.number(), static_cast<off_t>(capacity)) != 0)
        return;
    void *mapped = ::mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0);
    if (mapped == MAP_FAILED)
        return;
    // Or the first fault would read megabytes of zeros ahead.
    ::madvise(mapped, capacity, MADV_RANDOM);
    if (!makeWritable(static_cast<char *>(mapped), stretch))
        return;
    m_bytes = static_cast<char *>(mapped);
    header()->used = sizeof(LogHeader);
    std::error_code error;
    const std::string program = std::filesystem::read_symlink("/proc/self/exe", error).filename();
    program.copy(header()->program.data(), header()->program.size() - 1);
}

RecordId CallLog::add(RecordKind kind, RecordId call, std::string_view first, std::string_view second)
{
    if (m_bytes == nullptr || header()->isCutOff != 0)
        return 0;
    const std::size_t size = sizeof(RecordHead) + first.size() + second.size();
    const std::size_t padded = (size + 7) / 8 * 8;
    const std::size_t begin = std::atomic_ref(header()->used).fetch_add(padded, std::memory_order_relaxed);
    const std::size_t readyUntil = (begin + stretch - 1) / stretch * stretch;
    const std::size_t neededUntil = (begin + padded + stretch - 1) / stretch * stretch;
    if (neededUntil > m_capacity ||
        (neededUntil > readyUntil && !makeWritable(m_bytes + readyUntil, neededUntil - readyUntil))) {
        header()->isCutOff = 1;
        return 0;
    }
    auto *head = reinterpret_cast<RecordHead *>(m_bytes + begin);
    head->kind = kind;
    head->call = call;
    std::ranges::copy(second, std::ranges::copy(first, m_bytes + begin + sizeof(RecordHead)).out);
    std::atomic_ref(head->size).store(static_cast<std::uint32_t>(size), std::memory_order_release);
    return static_cast<RecordId>(begin);
}

CallRecord &CallLog::callAt(RecordId id) const
{
    return *reinterpret_cast<CallRecord *>(m_bytes + id + sizeof(RecordHead));
}

} // namespace clatelier
