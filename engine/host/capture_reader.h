// Reads what the capture library writes, while the program still runs or after it has ended.
#pragma once

#include "host/simulated_run.h"

namespace clatelier {

class CaptureReader
{
public:
    /// Adds to `run` what has been written into its folder since the last call. A file counts up to its first message
    /// that is cut off or makes no sense.
    void readInto(SimulatedRun &run);

private:
    /// Of one process, with where its programs and launches stand in the run.
    struct Stream
    {
        qint64 offset = 0;
        std::vector<std::size_t> programs;
        std::vector<std::size_t> launches;
    };

    static bool take(SimulatedRun &run, Stream &stream, CaptureMessage message, const QString &bytesFile);

    std::map<QString, Stream> m_streams;
};

} // namespace clatelier
