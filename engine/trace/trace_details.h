// What the analyses need to know of a program and its run, and the events of its trace do not tell.
#pragma once

#include "trace/trace.h"

namespace clatelier {

struct TraceDetails
{
    /// A private variable that is declared inside a loop, so that it loses its value with each turn.
    struct LoopVariable
    {
        /// Of the Branch that ends a turn. A variable is listed with each loop around it.
        SiteId endOfTurn = 0;
        /// Into Trace::variables.
        std::uint32_t variable = 0;
    };

    /// One copy by a group.
    struct Copy
    {
        /// The Use with which the first work-item asks for it.
        EventId request = 0;
        /// The first of its accesses, which follow the wait.
        EventId firstAccess = 0;
    };

    std::vector<LoopVariable> loopVariables;
    /// By their first access.
    std::vector<Copy> copies;
    /// The trace is of one launch of a host program, with all that was written before it.
    bool isOfHostProgram = false;
};

} // namespace clatelier
