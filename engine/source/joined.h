// Joins tables that are written in parts, one function a topic.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace clatelier {

template <typename Entry>
std::vector<Entry> joined(std::initializer_list<std::vector<Entry> (*)()> parts)
{
    std::vector<Entry> all;
    for (const auto part : parts)
        std::ranges::move(part(), std::back_inserter(all));
    return all;
}

} // namespace clatelier
