// How to come by the simulator on this system.
#pragma once

#include "findings/text.h"

namespace clatelier {

/// `root` is where the file system begins.
Text adviceOnSimulator(const QString &root = u"/"_s);

} // namespace clatelier
