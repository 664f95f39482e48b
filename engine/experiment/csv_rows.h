// Splits UTF-8 text into the rows and cells of a table.
#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace clatelier {

struct CsvCell
{
    /// Without its quotes and the blanks around it.
    std::string_view text;
    bool isQuoted = false;

    [[nodiscard]] QString toString() const;
};

struct CsvRow
{
    std::vector<CsvCell> cells;
    int line = 0;
    /// It began with "# ", which is not part of its first cell.
    bool isComment = false;
    /// Up to its last cell that is not empty.
    std::size_t width = 0;

    /// Its first cell that is not empty, since a table need not begin in the first column.
    [[nodiscard]] const CsvCell &lead() const;
};

/// A position in the text; a copy goes on from the same place.
class CsvRows
{
public:
    /// A space for `delimiter` stands for any run of blanks.
    CsvRows(std::string_view text, char delimiter, int firstLine = 1)
        : m_text(text), m_delimiter(delimiter), m_line(firstLine)
    {
    }

    /// Skips empty rows. False at the end. Throws a Failure for a quote that is never closed.
    bool next(CsvRow &row);
    /// `""` marks an unset value, except in a file that quotes its numbers too: there it is just empty.
    void takeEmptyQuotesAsEmpty() { m_keepsEmptyQuotes = false; }

private:
    [[nodiscard]] bool isAtLineEnd() const;
    void skipBlanks();
    void skipLineEnd();
    CsvCell quotedCell();
    CsvCell plainCell();

    std::string_view m_text;
    std::size_t m_at = 0;
    char m_delimiter;
    int m_line;
    bool m_keepsEmptyQuotes = true;
};

} // namespace clatelier
