// What is said when work on buffers ends in std::bad_alloc.
#pragma once

#include "findings/finding.h"

namespace clatelier {

/// The hint may be empty, for work whose buffers the user does not choose.
inline Finding memoryRanOut(const Text &hint = Text::tr("Make the buffers smaller."))
{
    return {FindingKind::DeviceLimit, QLatin1StringView("host-memory"), Text::tr("Memory ran out."), Text(), hint};
}

} // namespace clatelier
