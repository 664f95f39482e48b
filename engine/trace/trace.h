// What the kernels of an experiment did, event by event. Plain C++: it says nothing of what recorded it.
#pragma once

#include "protocol/source_messages.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace clatelier {

/// Each id is an index into one list of a Trace.
using EventId = std::uint32_t;
using SiteId = std::uint32_t;
using ItemId = std::uint32_t;
using GroupId = std::uint32_t;
using RegionId = std::uint32_t;
inline constexpr std::uint32_t noId = UINT32_MAX;

using Triple = std::array<std::uint64_t, 3>;

enum class Space : std::uint8_t { Global, Constant, Local, Private };

/// One instruction. Within a function, ids rise in the order of the code, and a loop's jump back has the highest id of
/// its loop; so work-items that part ways meet again if the one with the lowest site always goes first.
struct Site
{
    /// In the flat source; 0 for what the compiler adds, such as the copying of parameters.
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    /// Into Trace::functions.
    std::uint32_t function = 0;
    /// The built-in that it calls, such as "atomic_add" or "barrier"; else empty.
    std::string builtin;
};

/// A buffer, an image, or a variable of the source.
struct TraceVariable
{
    /// Empty for a temporary of the compiler.
    std::string name;
    Space space = Space::Global;
    std::uint64_t bytes = 0;
    /// Of one element. A pointer has the one leaf "pointer", and an opaque type none.
    TypeLayout type;
    /// In elements, x (the fastest) first; empty for a variable that is no array.
    std::vector<std::uint64_t> shape;
    /// Of its declaration in the flat source, or 0.
    std::uint32_t line = 0;
    /// The contents before the first launch; empty where it starts unset.
    std::vector<std::uint8_t> initial;
    /// Where only some of `initial` is set: a bit for each byte, 1 if it is, from the lowest bit of the first word on.
    std::vector<std::uint64_t> givenBits;

    /// Whether a byte is set before the first launch.
    [[nodiscard]] bool isGiven(std::int64_t byte) const
    {
        const auto at = static_cast<std::uint64_t>(byte);
        return at < initial.size() && (givenBits.empty() || ((givenBits[at / 64] >> (at % 64)) & 1U) != 0);
    }
};

/// One instance of a variable: a buffer has one, a local variable one in each group, and a private one has one in each
/// call of its function.
struct Region
{
    /// Into Trace::variables.
    std::uint32_t variable = 0;
    /// The GroupId of a local one, the ItemId of a private one, else noId.
    std::uint32_t owner = noId;
    /// It exists from this event of its owner on. A private one ends with its call's Return.
    EventId since = 0;
};

/// One step of one launch of the experiment.
struct TraceLaunch
{
    struct Binding
    {
        std::string parameter;
        RegionId region = noId;
        /// A buffer is in constant memory for a kernel that declares it so.
        Space space = Space::Global;
    };

    std::string kernel;
    /// Which launch of the experiment, and which of its steps.
    std::uint32_t launch = 0;
    std::uint64_t step = 0;
    std::uint32_t dimensions = 1;
    Triple global = {1, 1, 1};
    Triple local = {1, 1, 1};
    Triple offset = {};
    /// Of its buffer and image parameters. After a swap, a parameter is bound to another region.
    std::vector<Binding> bindings;
    /// Its recorded groups are [firstGroup, endGroup), which need not be all that it has.
    GroupId firstGroup = 0;
    GroupId endGroup = 0;
};

struct TraceGroup
{
    /// Into Trace::launches.
    std::uint32_t launch = 0;
    Triple id = {};
    /// Its work-items are [firstItem, endItem), by local id with x the fastest.
    ItemId firstItem = 0;
    ItemId endItem = 0;
    /// Its events are [firstEvent, endEvent).
    EventId firstEvent = 0;
    EventId endEvent = 0;
};

struct TraceItem
{
    GroupId group = 0;
    std::array<std::uint16_t, 3> localId = {};
};

enum class EventKind : std::uint8_t {
    Load,
    Store,
    /// Reads and, if it has the flag Wrote, writes. As a Source it stands for the old value.
    Atomic,
    /// Every conditional jump, with the flag Taken where the condition held, and every jump back.
    Branch,
    /// Into a function of the source, and back out of it. The kernel's own Return ends the work-item.
    Call,
    Return,
    /// The work-item arrives at a barrier, or at the wait for a copy. The flags say what it fences.
    Barrier,
    /// An integer is divided by zero. Its sources are the divisor's.
    DivisionByZero,
    /// Values go to a built-in that gives nothing back, such as printf.
    Use,
};

/// An access wider than this is several events of one site, each but the first with the flag Continued.
inline constexpr std::size_t widestAccess = 64;

/// Kernels are built without optimisation, so every use of a variable is an event. The fourth lane of a float3 is in no
/// mask. A struct moves as a load and a store of all its bytes. Built-ins such as vload4, sincos and atomics give the
/// accesses that they make; an image function gives one for each pixel, up to 4 or 8 with a linear filter. A group's
/// copy is a Use in each work-item and, at the wait, a load and a store for each element.
struct TraceEvent
{
    enum Flag : std::uint8_t {
        /// Outside its region, or without one: nothing was read or written.
        Stray = 1,
        /// Inside its region, but an index is past its own row or field: see Trace::strayIndices.
        StrayIndex = 2,
        Continued = 4,
        /// Part of a copy that the group makes as a whole, at its wait. `item` is the group's first.
        ByGroup = 8,
        Wrote = 16,
        Taken = 32,
        FencesLocal = 64,
        FencesGlobal = 128,
    };

    EventKind kind = EventKind::Load;
    std::uint8_t flags = 0;
    /// Of an access: how many bytes the instruction moves, and how many sources any event has.
    std::uint16_t size = 0;
    std::uint32_t sourceCount = 0;
    SiteId site = 0;
    ItemId item = 0;
    /// Of an access: the region that its pointer came from, or noId, and how far into it. A wild offset saturates.
    RegionId region = noId;
    std::int32_t offset = 0;
    /// Into Trace::values and Trace::sources.
    std::uint32_t firstValue = 0;
    std::uint32_t firstSource = 0;
    /// Bit n: the code means byte n. `v[i].x` reads one lane though a whole vector is loaded, and `v[i].x = 1` reads
    /// none and writes one.
    std::uint64_t mask = 0;

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool isAccess() const { return kind <= EventKind::Atomic; }
    [[nodiscard]] bool reads() const { return kind == EventKind::Load || kind == EventKind::Atomic; }
    [[nodiscard]] bool writes() const { return kind == EventKind::Store || (kind == EventKind::Atomic && has(Wrote)); }
};

/// Some bytes of an earlier Load or Atomic of the same work-item, on which an event depends without memory in between.
struct Source
{
    enum class Role : std::uint8_t {
        /// They are stored as they are, byte for byte.
        Copied,
        /// The stored bytes are worked out from them. Lane-wise arithmetic keeps its lanes apart.
        Computed,
        Address,
        /// They decide a Branch, or go into a Use or a DivisionByZero.
        Decisive,
    };

    EventId load = 0;
    Role role = Role::Computed;
    /// Bytes of the load.
    std::uint8_t from = 0;
    std::uint8_t fromSize = 0;
    /// Bytes of the store, for Copied and Computed.
    std::uint8_t to = 0;
    std::uint8_t toSize = 0;
};

struct StrayIndex
{
    EventId event = 0;
    std::int64_t index = 0;
    std::uint64_t extent = 0;
};

enum class TraceEnd : std::uint8_t {
    Complete,
    /// One work-item used up the steps that one may take; it is that of the last event.
    ItemLimit,
    /// The whole used up its events, or its time, while making progress.
    EventLimit,
    TimeLimit,
    /// The simulator could not go on: see Trace::complaint.
    Failed,
};

/// Events are in the order of recording: group by group, and within a group each work-item up to its next barrier.
struct Trace
{
    std::vector<std::string> functions;
    std::vector<Site> sites;
    std::vector<TraceVariable> variables;
    /// The first are the experiment's buffers, in its order and under its names.
    std::vector<Region> regions;
    std::vector<TraceLaunch> launches;
    std::vector<TraceGroup> groups;
    std::vector<TraceItem> items;
    std::vector<TraceEvent> events;
    std::vector<Source> sources;
    std::vector<std::uint8_t> values;
    /// By event.
    std::vector<StrayIndex> strayIndices;
    /// Unless it is complete, the last group was cut off.
    TraceEnd end = TraceEnd::Complete;
    /// Some groups were left out on purpose, so their writes are missing.
    bool skipsGroups = false;
    std::string complaint;

    /// What a Load read, or what a Store or an Atomic left.
    [[nodiscard]] std::span<const std::uint8_t> valueOf(const TraceEvent &event) const
    {
        return std::span(values).subspan(event.firstValue, event.size);
    }
    /// What was there before a Store or an Atomic.
    [[nodiscard]] std::span<const std::uint8_t> oldValueOf(const TraceEvent &event) const
    {
        return std::span(values).subspan(event.firstValue + event.size, event.size);
    }
    [[nodiscard]] std::span<const Source> sourcesOf(const TraceEvent &event) const
    {
        return std::span(sources).subspan(event.firstSource, event.sourceCount);
    }
    [[nodiscard]] const TraceVariable &variableOf(RegionId region) const { return variables[regions[region].variable]; }
    [[nodiscard]] const TraceGroup &groupOf(ItemId item) const { return groups[items[item].group]; }
    [[nodiscard]] const TraceLaunch &launchOf(ItemId item) const { return launches[groupOf(item).launch]; }
};

} // namespace clatelier
