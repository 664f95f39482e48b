// What a timeline says about its lanes, its items and the whole run.
#pragma once

#include "timeline/lanes.h"

namespace clatelier {

Text titleOfLane(const TimelineSubject &subject, const Lane &lane);

/// In few words, such as "Upload `a`".
Text titleOfCommand(const TimelineSubject &subject, int command);
/// Fewer still, for its bar: a sign and a name.
QString labelOfCommand(const TimelineSubject &subject, int command);
/// The name of its error code.
QString resultOfCall(const ObservedCall &call);
/// "4 MiB at 9.1 GB/s", or the sizes of a launch.
Text workOfCommand(const TimelineSubject &subject, int command);

/// A paragraph each, the title first.
std::vector<Text> detailsOfCall(const TimelineSubject &subject, int call);
std::vector<Text> detailsOfCommand(const TimelineSubject &subject, int command);

/// The totals, and what is to be known about this run.
Text summaryOf(const TimelineSubject &subject, const Lanes &lanes);

} // namespace clatelier
