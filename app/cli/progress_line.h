// One line on a terminal's standard error that says how far long work has come, and is gone at the end.
#pragma once

#include "speed/sweep.h"

namespace clatelier {

/// Says nothing where standard error is a file or a pipe.
class ProgressLine
{
public:
    ProgressLine();
    ProgressLine(const ProgressLine &) = delete;
    ProgressLine &operator=(const ProgressLine &) = delete;
    ~ProgressLine() { show({}); }

    void show(const QString &words);
    /// Refers to this line.
    SweepProgress ofSweep();

private:
    bool m_isSeen;
    qsizetype m_length = 0;
};

} // namespace clatelier
