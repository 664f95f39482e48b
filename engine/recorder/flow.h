// Which loaded bytes each byte of a value comes from.
#pragma once

#include <cstdint>
#include <vector>

namespace clatelier {

/// The bytes [to, to + toSize) of a value come from the bytes [from, from + fromSize) of an origin.
struct Piece
{
    /// In a plan it is a slot of the work-item; once resolved, the first event of a load.
    std::uint32_t origin = 0;
    /// The slot holds a Flow that only the run can tell, not a load.
    bool isMerged = false;
    /// Byte for byte; otherwise each byte depends on them all.
    bool isCopied = false;
    std::uint32_t to = 0;
    std::uint32_t toSize = 0;
    std::uint32_t from = 0;
    std::uint32_t fromSize = 0;

    auto operator<=>(const Piece &) const = default;
};

using Flow = std::vector<Piece>;

struct ByteSpan
{
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
};

/// The part of `piece` that gives `bytes`, counted from their beginning. Its toSize is 0 if there is none.
Piece clipped(Piece piece, ByteSpan bytes);

/// `bytes` of a value with `flow` go to `to` as they are.
void addCopy(Flow &into, const Flow &flow, ByteSpan bytes, std::uint32_t to);
/// `to` is worked out from `bytes` of a value with `flow`.
void addComputed(Flow &into, const Flow &flow, ByteSpan bytes, ByteSpan to);
/// Drops repeats, and joins copies that lie side by side.
void tidy(Flow &flow);

inline constexpr ByteSpan allBytes = {0, UINT32_MAX};

} // namespace clatelier
