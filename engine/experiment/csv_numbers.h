// Reads the numbers in a table's cells, however a spreadsheet has spelled them.
#pragma once

#include "experiment/number.h"

#include <string_view>
#include <vector>

namespace clatelier {

/// Learns from all the cells of a table whether a point or a comma marks its decimals.
class DecimalMark
{
public:
    void observe(std::string_view cell, int line, std::size_t column);
    /// '.' or ','. Throws a Failure if the cells disagree, or if one can be read both ways: 1,234 always, and 1.234 if
    /// `pointMayGroup`.
    [[nodiscard]] char decide(bool pointMayGroup) const;
    [[nodiscard]] bool hasSeenDecimalComma() const { return m_comma.certain.line != 0; }
    /// A column has both 1.250 and 999, which neither a fixed count of decimals nor the shortest spelling gives.
    [[nodiscard]] bool hasUnevenDecimals() const;

private:
    struct Sighting
    {
        std::string_view cell;
        int line = 0;
    };
    struct Sightings
    {
        Sighting certain;
        Sighting doubtful;
        /// A cell such as 1.234,5 shows that this mark groups thousands.
        bool groups = false;
    };
    struct ColumnHabits
    {
        bool hasWholeNumber = false;
        bool hasTrailingZero = false;
    };

    Sightings m_point;
    Sightings m_comma;
    std::vector<ColumnHabits> m_columns;
};

/// With either mark.
bool isCsvNumber(std::string_view cell);
/// A number, a damaged one or a sign for a missing one: anything that must not be skipped as a heading.
bool looksLikeCsvValue(std::string_view cell);

/// False if the cell is no number. Throws a Failure if the type cannot hold it.
bool storeCsvNumber(std::string_view cell, char decimalMark, Scalar scalar, std::byte *to);

[[noreturn]] void refuseAmbiguous(const QString &cell, int line);

} // namespace clatelier
