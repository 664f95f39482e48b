// The lecturer's timeline, and what a host program printed, as text. It holds no words of ours, so each student reads
// it in their own language.
#pragma once

#include "host/host_order.h"
#include "host/timeline_subject.h"

namespace clatelier {

struct SharedTimeline
{
    /// Without findings and traces.
    TimelineSubject subject;
    std::vector<OutputPiece> output;
};

/// As much of the beginning as the board has room for. Empty if there is nothing.
QString formatTimeline(const SharedTimeline &timeline);
/// Its places name files in `folder`. Whatever `text` holds, each index leads to an entry.
SharedTimeline parseTimeline(const QString &text, const QString &folder);

} // namespace clatelier
