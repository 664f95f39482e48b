// Notices where a round of a loop needs the rounds before it, which following it once for all of them would miss.
#pragma once

#include "port/helper/host_memory.h"

#include <set>

namespace clatelier {

class LoopAccesses
{
public:
    /// For a parameter, which each round sets anew.
    void noteFresh(const Memory &memory) { m_fresh.insert(&memory); }
    void noteLoad(const Address &from, const HostValue &value);
    /// Inside `depth` loops. Makes the numbers unknown if the array feeds on its own earlier rounds.
    void noteStore(const Address &to, HostValue &value, std::size_t depth);
    /// At the loop's end. If a variable went from round to round, as a seed does, it and all that was filled are
    /// unknown.
    void forgetWhatWasCarried() const;

private:
    /// A variable, and the path to one number or pointer in it.
    using Slot = std::pair<Memory *, std::string>;

    std::set<const Memory *> m_fresh;
    /// Whether the first access was a load of something known.
    std::map<Slot, bool> m_isReadFirst;
    std::set<Slot> m_carried;
    /// By array, the indices that were read.
    std::map<const Memory *, std::set<std::string>> m_indices;
    std::set<Memory *> m_filled;
};

} // namespace clatelier
