// What is said when work on buffers ends in std::bad_alloc.
#pragma once

#include "findings/finding.h"

namespace clatelier {

inline Finding memoryRanOut()
{
    return {FindingKind::DeviceLimit, QLatin1StringView("host-memory"), Text::tr("Memory ran out."), Text(),
            Text::tr("Make the buffers smaller.")};
}

} // namespace clatelier
