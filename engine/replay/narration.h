// Puts steps, work-items, cells and values into words.
#pragma once

#include "replay/provenance.h"
#include "source/flat_source.h"

namespace clatelier {

/// The user's file and line for a line of the trace; empty for line 0.
Place placeOfLine(const FlatSource &source, std::uint32_t line);

/// Such as "Line 8: work-items 0 to 2 copy `pos[3..5]` into `cache[0..2]`, one value each."
Text narrate(const MemoryHistory &history, const FlatSource &source, Position position);

/// Its global id, such as "7" or "(3, 1)".
QString itemName(const Trace &trace, ItemId item);
QString groupName(const Trace &trace, GroupId group);
QString cellName(const Trace &trace, const TraceLaunch &launch, const MemoryCell &cell);
/// Such as `pos[3..5]`, `pos[1, 4, 7]` or `tile[0..3][2]`, for cells of one variable.
QString cellsName(const MemoryHistory &history, const TraceLaunch &launch, std::vector<MemoryCell> cells);

/// The number in at most `room` characters where rounding allows that, or the sign that stands in for it.
QString valueText(const Reading &reading, Scalar scalar, int room = 24);
/// The numbers in `cell`, several in parentheses, and all their doubts.
std::pair<QString, Doubts> contentsOf(const MemoryHistory &history, const MemoryCell &cell, Tick now, int room = 24);

} // namespace clatelier
