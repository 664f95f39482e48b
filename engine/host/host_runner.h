// The one path from a host program to its outcome, for the window, the command line and the lessons alike.
#pragma once

#include "host/host_order.h"

#include <stop_token>

namespace clatelier {

class ProgramFiles;
struct BuiltProgram;

/// Both may be empty, and are called on the thread that runs.
struct HostObserver
{
    std::function<void(const Text &activity)> progress;
    /// As it arrives, up to the order's limit.
    std::function<void(const OutputPiece &)> output;
};

/// Blocks, and serves one thread at a time. Built programs are kept in the user's cache folder.
class HostRunner
{
public:
    /// Whatever goes wrong is among the findings. It does not throw Stopped: the outcome of a stopped run holds what
    /// was printed and observed until then.
    HostOutcome run(const HostOrder &order, const std::stop_token &stop = {}, const HostObserver &observer = {});

private:
    /// A foreign program stays out of the cache, yet a lesson runs it once for each case.
    struct ForeignBuild
    {
        QStringList inputs;
        QByteArray program;
        QString compilerOutput;
        Findings findings;
    };

    BuiltProgram build(const HostOrder &order, const ProgramFiles &files, const std::stop_token &stop);

    ForeignBuild m_lastForeign;
    /// The Python that has pyopencl, once it is found.
    QString m_python;
    QString m_sandboxedPython;
};

} // namespace clatelier
