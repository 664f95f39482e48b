// Holds the race analysis against one that compares every pair of accesses, byte by byte, on random traces.
#include "analysis/analyses.h"
#include "support/findings.h"

#include <random>

namespace clatelier {

namespace {

constexpr std::uint32_t arrayBytes = 320;

/// An access with all that orders it.
struct PlacedAccess
{
    EventId id = 0;
    std::uint32_t launch = 0;
    GroupId group = 0;
    /// How many barriers that fence its memory came before.
    int interval = 0;
};

class RandomTrace
{
public:
    explicit RandomTrace(unsigned seed) : m_random(seed), m_spread(1 + below(arrayBytes - widestAccess))
    {
        trace.functions = {"k"};
        trace.sites = {{1, 1}, {1, 2}, {1, 3, 0, "atomic_add"}, {1, 4, 0, "barrier"}, {1, 5}};
        const TypeLayout byte{"uchar", 1, {{{}, "uchar"}}};
        const std::vector<std::uint8_t> zeros(arrayBytes);
        trace.variables = {{"a", Space::Global, arrayBytes, byte, {arrayBytes}, 0, zeros},
                           {"t", Space::Local, arrayBytes, byte, {arrayBytes}, 0, zeros}};
        trace.regions = {{0}};
        for (std::uint32_t launches = 1 + below(2); launches > 0; --launches) {
            const std::uint32_t groups = 1 + below(3);
            const std::uint32_t items = 1 + below(3);
            const auto first = static_cast<GroupId>(trace.groups.size());
            trace.launches.push_back({"k", 0, 0, 2, {items, groups, 1}, {items, 1, 1}, {}, {}, first, first + groups});
            for (std::uint32_t group = 0; group < groups; ++group)
                addGroup(group, items);
        }
    }

    Trace trace;
    std::vector<PlacedAccess> accesses;

private:
    std::uint32_t below(std::uint32_t end) { return m_random() % end; }

    void addGroup(std::uint32_t row, std::uint32_t items)
    {
        const auto id = static_cast<GroupId>(trace.groups.size());
        const auto firstItem = static_cast<ItemId>(trace.items.size());
        TraceGroup group{static_cast<std::uint32_t>(trace.launches.size() - 1),
                         {0, row, 0},
                         firstItem,
                         firstItem + items,
                         static_cast<EventId>(trace.events.size())};
        trace.regions.push_back({1, id, group.firstEvent});
        for (std::uint32_t item = 0; item < items; ++item)
            trace.items.push_back({id, {static_cast<std::uint16_t>(item), 0, 0}});
        int localInterval = 0;
        int globalInterval = 0;
        for (std::uint32_t barriers = below(4) + 1; barriers-- > 0;) {
            const auto fences = static_cast<std::uint8_t>(below(4) * TraceEvent::FencesLocal);
            for (ItemId item = group.firstItem; item < group.endItem; ++item) {
                for (std::uint32_t count = below(3); count > 0; --count) {
                    const bool isLocal = below(2) == 0;
                    accesses.push_back({static_cast<EventId>(trace.events.size()), group.launch, id,
                                        isLocal ? localInterval : globalInterval});
                    addAccess(item, isLocal ? id + 1 : 0);
                }
                trace.events.push_back(
                    barriers > 0 ? TraceEvent{.kind = EventKind::Barrier, .flags = fences, .site = 3, .item = item}
                                 : TraceEvent{.kind = EventKind::Return, .site = 4, .item = item});
            }
            localInterval += (fences & TraceEvent::FencesLocal) != 0 ? 1 : 0;
            globalInterval += (fences & TraceEvent::FencesGlobal) != 0 ? 1 : 0;
        }
        group.endEvent = trace.events.size();
        trace.groups.push_back(group);
    }

    void addAccess(ItemId item, RegionId region)
    {
        TraceEvent event{.site = below(3), .item = item, .region = region};
        event.kind = static_cast<EventKind>(event.site);
        event.flags = event.kind == EventKind::Atomic && below(4) > 0 ? TraceEvent::Wrote : 0;
        event.size = event.kind == EventKind::Atomic ? 4 : 1U << below(below(4) == 0 ? 7 : 4);
        event.offset = static_cast<std::int32_t>(below(m_spread));
        if (below(8) > 0)
            event.offset -= event.offset % event.size;
        event.mask = ~std::uint64_t{0} >> (widestAccess - event.size);
        if (event.kind != EventKind::Atomic && below(6) == 0)
            event.mask &= m_random();
        event.firstValue = trace.values.size();
        for (int byte = 0; byte < 2 * event.size; ++byte)
            trace.values.push_back(below(6) == 0 ? 1 : 0);
        trace.events.push_back(event);
    }

    std::mt19937_64 m_random;
    std::uint32_t m_spread;
};

struct BruteForce
{
    Races races;
    bool hasSameValueRace = false;
};

BruteForce compareAllPairs(const RandomTrace &random)
{
    const Trace &trace = random.trace;
    BruteForce result{Races(trace.events.size())};
    const auto means = [](const TraceEvent &event, int byte) {
        return byte >= event.offset && byte < event.offset + event.size &&
               ((event.mask >> (byte - event.offset)) & 1U) != 0;
    };
    for (const PlacedAccess &one : random.accesses) {
        for (const PlacedAccess &other : random.accesses) {
            const TraceEvent &first = trace.events[one.id];
            const TraceEvent &second = trace.events[other.id];
            const auto isBeside = [&](const PlacedAccess &third) {
                return trace.events[third.id].region == first.region && third.launch == one.launch &&
                       (one.group != other.group || (third.group == one.group && third.interval == one.interval));
            };
            if (!isBeside(other) || first.item == second.item || (!first.writes() && !second.writes()) ||
                (first.kind == EventKind::Atomic && second.kind == EventKind::Atomic))
                continue;
            for (int byte = first.offset; byte < first.offset + first.size; ++byte) {
                if (!means(first, byte) || !means(second, byte))
                    continue;
                const auto storesAnotherValue = [&](const PlacedAccess &third) {
                    const TraceEvent &store = trace.events[third.id];
                    return isBeside(third) && store.kind == EventKind::Store && means(store, byte) &&
                           trace.valueOf(store)[byte - store.offset] != trace.valueOf(first)[byte - first.offset];
                };
                if (first.kind == EventKind::Store && second.kind == EventKind::Store &&
                    std::ranges::none_of(random.accesses, storesAnotherValue))
                    result.hasSameValueRace = true;
                else
                    result.races[one.id] = true;
            }
        }
    }
    return result;
}

TEST(Races, AreThoseThatBruteForceFinds)
{
    const FlatSource source({u"/k.cl"_s, u"kernel void k() {}\n"_s});
    int errors = 0;
    int warnings = 0;
    int clean = 0;
    for (unsigned seed = 0; seed < 5000; ++seed) {
        const RandomTrace random(seed);
        const BruteForce expected = compareAllPairs(random);
        const TraceFaults found = analyseTrace(random.trace, {}, source);
        ASSERT_EQ(found.races, expected.races) << "seed " << seed;
        const bool races = std::ranges::count(expected.races, true) > 0;
        ASSERT_EQ(hasError(found.findings), races) << "seed " << seed;
        ASSERT_EQ(found.findings.empty(), !races && !expected.hasSameValueRace) << "seed " << seed;
        ASSERT_THAT(found.findings, testing::Each(testing::Field(&Finding::kind, FindingKind::DataRace)));
        ++(races ? errors : expected.hasSameValueRace ? warnings : clean);
    }
    // The generator must reach all three verdicts.
    EXPECT_GT(errors, 500);
    EXPECT_GT(warnings, 20);
    EXPECT_GT(clean, 500);
}

TEST(Analyses, StopWhenAsked)
{
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(analyseTrace(RandomTrace(1).trace, {}, {}, stop.get_token()), Stopped);
}

} // namespace

} // namespace clatelier
