// Turns a plane of a buffer into pixels, averaging where there are more cells than a screen could show.
#pragma once

#include "charts/colour_scale.h"
#include "results/subject.h"

#include <QImage>

namespace clatelier {

enum class Colouring : std::uint8_t {
    /// One field, through a colour scale.
    Heat,
    /// The elements are pixels.
    Pixels,
};

/// Grey, RGB or RGBA, of `uchar`, `ushort` or a floating type.
bool isPixel(const DataType &type);

/// A rectangle of cells in a 2-D or 3-D buffer.
struct Plane
{
    /// The axis that it cuts, and where.
    std::size_t axis = 2;
    std::uint64_t position = 0;
    Span across;
    Span down;

    [[nodiscard]] std::size_t acrossAxis() const { return axis == 0 ? 1 : 0; }
    [[nodiscard]] std::size_t downAxis() const { return axis == 2 ? 1 : 2; }
    [[nodiscard]] std::uint64_t elementAt(const Buffer &buffer, std::uint64_t column, std::uint64_t row) const;
};

struct Raster
{
    Track track;
    Plane plane;
    /// Nothing for pixels.
    std::optional<ColourScale> scale;
    /// Clear where a cell is odd.
    QImage image;
    /// For each pixel of the image, the worst among its cells. Empty if there is none at all.
    std::vector<Oddity> oddities;

    [[nodiscard]] Span leaves() const { return scale ? Span{track.leaf, 1} : Span{0, track.buffer.type.leaves.size()}; }
};

/// Slow. Throws Stopped.
Raster rasterise(const Track &track, const Plane &plane, const std::optional<ColourScale> &scale,
                 const std::stop_token &stop);

} // namespace clatelier
