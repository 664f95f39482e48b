#include "runtime/unset_cells.h"

#include <cstring>
#include <future>

namespace clatelier {

namespace {

/// What the bits of one scalar type look like.
struct BitPattern
{
    std::uint64_t usual = 0;
    std::uint64_t other = 0;
    /// A value is suspect if (bits & mask) - low <= span.
    std::uint64_t mask = 0;
    std::uint64_t low = 0;
    std::uint64_t span = 0;

    [[nodiscard]] bool isSuspect(std::uint64_t bits) const { return (bits & mask) - low <= span; }
};

BitPattern patternOf(Scalar scalar)
{
    // Signalling NaNs, which no arithmetic gives.
    const auto floating = [](std::uint64_t poison, std::uint64_t magnitude, std::uint64_t infinity) {
        return BitPattern{poison, 0, magnitude, infinity + 1, magnitude - infinity - 1};
    };
    if (scalar == Scalar::Half)
        return floating(0x7DA5, 0x7FFF, 0x7C00);
    if (scalar == Scalar::Float)
        return floating(0x7FA5A5A5, 0x7FFFFFFF, 0x7F800000);
    if (scalar == Scalar::Double)
        return floating(0x7FF5A5A5A5A5A5A5, 0x7FFFFFFFFFFFFFFF, 0x7FF0000000000000);
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - (8 * sizeOf(scalar)));
    const std::uint64_t usual = 0xA5A5A5A5A5A5A5A5 & mask;
    const std::uint64_t reach = sizeOf(scalar) >= 4 ? mask >> 8U : 0;
    return {usual, 0x5A5A5A5A5A5A5A5A & mask, mask, usual - reach, 2 * reach};
}

template <typename Bits>
std::uint64_t bitsAt(const std::byte *from)
{
    Bits bits = 0;
    std::memcpy(&bits, from, sizeof bits);
    return bits;
}

constexpr std::size_t blockLength = 1024;

template <typename Bits>
bool hasSuspect(const std::byte *block, const BitPattern &pattern)
{
    const auto mask = static_cast<Bits>(pattern.mask);
    const auto low = static_cast<Bits>(pattern.low);
    const auto span = static_cast<Bits>(pattern.span);
    Bits found = 0;
    for (std::size_t index = 0; index < blockLength; ++index) {
        const auto bits = static_cast<Bits>(bitsAt<Bits>(block + (index * sizeof(Bits))));
        found |= static_cast<Bits>((bits & mask) - low) <= span ? 1 : 0;
    }
    return found != 0;
}

/// How many of the first values are surely not suspect. Most results have none, which loops without a branch, on
/// several cores, find out far sooner.
template <typename Bits>
std::uint64_t cleanLength(const std::byte *values, std::uint64_t count, const BitPattern &pattern)
{
    constexpr std::uint64_t leastBlocksForAThread = 1024;
    const std::uint64_t blocks = count / blockLength;
    const std::uint64_t threads = std::clamp<std::uint64_t>(blocks / leastBlocksForAThread, 1, 8);
    const auto firstSuspectBlock = [&](std::uint64_t part) {
        for (std::uint64_t block = blocks * part / threads; block < blocks * (part + 1) / threads; ++block) {
            if (hasSuspect<Bits>(values + (block * blockLength * sizeof(Bits)), pattern))
                return block;
        }
        return blocks;
    };
    std::vector<std::future<std::uint64_t>> others;
    for (std::uint64_t part = 1; part < threads; ++part)
        others.push_back(std::async(std::launch::async, firstSuspectBlock, part));
    std::uint64_t first = firstSuspectBlock(0);
    for (std::future<std::uint64_t> &other : others)
        first = std::min(first, other.get());
    return first * blockLength;
}

/// Calls `visit(element, bits)` for each suspect value of one leaf.
template <typename Visit>
void forEachSuspect(const Buffer &buffer, const DataType::Leaf &leaf, Visit visit)
{
    const auto scan = [&]<typename Bits>(Bits /*type*/) {
        const BitPattern pattern = patternOf(leaf.scalar);
        const std::byte *from = buffer.bytes.data() + leaf.offset;
        const std::size_t stride = buffer.type.size;
        const std::uint64_t count = buffer.count();
        std::uint64_t element = stride == sizeof(Bits) ? cleanLength<Bits>(from, count, pattern) : 0;
        for (from += element * stride; element < count; ++element, from += stride) {
            if (pattern.isSuspect(bitsAt<Bits>(from))) [[unlikely]]
                visit(element, bitsAt<Bits>(from));
        }
    };
    switch (sizeOf(leaf.scalar)) {
    case 1:
        return scan(std::uint8_t{});
    case 2:
        return scan(std::uint16_t{});
    case 4:
        return scan(std::uint32_t{});
    default:
        return scan(std::uint64_t{});
    }
}

class UnsetMask
{
public:
    explicit UnsetMask(Buffer &buffer) : m_buffer(buffer) { m_buffer.unset.reset(); }

    void mark(std::uint64_t value)
    {
        if (!m_mask)
            m_buffer.unset = m_mask = std::make_shared<std::vector<bool>>(m_buffer.valueCount());
        (*m_mask)[value] = true;
    }

private:
    Buffer &m_buffer;
    std::shared_ptr<std::vector<bool>> m_mask;
};

} // namespace

std::vector<std::uint8_t> poisonOf(const DataType &type, Poison poison)
{
    std::vector<std::uint8_t> element(type.size);
    for (const DataType::Leaf &leaf : type.leaves) {
        const BitPattern pattern = patternOf(leaf.scalar);
        std::memcpy(&element[leaf.offset], poison == Poison::Usual ? &pattern.usual : &pattern.other,
                    sizeOf(leaf.scalar));
    }
    return element;
}

PoisonTraces markUnset(Buffer &buffer)
{
    PoisonTraces traces;
    UnsetMask mask(buffer);
    const std::size_t leaves = buffer.type.leaves.size();
    for (std::size_t index = 0; index < leaves; ++index) {
        const DataType::Leaf &leaf = buffer.type.leaves[index];
        const std::uint64_t poison = patternOf(leaf.scalar).usual;
        const bool isInteger = !isFloating(leaf.scalar);
        const bool isTelling = !isInteger || sizeOf(leaf.scalar) >= 4;
        forEachSuspect(buffer, leaf, [&](std::uint64_t element, std::uint64_t bits) {
            traces.hasSuspects = traces.hasSuspects || bits != poison;
            traces.hasDoubtfulIntegers = traces.hasDoubtfulIntegers || (bits == poison && isInteger);
            if (bits == poison && isTelling)
                mask.mark((element * leaves) + index);
        });
    }
    return traces;
}

void forgetWrittenCells(Buffer &buffer, const Blob &before)
{
    const std::shared_ptr<const std::vector<bool>> gaps = buffer.unset;
    UnsetMask mask(buffer);
    const std::size_t leaves = buffer.type.leaves.size();
    for (std::uint64_t value = 0; value < gaps->size(); ++value) {
        const DataType::Leaf &leaf = buffer.type.leaves[value % leaves];
        const std::uint64_t at = (value / leaves * buffer.type.size) + leaf.offset;
        if ((*gaps)[value] && std::memcmp(buffer.bytes.data() + at, before.data() + at, sizeOf(leaf.scalar)) == 0)
            mask.mark(value);
    }
}

std::optional<std::uint64_t> settleUnset(Buffer &buffer, const Blob &other)
{
    if (other.size() != buffer.bytes.size())
        return std::nullopt;
    std::optional<std::uint64_t> firstDerived;
    UnsetMask mask(buffer);
    const std::size_t leaves = buffer.type.leaves.size();
    for (std::size_t index = 0; index < leaves; ++index) {
        const DataType::Leaf &leaf = buffer.type.leaves[index];
        const BitPattern pattern = patternOf(leaf.scalar);
        const bool isInteger = !isFloating(leaf.scalar);
        forEachSuspect(buffer, leaf, [&](std::uint64_t element, std::uint64_t bits) {
            std::uint64_t second = 0;
            std::memcpy(&second, other.data() + (element * buffer.type.size) + leaf.offset, sizeOf(leaf.scalar));
            const std::uint64_t value = (element * leaves) + index;
            const bool followsPoison =
                isInteger ? ((bits - second) & pattern.mask) == ((pattern.usual - pattern.other) & pattern.mask)
                          : !pattern.isSuspect(second);
            if (bits == pattern.usual && (followsPoison || !isInteger))
                mask.mark(value);
            else if (followsPoison)
                firstDerived = std::min(value, firstDerived.value_or(value));
        });
    }
    return firstDerived;
}

} // namespace clatelier
