// Finds a moment or a cell of one run again in another, whose source may have been edited.
#pragma once

#include "replay/memory_history.h"
#include "source/flat_source.h"

namespace clatelier {

/// The same visit to the same line, known by its text, in the same group; or as near as can be.
Position samePosition(const Timeline &before, const FlatSource &oldSource, Position position, const Timeline &after,
                      const FlatSource &newSource);
/// The same bytes of the variable of the same name, as `item` sees it at `position`.
std::optional<MemoryCell> sameCell(const Trace &before, const MemoryCell &cell, const MemoryHistory &after, ItemId item,
                                   Position position);
/// The first step that touches more than private memory.
Position firstTellingStep(const Timeline &timeline);
/// The last event that wrote any byte of `cell`, in the order of recording; else noId.
EventId finalWriterOf(const Trace &trace, const MemoryCell &cell);

} // namespace clatelier
