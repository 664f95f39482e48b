#include "port/helper/loop_accesses.h"

namespace clatelier {

namespace {

bool movesWithEveryLoop(const Term &index, std::size_t depth)
{
    for (std::size_t loop = 0; loop < depth; ++loop) {
        if (!index.linear || index.linear->at(loop) == 0)
            return false;
    }
    return true;
}

} // namespace

void LoopAccesses::noteLoad(const Address &from, const HostValue &value)
{
    if (from.memory->isArray) {
        m_indices[from.memory].insert(from.index.text);
        return;
    }
    for (const auto &[path, scalar] : value) {
        m_isReadFirst.try_emplace(Slot(from.memory, from.path + path),
                                  scalar.number.isKnown() || scalar.pointer.memory != nullptr);
    }
}

void LoopAccesses::noteStore(const Address &to, HostValue &value, std::size_t depth)
{
    if (!to.memory->isArray) {
        for (const auto &entry : value) {
            const Slot slot(to.memory, to.path + entry.first);
            if (m_isReadFirst.try_emplace(slot, false).first->second && !m_fresh.contains(to.memory))
                m_carried.insert(slot);
        }
        return;
    }
    const std::set<std::string> &read = m_indices[to.memory];
    const bool readsOnlyItsOwnCell =
        read.size() == 1 && read.contains(to.index.text) && movesWithEveryLoop(to.index, depth);
    for (auto &entry : value) {
        if (entry.second.pointer.memory != nullptr)
            continue;
        m_filled.insert(to.memory);
        if (!read.empty() && !readsOnlyItsOwnCell)
            entry.second.number = Term();
    }
}

void LoopAccesses::forgetWhatWasCarried() const
{
    if (m_carried.empty())
        return;
    for (const auto &[memory, path] : m_carried)
        memory->slots.erase(path);
    for (Memory *memory : m_filled)
        memory->fill(Term());
}

} // namespace clatelier
