// Which commands of a host program are sure to be complete before another starts, however they happened to run.
#pragma once

#include "host/observation.h"

namespace clatelier {

/// Keeps a reference.
class CommandOrder
{
public:
    explicit CommandOrder(const Observation &seen);

    /// `earlier` was queued before `later`.
    [[nodiscard]] bool precedes(int earlier, int later) const;
    /// Whether it is an upload or a download, and nothing puts it in order with some kernel.
    [[nodiscard]] bool mayMeetKernel(int command) const;

private:
    const Observation &m_seen;
    /// For each command, those before it that it follows through queues and wait lists. Of a long run, the first alone.
    std::vector<std::vector<bool>> m_follows;
};

/// A kernel that follows none of the uploads to one of its buffers, or a download that follows none of the kernels.
std::optional<Finding> unorderedPartsIn(const Observation &seen);

} // namespace clatelier
