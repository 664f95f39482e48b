#include "cli/progress_line.h"

#include "system/machine.h"

#include <cstdio>

namespace clatelier {

ProgressLine::ProgressLine() : m_isSeen(isErrorOutputATerminal()) {}

void ProgressLine::show(const QString &words)
{
    // A line that wraps cannot be written over.
    constexpr qsizetype narrowestTerminal = 79;
    const QString line = words.left(narrowestTerminal);
    if (m_isSeen && m_length + line.size() > 0)
        std::fputs((line.leftJustified(m_length) + u'\r').toUtf8().constData(), stderr);
    m_length = line.size();
}

SweepProgress ProgressLine::ofSweep()
{
    return [this](const SweepResult &soFar, std::size_t done) { show(progressOf(soFar, done).toString()); };
}

} // namespace clatelier
