// The hardware's half of the cost model: what one request costs, given the addresses of its lanes.
#pragma once

#include "trace/cost_model.h"

namespace clatelier {

/// Sets its cost and least cost, and the pass of each lane.
void price(Request &request, const GpuModel &model);

} // namespace clatelier
