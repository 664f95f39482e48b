// What a sandbox holds, as arguments for bubblewrap.
#pragma once

#include "system/sandbox.h"

namespace clatelier {

/// Its namespaces, files and environment variables.
std::vector<std::string> bubblewrapOptions(const SandboxGrant &grant);

} // namespace clatelier
