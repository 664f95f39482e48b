// Makes one work-item do the work of a whole launch.
#pragma once

#include "runtime/runner.h"

namespace clatelier {

/// For a kernel that was written to be serial: each launch gets one work-item, and nothing else changes.
Experiment onOneWorkItem(Experiment experiment);

/// One work-item runs the kernel's body for each id of the range in turn, x fastest. Its source, which includes the
/// original, is added to `openFiles`. Blocks. Throws Stopped, or a Failure for a source that does not build or whose
/// work-items need each other.
Experiment serialVersionOf(Experiment experiment, std::map<QString, QString> &openFiles,
                           const std::stop_token &stop = {});

} // namespace clatelier
