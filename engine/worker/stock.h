// The memory that a worker keeps from one job for the next. Touching new memory costs more than the transfers do.
#pragma once

#include "worker/device_buffer.h"

namespace clatelier {

class Stock
{
public:
    /// The last job's buffers if they are just what `request` needs; else none, and all that was kept is freed.
    std::vector<DeviceBuffer> takeBuffers(const Program &program, const RunRequest &request);
    /// A new one if none of this size is in stock.
    Blob takeBlob(std::size_t size);

    /// Also makes room for the next job's outputs, taking them to be those of `request`.
    void keep(std::vector<DeviceBuffer> buffers, const RunRequest &request);

private:
    std::vector<DeviceBuffer> m_buffers;
    std::vector<Blob> m_blobs;
    /// Held so that they stay mapped.
    std::vector<Blob> m_inputs;
};

} // namespace clatelier
