#include "replay/memory_history.h"

#include "findings/finding.h"
#include "trace/pointee.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace clatelier {

namespace {

constexpr Doubts doubtsOfOrder = Reading::Racy | Reading::Unsettled;
/// Marks the events that have an entry in m_partlyDoubted or m_settled.
constexpr Doubts hasEntry = 8;

template <typename Visit>
void forEachBit(std::uint64_t bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Atomics of one family leave the same value in any order. 0 for those that do not.
int familyOf(const std::string &builtin)
{
    static const std::map<std::string, int> families = {{"add", 1}, {"sub", 1}, {"inc", 1}, {"dec", 1}, {"min", 2},
                                                        {"max", 3}, {"and", 4}, {"or", 5},  {"xor", 6}};
    const auto found = families.find(builtin.substr(builtin.find('_') + 1));
    return found == families.end() ? 0 : found->second;
}

int digitsOf(const CellField &field, const std::uint8_t *element)
{
    const double value = loadNumber(field.scalar, reinterpret_cast<const std::byte *>(element + field.offset)).toReal();
    if (!std::isfinite(value))
        return 4;
    int digits = value < 0 ? 2 : 1;
    for (auto rest = static_cast<std::uint64_t>(std::min(std::abs(value), 1e12)); rest >= 10 && digits < 11; rest /= 10)
        ++digits;
    return isFloating(field.scalar) ? std::clamp(digits, value == std::floor(value) ? 1 : 6, 7) : digits;
}

/// As in `&in[12]`.
int digitsOfPointer(const Trace &trace, const std::optional<Pointee> &pointee)
{
    if (!pointee || pointee->region == noId)
        return 4;
    const TraceVariable &variable = trace.variableOf(pointee->region);
    std::size_t digits = 1 + variable.name.size() + (3 * variable.shape.size());
    for (std::uint64_t rest = std::max(pointee->offset, 0) / std::max<std::uint64_t>(variable.type.size, 1); rest >= 10;
         rest /= 10)
        ++digits;
    return static_cast<int>(std::min<std::size_t>(digits, 14));
}

} // namespace

/// Goes through the events in the shown order, and passes doubts on from what is read to what is written.
class MemoryHistory::DoubtFinder
{
public:
    explicit DoubtFinder(MemoryHistory &history)
        : m_history(history),
          m_trace(history.trace()),
          m_isReordered(history.timeline().order() == Order::LockStep),
          m_doubtsOfPath(m_trace.items.size())
    {
        for (EventId id = 0; m_isReordered && id < m_trace.events.size(); ++id) {
            if (const TraceEvent &event = m_trace.events[id]; event.kind == EventKind::Atomic)
                m_counters[{event.region, event.offset}].recorded.push_back(id);
        }
    }

    void visit(Tick tick)
    {
        const EventId id = m_history.timeline().eventAt(tick);
        const TraceEvent &event = m_trace.events[id];
        Stain stain = inherited(event);
        if (event.kind == EventKind::Barrier) {
            // All paths meet here.
            m_doubtsOfPath[event.item] = 0;
        } else if (event.kind == EventKind::Branch) {
            m_doubtsOfPath[event.item] |= stain.doubts & doubtsOfOrder;
            m_history.m_doubts[id] = stain.doubts;
        }
        if (!event.isAccess())
            return;
        if (event.kind != EventKind::Load)
            stain.add(m_doubtsOfPath[event.item], event.mask);
        if (m_history.isRace(id))
            stain.add(Reading::Racy, event.mask);
        if (event.kind == EventKind::Atomic) {
            visitAtomic(tick, stain.doubts);
            return;
        }
        if (event.kind == EventKind::Load) {
            const Stain found = held(event, tick).first;
            stain.add(found.doubts, found.bytes);
        }
        stain.bytes &= event.mask;
        if (stain.bytes == 0)
            return;
        m_history.m_doubts[id] = stain.doubts;
        if (stain.bytes != event.mask) {
            m_history.m_doubts[id] |= hasEntry;
            m_history.m_partlyDoubted.emplace_back(tick, stain.bytes);
        }
    }

private:
    /// The atomics on one cell. A round ends when those done so far are also the first of the recording.
    struct Counter
    {
        std::vector<EventId> recorded;
        std::size_t done = 0;
        EventId latest = 0;
        bool isInRound = false;
        int family = 0;
        Doubts doubts = 0;
    };

    [[nodiscard]] Stain inherited(const TraceEvent &event) const
    {
        Stain stain;
        for (const Source &source : m_trace.sourcesOf(event)) {
            const Doubts doubts = m_history.doubtsOf(source.load);
            if (doubts == 0)
                continue;
            const std::uint64_t bytes =
                (m_history.doubtedBytesOf(source.load) >> source.from) & lowBits(source.fromSize);
            if (bytes == 0)
                continue;
            if (source.role == Source::Role::Copied)
                stain.add(doubts, bytes << source.to);
            else if (source.role == Source::Role::Computed)
                stain.add(doubts, lowBits(source.toSize) << source.to);
            else
                stain.add(doubts, lowBits(widestAccess));
        }
        return stain;
    }

    /// The doubts of what a load or an atomic finds, and those that the cell had by itself.
    [[nodiscard]] std::pair<Stain, Doubts> held(const TraceEvent &event, Tick tick) const
    {
        if (event.has(TraceEvent::Stray))
            return {{Reading::Unset, event.mask}, Reading::Unset};
        std::array<std::uint8_t, widestAccess> bytes = {};
        Stain stain = m_history.fetch(event.region, event.offset, event.mask, tick, bytes.data());
        const Doubts own = stain.doubts;
        if (m_isReordered && m_history.m_changes.hasAny(event.region) &&
            m_trace.variableOf(event.region).space != Space::Private) {
            const auto recorded = event.kind == EventKind::Load ? m_trace.valueOf(event) : m_trace.oldValueOf(event);
            bool differs = false;
            forEachBit(event.mask & ~stain.bytes, [&](int at) { differs = differs || bytes[at] != recorded[at]; });
            if (differs)
                stain.add(m_history.factsOf(event.region).hasAtomics ? Reading::Unsettled : Reading::Racy, event.mask);
        }
        return {stain, own};
    }

    void visitAtomic(Tick tick, Doubts ofOperands)
    {
        const EventId id = m_history.timeline().eventAt(tick);
        const TraceEvent &event = m_trace.events[id];
        const auto [found, ofCell] = held(event, tick);
        const Doubts ofOld = found.doubts | ofOperands;
        Doubts ofNew = ofOld;
        if (m_isReordered) {
            Counter &counter = m_counters[{event.region, event.offset}];
            const int family = familyOf(m_trace.sites[event.site].builtin);
            if (!counter.isInRound) {
                counter.family = family;
                counter.doubts = ofCell;
            }
            counter.doubts |= ofOperands | (ofCell & ~Reading::Unsettled);
            counter.family = counter.family == family ? family : 0;
            counter.latest = std::max(counter.latest, id);
            counter.isInRound = counter.recorded[counter.done++] != counter.latest;
            if (!counter.isInRound && counter.family != 0) {
                ofNew = counter.doubts;
                if (counter.latest != id) {
                    ofNew |= hasEntry;
                    m_history.m_settled.emplace_back(tick, counter.latest);
                }
            }
        }
        m_history.m_doubts[id] = ofOld | (ofNew << 4);
    }

    MemoryHistory &m_history;
    const Trace &m_trace;
    bool m_isReordered;
    /// Of each work-item: it has branched on a value that depends on the order, so might not be here at all.
    std::vector<Doubts> m_doubtsOfPath;
    std::map<std::pair<RegionId, std::int32_t>, Counter> m_counters;
};

void MemoryHistory::Stain::add(Doubts more, std::uint64_t where)
{
    if (more != 0 && where != 0) {
        doubts |= more;
        bytes |= where;
    }
}

MemoryHistory::MemoryHistory(const Timeline &timeline, std::vector<bool> races, const std::stop_token &stop)
    : m_timeline(timeline),
      m_races(std::move(races)),
      m_changes(timeline, [this](EventId id) { return trace().events[id].kind != EventKind::Load || isRace(id); }),
      m_reads(timeline,
              [this](EventId id) {
                  const TraceEvent &event = trace().events[id];
                  return event.kind == EventKind::Load && trace().variableOf(event.region).space != Space::Private;
              }),
      m_doubts(trace().events.size())
{
    gatherFacts();
    DoubtFinder finder(*this);
    for (Tick tick = 0; tick < trace().events.size(); ++tick) {
        if (tick % 4096 == 0 && stop.stop_requested())
            throw Stopped();
        finder.visit(tick);
    }
}

void MemoryHistory::gatherFacts()
{
    for (const TraceVariable &variable : trace().variables) {
        Facts &facts = m_facts.emplace_back();
        facts.elementSize = static_cast<std::int64_t>(std::max<std::uint64_t>(variable.type.size, 1));
        facts.count = static_cast<std::int64_t>(variable.bytes) / facts.elementSize;
        for (const LayoutLeaf &leaf : variable.type.leaves) {
            const bool isPointer = leaf.scalar == "pointer";
            if (const std::optional<Scalar> scalar =
                    isPointer ? Scalar::ULong : scalarNamed(QString::fromStdString(leaf.scalar));
                scalar && leaf.offset < variable.type.size && sizeOf(*scalar) <= variable.type.size - leaf.offset) {
                facts.fields.push_back({{}, *scalar, static_cast<std::uint32_t>(leaf.offset), isPointer});
                for (const std::string &step : leaf.path)
                    facts.fields.back().path += QString::fromStdString(step);
            }
        }
        const auto given = static_cast<std::int64_t>(variable.initial.size()) / facts.elementSize;
        for (std::int64_t element = given - 1; element >= 0; element -= 1 + (given / 256)) {
            for (const CellField &field : facts.fields)
                facts.digits = std::max(facts.digits, digitsOf(field, &variable.initial[element * facts.elementSize]));
        }
    }
    for (EventId id = 0; id < trace().events.size(); ++id) {
        const TraceEvent &event = trace().events[id];
        if (!event.isAccess() || event.region == noId)
            continue;
        Facts &facts = m_facts[trace().regions[event.region].variable];
        facts.hasStrays = facts.hasStrays || event.has(TraceEvent::Stray);
        facts.hasAtomics = facts.hasAtomics || event.kind == EventKind::Atomic;
        if (!event.writes() || event.has(TraceEvent::Stray))
            continue;
        const Site &site = trace().sites[event.site];
        facts.isAssigned = facts.isAssigned || site.line != 0;
        if (site.line == 0 && trace().functions[site.function] == trace().launchOf(event.item).kernel)
            facts.isArgument = true;
        const std::int64_t within = event.offset % facts.elementSize;
        const auto field = std::ranges::lower_bound(facts.fields, within, {}, &CellField::offset);
        if (field == facts.fields.end() || field->offset != within || field->size() > event.size)
            continue;
        facts.digits =
            std::max(facts.digits, field->isPointer ? digitsOfPointer(trace(), pointeeOf(trace(), id))
                                                    : digitsOf({{}, field->scalar, 0}, trace().valueOf(event).data()));
    }
    for (RegionId id = 0; id < trace().regions.size(); ++id) {
        const TraceVariable &variable = trace().variableOf(id);
        if (!variable.name.empty() && (variable.space == Space::Local || variable.space == Space::Constant))
            m_shared.emplace_back(trace().regions[id].owner, id);
    }
    std::ranges::sort(m_shared);
}

std::vector<RegionId> MemoryHistory::sharedRegionsOf(GroupId group) const
{
    std::vector<RegionId> regions;
    const auto add = [&regions](RegionId region) {
        if (region != noId && std::ranges::find(regions, region) == regions.end())
            regions.push_back(region);
    };
    for (const TraceLaunch::Binding &binding : trace().launches[trace().groups[group].launch].bindings)
        add(binding.region);
    for (const std::uint32_t owner : {noId, group}) {
        for (const auto &entry :
             std::ranges::equal_range(m_shared, owner, {}, &std::pair<std::uint32_t, RegionId>::first)) {
            if (owner == group || m_reads.hasAny(entry.second))
                add(entry.second);
        }
    }
    return regions;
}

std::uint64_t MemoryHistory::doubtedBytesOf(EventId event) const
{
    if ((m_doubts[event] & hasEntry) == 0)
        return trace().events[event].mask;
    return std::ranges::lower_bound(m_partlyDoubted, std::pair(m_timeline.tickOf(event), std::uint64_t{0}))->second;
}

MemoryHistory::Stain MemoryHistory::fetch(RegionId region, std::int64_t offset, std::uint64_t wanted, Tick now,
                                          std::uint8_t *into) const
{
    Stain stain;
    const std::uint64_t rest = m_changes.visitLatest(region, offset, wanted, now, [&](Tick tick, std::uint64_t bytes) {
        const EventId id = m_timeline.eventAt(tick);
        const TraceEvent *event = &trace().events[id];
        if (event->kind == EventKind::Atomic) {
            const Doubts doubts = m_doubts[id] >> 4;
            stain.add(doubts & ~hasEntry, bytes);
            if ((doubts & hasEntry) != 0)
                event = &trace().events[std::ranges::lower_bound(m_settled, std::pair(tick, EventId{0}))->second];
        } else if (m_doubts[id] != 0) {
            stain.add(m_doubts[id] & ~hasEntry, bytes & rebased(doubtedBytesOf(id), event->offset, offset));
        }
        forEachBit(bytes,
                   [&](int at) { into[at] = trace().values[event->firstValue + (offset + at - event->offset)]; });
        return true;
    });
    const TraceVariable &variable = trace().variableOf(region);
    forEachBit(rest, [&](int at) {
        if (variable.isGiven(offset + at))
            into[at] = variable.initial[offset + at];
        else
            stain.add(Reading::Unset, std::uint64_t{1} << at);
    });
    return stain;
}

Reading MemoryHistory::read(RegionId region, std::int64_t offset, Scalar scalar, Tick now) const
{
    std::array<std::uint8_t, 8> bytes = {};
    Reading reading{.doubts = fetch(region, offset, lowBits(sizeOf(scalar)), now, bytes.data()).doubts};
    const Doubts hiding = m_timeline.order() == Order::LockStep ? Reading::Unset | doubtsOfOrder : Reading::Unset;
    if ((reading.doubts & hiding) == 0)
        reading.number = loadNumber(scalar, reinterpret_cast<const std::byte *>(bytes.data()));
    return reading;
}

std::vector<std::pair<EventId, MemoryCell>> MemoryHistory::writersOf(const MemoryCell &cell, Tick now) const
{
    std::vector<std::pair<EventId, MemoryCell>> writers;
    m_changes.visitLatest(cell.region, cell.offset, lowBits(cell.size), now, [&](Tick tick, std::uint64_t bytes) {
        const EventId id = m_timeline.eventAt(tick);
        if (!trace().events[id].writes())
            return false;
        const std::int64_t end = cell.offset + std::bit_width(bytes);
        if (writers.empty() || writers.back().first != id)
            writers.emplace_back(id, MemoryCell{cell.region, cell.offset + std::countr_zero(bytes)});
        writers.back().second.size = static_cast<std::uint32_t>(end - writers.back().second.offset);
        return true;
    });
    return writers;
}

EventId MemoryHistory::writerOf(const MemoryCell &cell, Tick now) const
{
    std::optional<Tick> latest;
    m_changes.visitLatest(cell.region, cell.offset, lowBits(cell.size), now, [&](Tick tick, std::uint64_t) {
        const bool writes = trace().events[m_timeline.eventAt(tick)].writes();
        if (writes)
            latest = std::max(latest.value_or(0), tick);
        return writes;
    });
    return latest ? m_timeline.eventAt(*latest) : noId;
}

EventId MemoryHistory::readerOf(const MemoryCell &cell, Tick now) const
{
    std::optional<Tick> latest;
    m_reads.visitLatest(cell.region, cell.offset, lowBits(cell.size), now, [&](Tick tick, std::uint64_t) {
        latest = std::max(latest.value_or(0), tick);
        return true;
    });
    return latest ? m_timeline.eventAt(*latest) : noId;
}

MemoryCell MemoryHistory::pointeeAt(MemoryCell cell, Tick now) const
{
    for (EventId writer = writerOf(cell, now); writer != noId; writer = writerOf(cell, now)) {
        const TraceEvent &event = trace().events[writer];
        if (const std::optional<Pointee> pointee = pointeeOf(trace(), writer)) {
            if (pointee->region == noId)
                break;
            const std::int64_t size = factsOf(pointee->region).elementSize;
            return {pointee->region, pointee->offset,
                    static_cast<std::uint32_t>(pointee->offset % size == 0 ? size : 1)};
        }
        // It was copied as part of a struct.
        const std::int64_t within = cell.offset - event.offset;
        const std::span<const Source> sources = trace().sourcesOf(event);
        const auto source = std::ranges::find_if(sources, [within](const Source &one) {
            return one.role == Source::Role::Copied && one.to <= within && within < one.to + one.toSize;
        });
        if (source == sources.end() || trace().events[source->load].region == noId)
            break;
        const TraceEvent &load = trace().events[source->load];
        cell = {load.region, within + load.offset + source->from - source->to, cell.size};
        now = m_timeline.tickOf(source->load);
    }
    return {};
}

int MemoryHistory::pointerDigits() const
{
    int digits = 0;
    for (std::size_t index = 0; index < m_facts.size(); ++index) {
        const Facts &facts = m_facts[index];
        if (std::ranges::any_of(facts.fields, &CellField::isPointer) && (facts.isAssigned || !facts.isArgument) &&
            !trace().variables[index].name.empty())
            digits = std::max(digits, facts.digits);
    }
    return digits;
}

std::size_t MemoryHistory::indexBytes() const
{
    const auto bytes = [](const auto &...lists) { return ((lists.capacity() * sizeof(lists[0])) + ...); };
    return m_changes.bytes() + m_reads.bytes() + (m_races.size() / 8) +
           bytes(m_doubts, m_partlyDoubted, m_settled, m_shared);
}

} // namespace clatelier
