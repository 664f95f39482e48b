// Finds the compilers and the Python that host programs need, and runs them.
#pragma once

#include "devices/packages.h"
#include "host/program_files.h"
#include "system/program_run.h"

#include <QProcessEnvironment>

namespace clatelier {

/// Says that `name` is missing, and how to install `packages`.
Finding missingTool(const QString &name, const std::vector<Package> &packages);
/// The same for a module of the Python at `python`.
Finding missingModule(const QString &module, const QString &python);

/// The path of `$CC` or `cc`, or of `$CXX` or `c++`, and its arguments. Throws a Failure if there is none.
QStringList findCompiler(ProgramLanguage language, const ProgramFiles &files);

/// The first of pythonsToTry() that has pyopencl; empty if none has. Throws Stopped.
QString findPythonWithOpenCl(const ProgramFiles &files, const std::stop_token &stop);
/// The first of them at all. Throws a Failure if there is none.
QString findAnyPython(const ProgramFiles &files);

/// It works in the program's folder. A sandbox gets `grant`, the program's files to read, and `writable`.
ProgramCommand commandFor(const QStringList &words, const QProcessEnvironment &environment, const ProgramFiles &files,
                          const QStringList &writable, SandboxGrant grant = {});

/// As runProgram(), but throws a Failure.
ProgramEnd runOrFail(const ProgramCommand &command, const Patience &patience, const ProgramOutputSink &sink);

struct ToolReply
{
    bool isSuccess = false;
    /// Both streams, in English.
    QString output;
};

/// Throws Stopped, or a Failure if it takes minutes.
ToolReply runTool(const QStringList &words, const ProgramFiles &files, const std::stop_token &stop);

} // namespace clatelier
