// What each example of the gallery must compute, worked out again in plain C++.
#pragma once

#include "runtime/run_outcome.h"

namespace clatelier {

struct Reference
{
    const char *name;
    /// Sizes that the simulator is quick at, and that no work-group size divides.
    const char *smallParams;
    void (*check)(const RunOutcome &);
};

const std::vector<Reference> &references();

} // namespace clatelier
