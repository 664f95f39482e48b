// Catches what this process writes to standard output, which is where drivers send a kernel's printf.
#pragma once

#include "system/descriptor.h"

#include <functional>
#include <mutex>
#include <string_view>
#include <thread>

namespace clatelier {

class OutputCapture
{
public:
    /// Is called from any thread, one call at a time.
    using Sink = std::function<void(std::string_view text)>;

    OutputCapture();

    /// Hands all that was written so far to the present sink, and what follows to `sink`. An empty one discards it.
    void redirect(Sink sink);

private:
    bool forward();

    Descriptor m_pipe;
    std::mutex m_mutex;
    Sink m_sink;
    std::jthread m_reader;
};

} // namespace clatelier
