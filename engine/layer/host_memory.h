// Looks at the host memory of transfers, which the program may have freed by then.
#pragma once

#include "layer/call_log.h"

#include <atomic>
#include <mutex>
#include <vector>

namespace clatelier {

struct HostRange
{
    std::uintptr_t address = 0;
    std::size_t size = 0;
};

/// What to record of a transfer's host memory.
struct HostMemoryWish
{
    HostRange range;
    bool wantsDigest = false;
    bool wantsContents = false;
};

void recordHostMemory(CallLog &log, RecordId call, const HostMemoryWish &wish);

/// Notices that the source of a non-blocking upload has changed, from samples of it.
class UploadWatch
{
public:
    void begin(RecordId upload, HostRange range);
    /// At the start of `call`. Whether the upload was known to be complete by then is for the log's reader to say.
    void check(CallLog &log, RecordId call);

private:
    struct Watched
    {
        RecordId upload = 0;
        HostRange range;
        std::size_t sample = 0;
        int checksLeft = 0;
    };

    std::atomic<bool> m_isIdle = true;
    std::mutex m_mutex;
    std::vector<Watched> m_watched;
};

} // namespace clatelier
