// Finds accesses outside their array, and recognises the usual reasons for them.
#include "analysis/analysis.h"
#include "trace/naming.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

/// The accesses of one site that miss one variable.
struct Overrun
{
    enum class Cause : std::uint8_t {
        NoMemory,
        Image,
        PastRow,
        Range,
        Neighbour,
        GlobalId,
        LargeGroup,
        Wild,
        OffByOne,
        Other
    };

    EventId first = 0;
    /// The rest is of the launch of the first.
    std::uint64_t items = 0;
    ItemId lastItem = noId;
    Cause cause = Cause::Other;
};

class BoundsAnalysis : public TraceAnalysis
{
public:
    using TraceAnalysis::TraceAnalysis;

    void observe(const TraceGroup &group) override
    {
        const std::span events(trace().events);
        for (EventId id = group.firstEvent; id < group.endEvent; ++id) {
            const TraceEvent &event = events[id];
            if ((event.flags & (TraceEvent::Stray | TraceEvent::StrayIndex)) == 0 || !event.isAccess())
                continue;
            // The load that a write to one lane begins with means nothing.
            if (event.mask == 0 && event.kind == EventKind::Load)
                continue;
            const auto [known, isNew] =
                m_indexOfSite.try_emplace({event.site, inquiry().variableIdOf(id)}, m_overruns.size());
            Overrun &overrun = isNew ? m_overruns.emplace_back(Overrun{id}) : m_overruns[known->second];
            if (trace().groupOf(events[overrun.first].item).launch == group.launch &&
                (overrun.lastItem == noId || event.item > overrun.lastItem)) {
                overrun.lastItem = event.item;
                ++overrun.items;
            }
        }
    }

    void conclude(TraceFaultList &faults) override
    {
        for (Overrun &overrun : m_overruns)
            overrun.cause = causeOf(overrun);
        std::vector<std::vector<Overrun>> families;
        for (const Overrun &overrun : m_overruns) {
            const auto family = std::ranges::find_if(families, [&](const std::vector<Overrun> &members) {
                return std::ranges::any_of(members,
                                           [&](const Overrun &member) { return haveOneCause(member, overrun); });
            });
            (family == families.end() ? families.emplace_back() : *family).push_back(overrun);
        }
        for (const std::vector<Overrun> &family : families) {
            const EventId first = family.front().first;
            TraceFault fault{explain(family.front()), first, inquiry().variableIdOf(first), {first}};
            for (const Overrun &member : family)
                inquiry().relate(fault.finding, inquiry().flatLineOf(member.first));
            fault.explains = [this, family](const TraceFault &other) {
                return std::ranges::any_of(family, [&](const Overrun &member) { return leadsTo(member, other); });
            };
            faults.push_back(std::move(fault));
        }
    }

private:
    using Cause = Overrun::Cause;

    [[nodiscard]] const TraceEvent &event(EventId id) const { return inquiry().event(id); }

    [[nodiscard]] std::int64_t elementSizeOf(const TraceEvent &access) const
    {
        return static_cast<std::int64_t>(std::max<std::uint64_t>(trace().variableOf(access.region).type.size, 1));
    }

    [[nodiscard]] std::int64_t lengthOf(const TraceEvent &access) const
    {
        return static_cast<std::int64_t>(trace().variableOf(access.region).bytes) / elementSizeOf(access);
    }

    /// The first element that is outside: a vector may begin inside.
    [[nodiscard]] std::int64_t elementOf(const TraceEvent &access) const
    {
        const std::int64_t size = elementSizeOf(access);
        return access.offset < 0 ? (access.offset - size + 1) / size : std::max(access.offset / size, lengthOf(access));
    }

    [[nodiscard]] static bool isWild(const TraceEvent &access)
    {
        return access.offset == INT32_MAX || access.offset == INT32_MIN;
    }

    [[nodiscard]] Cause causeOf(const Overrun &overrun) const
    {
        const TraceEvent &access = event(overrun.first);
        if (access.region == noId)
            return Cause::NoMemory;
        if (inquiry().siteOf(overrun.first).builtin.find("_image") != std::string::npos)
            return Cause::Image;
        if (access.has(TraceEvent::StrayIndex) && !access.has(TraceEvent::Stray))
            return Cause::PastRow;
        if (isWild(access))
            return Cause::Wild;
        const TraceLaunch &launch = trace().launchOf(access.item);
        const TraceGroup &group = trace().groupOf(access.item);
        const Space space = trace().variableOf(access.region).space;
        const std::int64_t element = elementOf(access);
        const std::int64_t length = lengthOf(access);
        const Triple id = globalIdOf(trace(), access.item);
        const auto flatId =
            static_cast<std::int64_t>((((id[2] * launch.global[1]) + id[1]) * launch.global[0]) + id[0]);
        const auto itemCount = static_cast<std::int64_t>(launch.global[0] * launch.global[1] * launch.global[2]);
        const std::int64_t rank = access.item - group.firstItem;
        const bool isByAll =
            overrun.items == trace().groups[launch.endGroup - 1].endItem - trace().groups[launch.firstGroup].firstItem;
        if (space == Space::Private || isByAll || access.has(TraceEvent::ByGroup))
            return element == length ? Cause::OffByOne : Cause::Other;
        if (space == Space::Local && element == flatId && flatId != rank)
            return Cause::GlobalId;
        if (space == Space::Local && element == rank)
            return Cause::LargeGroup;
        if (space != Space::Local && element >= length) {
            const bool isTail = overrun.lastItem + 1 == trace().groups[launch.endGroup - 1].endItem;
            // Without a guard in x, the last to miss is at the end of a row that is longer than the buffer's.
            const bool isRowTail =
                globalIdOf(trace(), overrun.lastItem)[0] + 1 == launch.offset[0] + launch.global[0] &&
                length % static_cast<std::int64_t>(launch.global[0]) != 0;
            const bool isOneOfItsIds = std::ranges::count(id, static_cast<std::uint64_t>(element)) > 0;
            // In one dimension, the work-items before the first to miss share the whole buffer out evenly.
            const bool isPastEvenShares =
                isTail && flatId > 1 && length % flatId == 0 && length / flatId <= widestVector;
            if (launch.dimensions > 1 ? ((isTail || isRowTail) && itemCount > length) || (isOneOfItsIds && isTail)
                                      : (element == flatId || isPastEvenShares) && !hasBeenHere(overrun.first))
                return Cause::Range;
        }
        const std::int64_t own = space == Space::Local ? rank : flatId;
        const auto row = static_cast<std::int64_t>(space == Space::Local ? launch.local[0] : launch.global[0]);
        const std::int64_t reach = widestStencil * (launch.dimensions > 1 ? row + 1 : 1);
        if (element - reach <= own && own <= element + reach && movesWithX(overrun.first))
            return Cause::Neighbour;
        return element == length ? Cause::OffByOne : Cause::Other;
    }

    /// Whether the same work-item has passed that site before, which a spare one has not.
    [[nodiscard]] bool hasBeenHere(EventId stray) const
    {
        const TraceEvent &access = event(stray);
        const EventId first = trace().groupOf(access.item).firstEvent;
        return std::ranges::any_of(
            std::span(trace().events).subspan(first, stray - first),
            [&](const TraceEvent &other) { return other.item == access.item && other.site == access.site; });
    }

    /// Whether the work-item beside that of `stray` begins close by at the same site, as in a stencil and unlike where
    /// rows and columns are mixed up. True if that is not known.
    [[nodiscard]] bool movesWithX(EventId stray) const
    {
        const TraceEvent &access = event(stray);
        const TraceGroup &group = trace().groupOf(access.item);
        if (trace().launchOf(access.item).dimensions == 1 || trace().launchOf(access.item).local[0] == 1)
            return true;
        const std::span events = std::span(trace().events).subspan(group.firstEvent, group.endEvent - group.firstEvent);
        const auto firstOf = [&](ItemId item) {
            return std::ranges::find_if(
                events, [&](const TraceEvent &other) { return other.item == item && other.site == access.site; });
        };
        const auto beside = firstOf(trace().items[access.item].localId[0] == 0 ? access.item + 1 : access.item - 1);
        return beside == events.end() || std::abs(std::int64_t{beside->offset} - firstOf(access.item)->offset) <
                                             widestStencil * std::max<std::int64_t>(elementSizeOf(access), access.size);
    }

    [[nodiscard]] bool haveOneCause(const Overrun &one, const Overrun &other) const
    {
        const TraceEvent &first = event(one.first);
        const TraceEvent &second = event(other.first);
        if (trace().launchOf(first.item).kernel != trace().launchOf(second.item).kernel)
            return false;
        const bool isOneVariable = inquiry().variableIdOf(one.first) == inquiry().variableIdOf(other.first);
        const bool isOneLine = inquiry().flatLineOf(one.first) == inquiry().flatLineOf(other.first);
        if (one.cause == other.cause && (isOneVariable || isOneLine || one.cause == Cause::Range))
            return true;
        if (first.region == noId || second.region == noId)
            return false;
        return (isOneVariable && isOneLine) || (first.item == second.item && elementOf(first) == elementOf(second) &&
                                                first.has(TraceEvent::Stray) && second.has(TraceEvent::Stray));
    }

    [[nodiscard]] bool leadsTo(const Overrun &overrun, const TraceFault &other) const
    {
        const TraceEvent &access = event(overrun.first);
        if (other.variable != inquiry().variableIdOf(overrun.first))
            return false;
        // A write that goes astray leaves unset the cell that it was meant for.
        if (other.finding.kind == FindingKind::UninitializedRead)
            return access.writes();
        // Work-items past the end of a row land in the next one.
        return other.finding.kind == FindingKind::DataRace && overrun.cause == Cause::Range &&
               trace().launchOf(access.item).dimensions > 1 && event(*other.finding.moment).site == access.site;
    }

    [[nodiscard]] Finding explain(const Overrun &overrun) const
    {
        const Inquiry &words = inquiry();
        const EventId id = overrun.first;
        const TraceEvent &access = event(id);
        const bool writes = access.kind != EventKind::Load;
        const std::string name = words.variableNameOf(id);
        Finding finding{FindingKind::OutOfBounds};
        if (overrun.cause == Cause::NoMemory) {
            finding.id = "null-pointer"_L1;
            finding.title = Text::tr("The pointer on line %1 points to nothing.").args(words.lineOf(id));
            finding.explanation =
                Text::tr("Work-item %1 uses a pointer that is null, or that belongs to no buffer or living variable.")
                    .args(words.itemOf(id));
            finding.hint = Text::tr("Set the pointer to a buffer or an array before using it.");
        } else if (overrun.cause == Cause::Image) {
            finding.id = "outside-image"_L1;
            finding.title = Text::tr("A pixel outside the image `%1` is used on line %2.").args(name, words.lineOf(id));
            finding.explanation =
                Text::tr(
                    "Work-item %1 gives coordinates that lie outside the image, and the result of that is undefined.")
                    .args(words.itemOf(id));
            finding.hint =
                writes
                    ? Text::tr("Compare the coordinates with `get_image_width` and `get_image_height` first.")
                    : Text::tr(
                          "Read with a sampler that has `CLK_ADDRESS_CLAMP_TO_EDGE`, or test the coordinates first.");
        } else if (overrun.cause == Cause::PastRow) {
            const auto stray = std::ranges::lower_bound(trace().strayIndices, id, {}, &StrayIndex::event);
            const StrayIndex index = stray == trace().strayIndices.end() ? StrayIndex() : *stray;
            finding.id = "index-past-row"_L1;
            finding.title = Text::tr("The index %1 is outside its part of `%2`.").args(index.index, name);
            finding.explanation =
                Text::tr("Work-item %1 uses the index %2 on line %3, where only 0 to %4 exist. It lands on `%5`, which "
                         "belongs to another row or field.")
                    .args(words.itemOf(id), index.index, words.lineOf(id), index.extent - 1, words.cellOf(id));
            finding.hint =
                Text::tr("Keep each index below the size of its own dimension, and check the order of the indices.");
        } else if (overrun.cause == Cause::Wild) {
            finding.id = "wild-index"_L1;
            finding.title = Text::tr("An index on line %1 is far outside `%2`.").args(words.lineOf(id), name);
            finding.explanation = Text::tr("Work-item %1 uses a huge index, but the last one of `%2` is %3. An "
                                           "unsigned number that goes below 0 becomes huge.")
                                      .args(words.itemOf(id), name, lengthOf(access) - 1);
            finding.hint = Text::tr(
                "Test the index before subtracting from it, or make it an `int` and test that it is not negative.");
        } else {
            const std::string cell = cellName(trace(), trace().launchOf(access.item), access.region,
                                              elementOf(access) * elementSizeOf(access), elementSizeOf(access));
            finding.title = Text::tr("`%1` is out of bounds.").args(cell);
            finding.explanation =
                (writes ? Text::tr("Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from "
                                   "0. On a device, that damages other data or crashes.",
                                   nullptr, lengthOf(access))
                        : Text::tr("Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from "
                                   "0. On a device, that gives some other data or crashes.",
                                   nullptr, lengthOf(access)))
                    .args(words.itemOf(id), cell, words.lineOf(id), name);
            addAdvice(finding, overrun);
        }
        return words.located(std::move(finding), id);
    }

    void addAdvice(Finding &finding, const Overrun &overrun) const
    {
        const std::string name = inquiry().variableNameOf(overrun.first);
        switch (overrun.cause) {
        case Cause::Range:
            finding.id = "missing-guard"_L1;
            finding.hint = Text::tr("The launch has more work-items than there is data, as happens when its size is "
                                    "rounded up. Let the extra ones do nothing, with a guard such as `if (i < n)`.");
            if (const TraceEvent &access = event(overrun.first); access.size > elementSizeOf(access)) {
                finding.hint = Text::tr("Each work-item takes %n element(s) of `%1` at once. Count vectors, not "
                                        "elements, in the size of the launch and in the guard.",
                                        nullptr, static_cast<std::int64_t>(access.size / elementSizeOf(access)))
                                   .args(name);
            }
            finding.fix = guardFix(overrun.first);
            break;
        case Cause::Neighbour:
            finding.id = "missing-neighbour"_L1;
            finding.hint = Text::tr("The cells at the edge have no neighbour on one side. Test for the edge, or keep "
                                    "the index inside with `clamp`.");
            break;
        case Cause::GlobalId:
            finding.id = "global-id-in-local"_L1;
            finding.hint =
                Text::tr("Each group has its own `%1`. Index it with `get_local_id`, not with `get_global_id`.")
                    .args(name);
            break;
        case Cause::LargeGroup:
            finding.id = "local-array-too-small"_L1;
            finding.hint = Text::tr("The group has more work-items than `%1` has elements. Make the array larger, or "
                                    "the group smaller.")
                               .args(name);
            break;
        case Cause::OffByOne:
            finding.id = "one-past-end"_L1;
            finding.hint = Text::tr("This is the first index past the end. Check the bound, such as a `<=` that should "
                                    "be `<`, and the size of `%1`.")
                               .args(name);
            break;
        default:
            finding.id = "out-of-bounds"_L1;
            finding.hint =
                Text::tr("Check how the index is worked out, and that `%1` is as large as the kernel expects.")
                    .args(name);
        }
    }

    /// Only where the id and the size have names, and no barrier forbids leaving early.
    [[nodiscard]] std::optional<Fix> guardFix(EventId stray) const
    {
        static const QRegularExpression declaration(uR"(^\s*(\w+\s+)+(\w+)\s*=\s*get_global_id\(0\)\s*;\s*$)"_s);
        const ItemId item = event(stray).item;
        const TraceGroup &group = trace().groupOf(item);
        const std::span events = std::span(trace().events).subspan(group.firstEvent, group.endEvent - group.firstEvent);
        if (trace().launchOf(item).dimensions != 1 ||
            std::ranges::find(events, EventKind::Barrier, &TraceEvent::kind) != events.end())
            return std::nullopt;
        std::string size;
        for (EventId id = group.firstEvent; id < stray; ++id) {
            if (event(id).item != item)
                continue;
            if (event(id).kind == EventKind::Call || event(id).kind == EventKind::Branch)
                break;
            if (event(id).kind != EventKind::Store || inquiry().numberOf(id) != globalIdOf(trace(), item)[0])
                continue;
            const std::uint32_t line = inquiry().siteOf(id).line;
            const QRegularExpressionMatch match = declaration.match(inquiry().codeOn(line));
            if (line == 0) {
                size = inquiry().variableNameOf(id);
            } else if (match.hasMatch() && !size.empty()) {
                const QString guard = u"if (%1 >= %2) return;"_s.arg(match.captured(2), QString::fromStdString(size));
                return Fix{Text::tr("Add `%1`").args(guard), {inquiry().newLineBefore(line + 1, guard, line)}};
            }
        }
        return std::nullopt;
    }

    static constexpr std::int64_t widestVector = 16;
    static constexpr std::int64_t widestStencil = 4;

    std::map<std::pair<SiteId, std::uint32_t>, std::size_t> m_indexOfSite;
    std::vector<Overrun> m_overruns;
};

} // namespace

std::unique_ptr<TraceAnalysis> makeBoundsAnalysis(Inquiry &inquiry)
{
    return std::make_unique<BoundsAnalysis>(inquiry);
}

} // namespace clatelier
