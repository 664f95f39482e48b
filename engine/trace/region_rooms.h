// Lays out regions in a vector with a block for each 64 bytes, for those who follow which bytes are set.
#pragma once

#include "trace/trace.h"

#include <algorithm>
#include <map>

namespace clatelier {

/// Each call of a function makes new regions, which take the room of the last call's.
class RegionRooms
{
public:
    /// Gives the index of the region's first block. `blockOf` makes a block from the bits of its bytes that start set.
    template <typename Block, typename MakeBlock>
    std::size_t place(const Trace &trace, RegionId region, std::vector<Block> &blocks, MakeBlock blockOf)
    {
        const TraceVariable &variable = trace.variableOf(region);
        const Region &made = trace.regions[region];
        std::size_t first = blocks.size();
        if (variable.space == Space::Private)
            first = m_firstBlocks.try_emplace({made.owner, made.variable}, first).first->second;
        // One more, so that an access may always look at two.
        const std::size_t count = (variable.bytes / 64) + 2;
        blocks.resize(std::max(blocks.size(), first + count));
        std::fill_n(&blocks[first], count, blockOf(variable.initial.empty() ? 0 : ~std::uint64_t{0}));
        for (std::size_t word = 0; word < variable.givenBits.size(); ++word)
            blocks[first + word] = blockOf(variable.givenBits[word]);
        return first;
    }

    /// To go with dropping the blocks of a group.
    void clear() { m_firstBlocks.clear(); }

private:
    /// By work-item and variable.
    std::map<std::pair<ItemId, std::uint32_t>, std::size_t> m_firstBlocks;
};

} // namespace clatelier
