// Lays time along an axis, and folds the long pauses between commands so that the commands can be seen.
#pragma once

#include "findings/text.h"

namespace clatelier {

struct Period
{
    Duration begin{};
    Duration end{};

    [[nodiscard]] Duration length() const { return end - begin; }
};

/// Places on the axis run from 0 to 1.
class TimeScale
{
public:
    /// Within one, time runs evenly.
    struct Piece
    {
        Period period;
        double from = 0;
        double to = 1;
        bool isFolded = false;
    };

    /// Folds nothing.
    explicit TimeScale(Period whole = {});
    /// `busy` rises without overlaps.
    TimeScale(Period whole, const std::vector<Period> &busy);

    [[nodiscard]] const std::vector<Piece> &pieces() const { return m_pieces; }
    [[nodiscard]] bool hasFolds() const { return m_pieces.size() > 1; }
    [[nodiscard]] double placeOf(Duration time) const;
    [[nodiscard]] Duration timeAt(double place) const;

private:
    /// Never empty.
    std::vector<Piece> m_pieces;
};

} // namespace clatelier
