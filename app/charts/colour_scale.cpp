#include "charts/colour_scale.h"

#include <array>
#include <cmath>

namespace clatelier {

namespace {

using ColourStops = std::array<QRgb, 9>;
using ColourTable = std::array<QRgb, 256>;

// Evenly spaced samples of viridis (van der Walt and Smith) and of cool-warm (Moreland).
constexpr ColourStops viridis = {0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
constexpr ColourStops coolWarm = {0x3B4CC0, 0x6282EA, 0x8DB0FE, 0xB8D0F9, 0xDDDDDD,
                                  0xF5C4AD, 0xF49A7B, 0xDE604D, 0xB40426};

constexpr ColourTable interpolated(const ColourStops &stops)
{
    ColourTable table = {};
    for (int index = 0; index < 256; ++index) {
        const int below = std::min(index * 8 / 255, 7);
        const int part = (index * 8) - (below * 255);
        const auto mix = [&](int (*channel)(QRgb)) {
            return ((channel(stops[below]) * (255 - part)) + (channel(stops[below + 1]) * part)) / 255;
        };
        table[index] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
    }
    return table;
}

} // namespace

ColourScale::ColourScale(const Range &values)
    : m_isDiverging(values.low < 0 && values.high > 0), m_range(values.padded(0))
{
    if (m_isDiverging) {
        const double reach = std::max(-values.low, values.high);
        m_range = Range{-reach, reach}.padded(0);
    } else if (values.low >= 0) {
        m_range.low = std::max(m_range.low, 0.0);
    }
}

QRgb ColourScale::colourOf(double value) const
{
    static constexpr ColourTable sequential = interpolated(viridis);
    static constexpr ColourTable diverging = interpolated(coolWarm);
    const auto index = static_cast<std::size_t>(std::clamp(m_range.fractionOf(value) * 256, 0.0, 255.0));
    return (m_isDiverging ? diverging : sequential)[index];
}

} // namespace clatelier
