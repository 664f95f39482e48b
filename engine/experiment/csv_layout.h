// Finds out how a text file lays out its table: the delimiter, the headings and where the numbers begin.
#pragma once

#include "experiment/csv_rows.h"
#include "experiment/data_file.h"

namespace clatelier {

struct CsvLayout
{
    char delimiter;
    /// At the first row of numbers.
    CsvRows body;
    std::size_t width = 0;
    /// How many columns are empty at the left.
    std::size_t margin = 0;
    /// The columns to read, in the order that the buffer wants them.
    std::vector<std::size_t> columns;
    /// It is laid out as our own files are, so `""` is an unset value and not a gap in someone's data.
    bool allowsUnset = false;
};

/// Keeps views of `text`. Throws a Failure rather than guess.
CsvLayout findCsvLayout(std::string_view text, const DataRequest &request, bool isFromSpreadsheet);

} // namespace clatelier
