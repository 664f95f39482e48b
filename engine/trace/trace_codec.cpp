#include "trace/trace_codec.h"

#include "system/large_pages.h"

#include <cstring>

namespace clatelier {

namespace {

template <typename Value, typename Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

template <typename Value>
concept Plain = std::is_trivially_copyable_v<Value>;

/// Hands each part of `value` to `pass`, which measures, writes or reads it.
template <typename Pass, typename Value>
void transfer(Pass &pass, Value &value)
{
    const auto fields = [&pass](auto &...field) { (transfer(pass, field), ...); };
    if constexpr (Is<Value, bool>) {
        pass.flag(value);
    } else if constexpr (Plain<Value>) {
        pass.bytes(&value, sizeof value);
    } else if constexpr (requires { value.data(); }) {
        pass.length(value);
        if constexpr (Plain<typename Value::value_type>) {
            pass.align();
            pass.elements(value);
        } else {
            pass.makeRoom(value);
            for (auto &element : value)
                transfer(pass, element);
        }
    } else if constexpr (Is<Value, Site>) {
        fields(value.line, value.column, value.function, value.builtin);
    } else if constexpr (Is<Value, LayoutLeaf>) {
        fields(value.path, value.scalar, value.offset);
    } else if constexpr (Is<Value, TraceVariable>) {
        fields(value.name, value.space, value.bytes, value.type.name, value.type.size, value.type.leaves, value.shape,
               value.line, value.initial);
    } else if constexpr (Is<Value, TraceLaunch::Binding>) {
        fields(value.parameter, value.region, value.space);
    } else if constexpr (Is<Value, TraceLaunch>) {
        fields(value.kernel, value.launch, value.step, value.dimensions, value.global, value.local, value.offset,
               value.bindings, value.firstGroup, value.endGroup);
    } else {
        auto &[trace, remarks, details] = value;
        fields(trace.functions, trace.sites, trace.variables, trace.regions, trace.launches, trace.groups, trace.items,
               trace.events, trace.sources, trace.values, trace.strayIndices, trace.end, trace.skipsGroups,
               trace.complaint, remarks, details.loopVariables, details.copies);
    }
}

constexpr std::size_t aligned(std::size_t position)
{
    return (position + alignof(std::uint64_t) - 1) & ~(alignof(std::uint64_t) - 1);
}

/// Without a target it only measures.
struct Encoder
{
    std::byte *target = nullptr;
    std::size_t position = 0;

    void bytes(const void *from, std::size_t size)
    {
        if (target != nullptr && size != 0)
            std::memcpy(target + position, from, size);
        position += size;
    }
    void flag(bool value) { bytes(&value, 1); }
    void length(const auto &list)
    {
        const std::uint64_t count = list.size();
        bytes(&count, sizeof count);
    }
    void align() { position = aligned(position); }
    void elements(const auto &list) { bytes(list.data(), list.size() * sizeof *list.data()); }
    void makeRoom(const auto & /*list*/) const {}
};

struct Decoder
{
    std::span<const std::byte> source;
    std::size_t position = 0;
    std::uint64_t count = 0;

    void require(std::uint64_t pieces, std::size_t size) const
    {
        if (position > source.size() || pieces > (source.size() - position) / size)
            throw ChannelError(ChannelError::Cause::Garbled, "the recording ends too soon");
    }
    void bytes(void *into, std::size_t size)
    {
        require(1, size);
        std::memcpy(into, source.data() + position, size);
        position += size;
    }
    void flag(bool &value)
    {
        std::uint8_t byte = 0;
        bytes(&byte, 1);
        value = byte != 0;
    }
    void length(const auto & /*list*/) { bytes(&count, sizeof count); }
    void align() { position = aligned(position); }
    template <typename List>
    void elements(List &list)
    {
        using Element = typename List::value_type;
        require(count, sizeof(Element));
        reserveInLargePages(list, count);
        // Unlike resize(), this writes the memory only once.
        const auto *first = reinterpret_cast<const Element *>(source.data() + position);
        list.assign(first, first + count);
        position += count * sizeof(Element);
    }
    void makeRoom(auto &list) const
    {
        require(count, sizeof count);
        list.resize(count);
    }
};

} // namespace

Blob encodeRecording(const Recording &recording)
{
    Encoder measure;
    transfer(measure, recording);
    Blob bytes = Blob::allocate(measure.position);
    Encoder encoder{bytes.writableData()};
    transfer(encoder, recording);
    return bytes;
}

Recording decodeRecording(const Blob &bytes)
{
    Recording recording;
    Decoder decoder{{bytes.data(), bytes.size()}};
    transfer(decoder, recording);
    if (decoder.position != bytes.size())
        throw ChannelError(ChannelError::Cause::Garbled, "the recording has another format");
    return recording;
}

} // namespace clatelier
