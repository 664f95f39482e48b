// What is said under the chart of a sweep.
#pragma once

#include "speed/sweep_picture.h"

namespace clatelier {

/// The best point, or where parallel starts to win, of each run. May be empty.
Text verdictOfSweep(const SweepRuns &runs, SpeedMeasure measure, bool isOwnDone);

/// Why points are not valid, how the others were checked, and what else to know before believing the chart.
Text notesOfSweep(const SweepRuns &runs);

/// Names a point that is not valid, and says why.
Text sentenceOnFault(const SweepPoint &point);

} // namespace clatelier
