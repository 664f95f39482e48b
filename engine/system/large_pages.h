// Room for lists of many megabytes, which small pages make several times as slow to fill.
#pragma once

#include <cstddef>

namespace clatelier {

/// Only a wish, and none for the first large page's worth, so that a short list stays cheap.
void preferLargePages(void *memory, std::size_t bytes);

template <typename List>
void reserveInLargePages(List &list, std::size_t count)
{
    list.reserve(count);
    preferLargePages(list.data(), count * sizeof(typename List::value_type));
}

} // namespace clatelier
