#include "results/raster.h"

namespace clatelier {

namespace {

constexpr std::uint64_t longestSide = 1024;

std::uint64_t dividedUp(std::uint64_t count, std::uint64_t divisor)
{
    return (count + divisor - 1) / divisor;
}

/// Adds a row of cells to the pixels that they fall in.
void gatherRow(const Raster &raster, std::uint64_t row, std::size_t leaf, double weight, std::span<double> sums,
               std::span<Oddity> oddities, const std::stop_token &stop)
{
    const Buffer &buffer = raster.track.buffer;
    const Plane &plane = raster.plane;
    const std::uint64_t step = dividedUp(plane.across.count, longestSide);
    std::size_t pixel = 0;
    std::uint64_t filled = 0;
    const auto gather = [&](std::uint64_t element, std::span<const double> values) {
        for (const double value : values) {
            if (std::isfinite(value))
                sums[pixel] += value * weight;
            else
                oddities[pixel] = std::max(oddities[pixel], oddityOf(value, buffer, element, leaf));
            ++element;
            if (++filled == step) {
                filled = 0;
                ++pixel;
            }
        }
    };
    if (plane.acrossAxis() == 0) {
        scanCells(buffer, leaf, {plane.elementAt(buffer, plane.across.first, row), plane.across.count}, stop, gather);
    } else {
        for (std::uint64_t column = plane.across.first; column < plane.across.end(); ++column)
            scanCells(buffer, leaf, {plane.elementAt(buffer, column, row), 1}, stop, gather);
    }
}

QRgb pixelColour(const std::array<double, 4> &channels, std::size_t count, double full)
{
    const auto level = [&](std::size_t index) { return qRound(std::clamp(channels[index] / full, 0.0, 1.0) * 255); };
    if (count == 1)
        return qRgb(level(0), level(0), level(0));
    return qPremultiply(qRgba(level(0), level(1), level(2), count == 4 ? level(3) : 255));
}

} // namespace

bool isPixel(const DataType &type)
{
    const std::optional<Scalar> scalar = type.commonScalar();
    const std::size_t channels = type.leaves.size();
    return scalar && (channels == 1 || channels == 3 || channels == 4) &&
           (*scalar == Scalar::UChar || *scalar == Scalar::UShort || isFloating(*scalar));
}

std::uint64_t Plane::elementAt(const Buffer &buffer, std::uint64_t column, std::uint64_t row) const
{
    std::array<std::uint64_t, 3> at = {};
    at.at(axis) = position;
    at.at(acrossAxis()) = column;
    at.at(downAxis()) = row;
    return at[0] + (buffer.extent(0) * (at[1] + (buffer.extent(1) * at[2])));
}

Raster rasterise(const Track &track, const Plane &plane, const std::optional<ColourScale> &scale,
                 const std::stop_token &stop)
{
    Raster raster{track, plane, scale};
    const std::uint64_t stepAcross = dividedUp(plane.across.count, longestSide);
    const std::uint64_t stepDown = dividedUp(plane.down.count, longestSide);
    const std::size_t width = dividedUp(plane.across.count, stepAcross);
    const std::size_t height = dividedUp(plane.down.count, stepDown);
    raster.image = QImage(static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32_Premultiplied);
    raster.oddities.resize(width * height);

    const Span leaves = raster.leaves();
    const Scalar scalar = track.buffer.type.leaves[leaves.first].scalar;
    const double full = isFloating(scalar) ? 1 : static_cast<double>(largestOf(scalar));
    // The last pixel of a row may have fewer cells than the others.
    const double lastBoost =
        static_cast<double>(stepAcross) / static_cast<double>(plane.across.count - ((width - 1) * stepAcross));
    std::vector<double> sums(width * leaves.count);
    for (std::size_t y = 0; y < height; ++y) {
        const std::span<Oddity> oddities = std::span(raster.oddities).subspan(y * width, width);
        const std::uint64_t rows = std::min(stepDown, plane.down.count - (y * stepDown));
        std::ranges::fill(sums, 0);
        for (std::uint64_t row = 0; row < rows; ++row) {
            for (std::size_t channel = 0; channel < leaves.count; ++channel) {
                gatherRow(raster, plane.down.first + (y * stepDown) + row, leaves.first + channel,
                          1 / static_cast<double>(rows * stepAcross), std::span(sums).subspan(channel * width, width),
                          oddities, stop);
            }
        }
        auto *line = reinterpret_cast<QRgb *>(raster.image.scanLine(static_cast<int>(y)));
        for (std::size_t x = 0; x < width; ++x) {
            std::array<double, 4> channels = {};
            for (std::size_t channel = 0; channel < leaves.count; ++channel)
                channels[channel] = sums[(channel * width) + x] * (x + 1 == width ? lastBoost : 1);
            if (oddities[x] != Oddity::None)
                line[x] = 0;
            else
                line[x] = scale ? scale->colourOf(channels[0]) : pixelColour(channels, leaves.count, full);
        }
    }
    if (std::ranges::max(raster.oddities) == Oddity::None)
        raster.oddities = {};
    return raster;
}

} // namespace clatelier
