// Puts the cost model's counts into words: the note on a line, and what one request means.
#pragma once

#include "editor/line_note.h"
#include "trace/cost_model.h"

namespace clatelier {

/// It costs at least twice what it could.
bool isWasteful(const Traffic &traffic);
/// A quarter or more of the lanes that hold a work-item sit the line out.
bool isDivergent(const LineCost &cost);

/// The keyword, which is never translated.
QString keywordOf(Space space);
Text describeModel(const GpuModel &model);
/// Such as "8 sectors (best 4)".
Text describeCost(Space space, double cost, double leastCost);
Text describeLanes(const LineCost &cost, const GpuModel &model);

LineNote noteOf(const Place &place, const LineCost &cost, const GpuModel &model);
/// Which instruction of which warp it is.
Text titleOf(const Trace &trace, const Request &request);
/// What it costs and why, and what would be better.
Text explain(const Trace &trace, const Request &request, const GpuModel &model);
std::string cellOf(const Trace &trace, const LaneAccess &lane);

} // namespace clatelier
