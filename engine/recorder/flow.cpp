#include "recorder/flow.h"

#include <algorithm>

namespace clatelier {

Piece clipped(Piece piece, ByteSpan bytes)
{
    const std::uint32_t begin = std::max(piece.to, bytes.begin);
    const std::uint32_t end = std::min(piece.to + piece.toSize, bytes.begin + bytes.size);
    if (begin >= end)
        return {};
    if (piece.isCopied) {
        piece.from += begin - piece.to;
        piece.fromSize = end - begin;
    }
    piece.to = begin - bytes.begin;
    piece.toSize = end - begin;
    return piece;
}

void addCopy(Flow &into, const Flow &flow, ByteSpan bytes, std::uint32_t to)
{
    for (const Piece &whole : flow) {
        if (Piece piece = clipped(whole, bytes); piece.toSize != 0) {
            piece.to += to;
            into.push_back(piece);
        }
    }
}

void addComputed(Flow &into, const Flow &flow, ByteSpan bytes, ByteSpan to)
{
    for (const Piece &whole : flow) {
        if (const Piece piece = clipped(whole, bytes); piece.toSize != 0)
            into.push_back({piece.origin, piece.isMerged, false, to.begin, to.size, piece.from, piece.fromSize});
    }
}

void tidy(Flow &flow)
{
    std::ranges::sort(flow);
    std::size_t kept = 0;
    for (const Piece &piece : flow) {
        Piece *last = kept == 0 ? nullptr : &flow[kept - 1];
        const bool goesOn = last != nullptr && last->origin == piece.origin && last->isMerged == piece.isMerged &&
                            last->isCopied == piece.isCopied && last->from + last->fromSize == piece.from;
        if (goesOn && piece.isCopied && last->to + last->toSize == piece.to) {
            last->fromSize += piece.fromSize;
            last->toSize += piece.toSize;
        } else if (last == nullptr || *last != piece) {
            flow[kept++] = piece;
        }
    }
    flow.resize(kept);
}

} // namespace clatelier
