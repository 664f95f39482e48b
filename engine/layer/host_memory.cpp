#include "layer/host_memory.h"

#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>

namespace clatelier {

namespace {

/// Through the kernel, which answers with an error where a plain read would crash.
bool copyFromHost(char *target, std::uintptr_t address, std::size_t size)
{
    const iovec to = {target, size};
    const iovec from = {reinterpret_cast<void *>(address), size}; // NOLINT(performance-no-int-to-ptr)
    return ::process_vm_readv(::getpid(), &to, 1, &from, 1, 0) == static_cast<ssize_t>(size);
}

/// Of its start, its middle and its end; 0 if it cannot be read.
std::size_t sampleOf(HostRange range)
{
    constexpr std::size_t piece = 512;
    std::array<char, 3 * piece> bytes = {};
    const bool isRead = range.size <= bytes.size()
                            ? copyFromHost(bytes.data(), range.address, range.size)
                            : copyFromHost(bytes.data(), range.address, piece) &&
                                  copyFromHost(&bytes[piece], range.address + range.size / 2, piece) &&
                                  copyFromHost(&bytes[2 * piece], range.address + range.size - piece, piece);
    return isRead ? std::hash<std::string_view>()({bytes.data(), bytes.size()}) : 0;
}

void recordDigest(CallLog &log, RecordId call, HostRange range)
{
    std::string piece(std::min(range.size, std::size_t{64} << 10U), '\0');
    std::uint64_t digest = 0;
    for (std::size_t done = 0; done < range.size; done += piece.size()) {
        piece.resize(std::min(piece.size(), range.size - done));
        if (!copyFromHost(piece.data(), range.address + done, piece.size()))
            return;
        digest = digest * 31 + std::hash<std::string>()(piece);
    }
    log.add(RecordKind::Digest, call, bytesOf(digest));
}

} // namespace

void recordHostMemory(CallLog &log, RecordId call, const HostMemoryWish &wish)
{
    if (wish.range.size == 0)
        return;
    if (wish.wantsDigest)
        recordDigest(log, call, wish.range);
    if (wish.wantsContents && wish.range.size <= largestContents) {
        std::string contents(wish.range.size, '\0');
        if (copyFromHost(contents.data(), wish.range.address, contents.size()))
            log.add(RecordKind::Contents, call, contents);
    }
}

void UploadWatch::begin(RecordId upload, HostRange range)
{
    constexpr std::size_t mostWatched = 8;
    constexpr int checks = 8;
    const std::scoped_lock lock(m_mutex);
    if (m_watched.size() < mostWatched)
        m_watched.push_back({upload, range, sampleOf(range), checks});
    m_isIdle = false;
}

void UploadWatch::check(CallLog &log, RecordId call)
{
    if (m_isIdle)
        return;
    const std::scoped_lock lock(m_mutex);
    for (Watched &watched : m_watched) {
        --watched.checksLeft;
        if (sampleOf(watched.range) != watched.sample) {
            log.add(RecordKind::HostMemoryChanged, watched.upload, bytesOf(call));
            watched.checksLeft = 0;
        }
    }
    std::erase_if(m_watched, [](const Watched &watched) { return watched.checksLeft == 0; });
    m_isIdle = m_watched.empty();
}

} // namespace clatelier
