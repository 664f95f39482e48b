// Reads the build log of a device's compiler, in each vendor's format.
#pragma once

#include "source/flat_source.h"

namespace clatelier {

/// The errors and warnings of `log`, on the user's lines and explained. A failed build gives at least one error.
Findings findingsInBuildLog(const QString &log, const FlatSource &source, bool buildFailed);

} // namespace clatelier
