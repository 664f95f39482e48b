// What the ladders and their rungs are called, and what each is about.
#pragma once

#include "kernels/ladder.h"

namespace clatelier {

/// A ladder or a rung that does not come with the program is called by its name, and has no summary.
Text titleOf(const Ladder &ladder);
Text summaryOf(const Ladder &ladder);
Text titleOf(const Rung &rung);

/// The source of a rung, in the language in force.
struct RungSource
{
    QString text;
    /// Its opening comment, as one paragraph.
    QString idea;
    /// All that follows that.
    QString code;
};

/// Throws a Failure.
RungSource sourceOf(const Ladder &ladder, const Rung &rung);

/// The built-in ladders, in teaching order.
std::vector<Ladder> laddersInTeachingOrder();

} // namespace clatelier
