// What the history keeps of one run.
#pragma once

#include "runtime/run_outcome.h"

#include <QDateTime>

namespace clatelier {

struct RunRecord
{
    int number = 0;
    QDateTime when;
    QString deviceName;
    bool isSimulated = false;
    Params params;
    QString source;
    RunTimes times;

    [[nodiscard]] bool hasRun() const { return !times.launches.empty(); }
};

/// Oldest first.
using RunHistory = std::vector<RunRecord>;

} // namespace clatelier
