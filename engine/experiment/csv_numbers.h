// Reads the numbers in a table's cells, however a spreadsheet has spelled them.
#pragma once

#include "experiment/number.h"

#include <string_view>

namespace clatelier {

/// Learns from all the cells of a table whether a point or a comma marks its decimals.
class DecimalMark
{
public:
    void observe(std::string_view cell, int line);
    /// '.' or ','. Throws a Failure if the cells disagree, or if one such as 1.234 can be read both ways.
    [[nodiscard]] char decide(char delimiter) const;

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
    };

    Sightings m_point;
    Sightings m_comma;
};

/// With either mark.
bool isCsvNumber(std::string_view cell);
/// A number, a damaged one or a sign for a missing one: anything that must not be skipped as a heading.
bool looksLikeCsvValue(std::string_view cell);

/// False if the cell is no number. Throws a Failure if the type cannot hold it.
bool storeCsvNumber(std::string_view cell, char decimalMark, Scalar scalar, std::byte *to);

[[noreturn]] void refuseAmbiguous(const QString &cell, int line);

} // namespace clatelier
