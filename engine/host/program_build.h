// Builds a host program in C or C++, with the sources beside it that it needs.
#pragma once

#include "host/program_files.h"

#include <stop_token>

namespace clatelier {

struct BuiltProgram
{
    /// Empty if the build failed.
    QString path;
    QString compilerOutput;
    Findings findings;
    bool wasBuiltBefore = false;
};

/// The layer's library. Throws a Failure if it is not beside this program.
QString layerPath();

/// Throws Stopped, or a Failure if there is no compiler.
BuiltProgram buildProgram(const ProgramFiles &files, const QStringList &options, const std::stop_token &stop);

} // namespace clatelier
