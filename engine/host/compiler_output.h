// Reads what GCC, Clang and the linker say about a host program.
#pragma once

#include "host/program_files.h"

namespace clatelier {

/// On the user's lines. A build that failed gives at least one error.
Findings findingsInCompilerOutput(const QString &output, bool hasFailed, const ProgramFiles &files);

/// The functions and variables that the linker misses, without their scopes and parameters.
QStringList undefinedNamesIn(const QString &output);

} // namespace clatelier
