// What a host program sent to its devices and fetched from them, and whether a result is among the latter.
#pragma once

#include "experiment/buffer.h"
#include "host/observation.h"

namespace clatelier {

struct Transfer
{
    int call = noIndex;
    /// An object; noIndex for shared memory.
    int buffer = noIndex;
    std::uint64_t bytes = 0;
    /// Empty where the layer did not keep them.
    QByteArray contents;
};

/// These two are in the order of their calls, and need an observation with contents.
std::vector<Transfer> uploadsIn(const Observation &seen);
std::vector<Transfer> downloadsIn(const Observation &seen);

/// Whether `result` came down, in one piece or several, from buffers that a kernel had, and was not worked out by the
/// host and sent there. `inputs` are what the program was given.
bool comesFromKernel(const Buffer &result, const std::vector<Buffer> &inputs, const Observation &seen);

} // namespace clatelier
