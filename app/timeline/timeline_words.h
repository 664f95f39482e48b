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

/// Bytes up and down, kernel time and overlap.
std::vector<Text> totalsOf(const Lanes &lanes);
/// What is to be known about this run. May be empty.
Text remarksOn(const TimelineSubject &subject);

} // namespace clatelier
