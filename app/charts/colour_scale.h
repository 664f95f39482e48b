// Turns values into the colours of a heat map.
#pragma once

#include "charts/axis.h"

#include <QRgb>

namespace clatelier {

/// Equal steps in value look like equal steps in colour. Values of both signs get two hues that meet at 0.
class ColourScale
{
public:
    explicit ColourScale(const Range &values = {});

    [[nodiscard]] const Range &range() const { return m_range; }
    [[nodiscard]] bool isDiverging() const { return m_isDiverging; }
    /// `value` must be finite.
    [[nodiscard]] QRgb colourOf(double value) const;

private:
    bool m_isDiverging;
    Range m_range;
};

} // namespace clatelier
