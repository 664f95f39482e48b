#include "analysis/unset_tracker.h"

#include <algorithm>
#include <bit>

namespace clatelier {

namespace {

constexpr std::uint32_t blockSize = 64;

std::uint64_t byteRun(unsigned from, unsigned count)
{
    return from >= blockSize ? 0 : (count >= blockSize ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1) << from;
}

} // namespace

UnsetTracker::UnsetTracker(const Trace &trace, const TraceDetails &details)
    : m_trace(trace),
      m_variablesOfLoop(trace.sites.size()),
      m_isLoopVariable(trace.variables.size()),
      m_firstBlock(trace.regions.size(), noId),
      m_isUnsetLoad(trace.events.size())
{
    for (const auto &[endOfTurn, variable] : details.loopVariables) {
        m_variablesOfLoop[endOfTurn].push_back(variable);
        m_isLoopVariable[variable] = true;
    }
}

void UnsetTracker::observe(const TraceGroup &group)
{
    m_ofGroup.blocks.clear();
    m_ofGroup.taints.clear();
    m_ofGroup.rooms.clear();
    m_loads.clear();
    m_loadTaints.clear();
    m_setInTurn.clear();
    BlockTaints taints;
    for (EventId id = group.firstEvent; id < group.endEvent; ++id) {
        const TraceEvent &event = m_trace.events[id];
        const std::uint64_t unsetStored = m_loads.empty() ? 0 : followSources(id, taints);
        if (event.kind == EventKind::Branch)
            endTurn(event);
        if (!event.isAccess() || event.has(TraceEvent::Stray) || event.mask == 0)
            continue;
        if (const std::uint64_t unset = event.reads() ? unsetBytesOf(event) : 0; unset != 0)
            load(id, unset);
        if (event.writes())
            store(id, unsetStored & event.mask, taints);
    }
}

std::vector<UnsetUse> UnsetTracker::takeUses()
{
    for (const UnsetUse &result : m_results) {
        const TraceEvent &store = m_trace.events[result.use];
        // What a later launch reads is no result, and that launch has shown whether the value is used.
        const auto reader = m_lastReaders.find(store.region);
        const bool isHandedOn = reader != m_lastReaders.end() && reader->second > m_trace.groupOf(store.item).launch;
        if (m_trace.end == TraceEnd::Complete && !m_trace.skipsGroups && !isHandedOn &&
            unsetBytesOf(store) == store.mask)
            m_uses.push_back(result);
    }
    return std::move(m_uses);
}

UnsetTracker::Pool &UnsetTracker::poolOf(RegionId region)
{
    return m_trace.regions[region].owner == noId ? m_buffers : m_ofGroup;
}

UnsetTracker::Block *UnsetTracker::blocksOf(RegionId region)
{
    Pool &pool = poolOf(region);
    if (m_firstBlock[region] == noId)
        m_firstBlock[region] =
            pool.rooms.place(m_trace, region, pool.blocks, [](std::uint64_t set) { return Block{set}; });
    return &pool.blocks[m_firstBlock[region]];
}

std::uint64_t UnsetTracker::unsetBytesOf(const TraceEvent &access)
{
    const auto offset = static_cast<std::uint32_t>(access.offset);
    const Block *blocks = blocksOf(access.region) + (offset / blockSize);
    const std::uint32_t shift = offset % blockSize;
    return access.mask &
           ~((blocks[0].setBytes >> shift) | (shift == 0 ? 0 : blocks[1].setBytes << (blockSize - shift)));
}

void UnsetTracker::endTurn(const TraceEvent &jump)
{
    for (const std::uint32_t variable : m_variablesOfLoop[jump.site]) {
        const auto entry = m_setInTurn.extract({jump.item, variable});
        if (!entry)
            continue;
        for (Block &block : std::span(blocksOf(entry.mapped()), (m_trace.variables[variable].bytes / blockSize) + 1)) {
            block.setBytes = 0;
            if (block.taints != noId)
                m_ofGroup.taints[block.taints].fill({});
        }
    }
}

void UnsetTracker::load(EventId id, std::uint64_t unset)
{
    const TraceEvent &event = m_trace.events[id];
    const Block *blocks = blocksOf(event.region);
    const std::size_t firstTaint = m_loadTaints.size();
    for (std::uint64_t rest = unset; rest != 0; rest &= rest - 1) {
        const auto byte = static_cast<std::uint8_t>(std::countr_zero(rest));
        const std::uint32_t offset = event.offset + byte;
        const std::uint32_t taints = blocks[offset / blockSize].taints;
        const Taint copied = taints == noId ? Taint() : poolOf(event.region).taints[taints][offset % blockSize];
        m_loadTaints.push_back(copied.read != noId ? copied : Taint{id, byte});
    }
    m_loads.push_back({id, unset, firstTaint});
    m_isUnsetLoad[id] = true;
    if (m_trace.regions[event.region].owner == noId)
        m_lastReaders[event.region] = m_trace.groupOf(event.item).launch;
    // An exchange does nothing with the old value but hand it back.
    if (event.kind == EventKind::Atomic && !m_trace.sites[event.site].builtin.ends_with("_xchg"))
        use(m_loadTaints[firstTaint], UnsetUse::Kind::Atomic, id);
}

std::uint64_t UnsetTracker::followSources(EventId id, BlockTaints &taints)
{
    const TraceEvent &event = m_trace.events[id];
    std::uint64_t unsetStored = 0;
    for (const Source &source : m_trace.sourcesOf(event)) {
        if (!m_isUnsetLoad[source.load])
            continue;
        const UnsetLoad &load = *std::ranges::lower_bound(m_loads, source.load, {}, &UnsetLoad::id);
        const std::uint64_t unset = load.mask & byteRun(source.from, source.fromSize);
        if (unset == 0)
            continue;
        const auto taintAt = [&](int byte) {
            return m_loadTaints[load.firstTaint + std::popcount(load.mask & byteRun(0, byte))];
        };
        const Taint first = taintAt(std::countr_zero(unset));
        if (source.role == Source::Role::Address) {
            use(first, UnsetUse::Kind::Address, id);
        } else if (event.kind != EventKind::Store) {
            use(first, event.kind == EventKind::Atomic ? UnsetUse::Kind::Atomic : UnsetUse::Kind::Decision, id);
        } else if (source.role == Source::Role::Copied) {
            for (std::uint64_t rest = unset; rest != 0; rest &= rest - 1) {
                const int to = std::countr_zero(rest) - source.from + source.to;
                taints.at(to) = taintAt(std::countr_zero(rest));
                unsetStored |= byteRun(to, 1);
            }
        } else {
            std::fill_n(taints.begin() + source.to, source.toSize, Taint{first.read, first.byte, true});
            unsetStored |= byteRun(source.to, source.toSize);
        }
    }
    return unsetStored;
}

void UnsetTracker::store(EventId id, std::uint64_t unset, const BlockTaints &taints)
{
    const TraceEvent &event = m_trace.events[id];
    const auto offset = static_cast<std::uint32_t>(event.offset);
    Block *blocks = blocksOf(event.region) + (offset / blockSize);
    const std::uint32_t shift = offset % blockSize;
    if (const std::uint32_t variable = m_trace.regions[event.region].variable; m_isLoopVariable[variable])
        m_setInTurn[{event.item, variable}] = event.region;
    for (std::uint64_t rest = unset; rest != 0; rest &= rest - 1) {
        const int byte = std::countr_zero(rest);
        if (taints[byte].isComputed && m_trace.variableOf(event.region).space != Space::Private) {
            // It counts as set from here on, so that one fault is not met again in every later use.
            use(taints[byte], UnsetUse::Kind::Arithmetic, id);
            unset &= ~byteRun(byte, 1);
        } else {
            std::vector<BlockTaints> &kept = poolOf(event.region).taints;
            Block &block = blocks[(shift + byte) / blockSize];
            if (block.taints == noId) {
                block.taints = kept.size();
                kept.emplace_back();
            }
            kept[block.taints][(shift + byte) % blockSize] = taints[byte];
        }
    }
    if (unset == event.mask && m_trace.regions[event.region].owner == noId && !event.has(TraceEvent::ByGroup)) {
        const Taint &taint = taints[std::countr_zero(unset)];
        const RegionId origin = m_trace.events[taint.read].region;
        // A struct or a vector may be partly filled on purpose, and a buffer may be copied as it is.
        if (m_trace.regions[origin].owner != noId && m_trace.variableOf(origin).type.leaves.size() == 1)
            m_results.push_back({taint.read, taint.byte, UnsetUse::Kind::Result, id});
    }
    blocks[0].setBytes = (blocks[0].setBytes | (event.mask << shift)) & ~(unset << shift);
    if (shift != 0)
        blocks[1].setBytes =
            (blocks[1].setBytes | (event.mask >> (blockSize - shift))) & ~(unset >> (blockSize - shift));
}

void UnsetTracker::use(const Taint &taint, UnsetUse::Kind kind, EventId id)
{
    if (m_uses.empty() || m_uses.back().read != taint.read)
        m_uses.push_back({taint.read, taint.byte, kind, id});
}

} // namespace clatelier
