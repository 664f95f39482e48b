// What a buffer holds, as plain numbers to hold against a reference.
#pragma once

#include "experiment/buffer.h"

#include <vector>

namespace clatelier {

/// Element by element and lane by lane, with NaN for what is unset.
inline std::vector<double> realsOf(const Buffer &buffer)
{
    const std::size_t lanes = buffer.type.leaves.size();
    std::vector<double> all(buffer.valueCount());
    std::vector<double> lane(buffer.count());
    for (std::size_t leaf = 0; leaf < lanes; ++leaf) {
        buffer.readReals(0, leaf, lane);
        for (std::size_t element = 0; element < lane.size(); ++element)
            all[(element * lanes) + leaf] = lane[element];
    }
    return all;
}

} // namespace clatelier
