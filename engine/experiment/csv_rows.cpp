#include "experiment/csv_rows.h"

#include "experiment/data_formats.h"

namespace clatelier {

namespace {

bool isBlank(char character)
{
    // Ctrl-Z ends some files from Windows.
    return character == ' ' || character == '\t' || character == '\x1a';
}

std::string_view withoutBlanks(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace

QString CsvCell::toString() const
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).replace("\"\""_L1, "\""_L1).simplified();
}

const CsvCell &CsvRow::lead() const
{
    return *std::ranges::find_if(cells, [](const CsvCell &cell) { return cell.isQuoted || !cell.text.empty(); });
}

bool CsvRows::next(CsvRow &row)
{
    while (m_at < m_text.size()) {
        row.cells.clear();
        row.line = m_line;
        row.width = 0;
        skipBlanks();
        // The space tells a comment from a spreadsheet's #N/A.
        row.isComment = m_text.substr(m_at).starts_with("# ");
        m_at += row.isComment ? 2 : 0;
        for (;;) {
            skipBlanks();
            const bool isQuoted = !row.isComment && !isAtLineEnd() && m_text[m_at] == '"';
            CsvCell &cell = row.cells.emplace_back(isQuoted ? quotedCell() : plainCell());
            cell.isQuoted = cell.isQuoted && (m_keepsEmptyQuotes || !cell.text.empty());
            if (cell.isQuoted || !cell.text.empty())
                row.width = row.cells.size();
            if (isAtLineEnd())
                break;
            ++m_at;
        }
        skipLineEnd();
        if (row.width > 0)
            return true;
    }
    return false;
}

bool CsvRows::isAtLineEnd() const
{
    return m_at == m_text.size() || m_text[m_at] == '\n' || m_text[m_at] == '\r';
}

void CsvRows::skipBlanks()
{
    while (m_at < m_text.size() && isBlank(m_text[m_at]) && (m_text[m_at] != '\t' || m_delimiter != '\t'))
        ++m_at;
}

void CsvRows::skipLineEnd()
{
    m_at = std::min(m_text.size(), m_at + (m_text.substr(m_at).starts_with("\r\n") ? 2 : 1));
    ++m_line;
}

CsvCell CsvRows::quotedCell()
{
    const std::size_t start = m_at + 1;
    std::size_t end = m_text.find('"', start);
    while (end != std::string_view::npos && m_text.substr(end).starts_with("\"\""))
        end = m_text.find('"', end + 2);
    if (end == std::string_view::npos)
        refuseData("bad-csv", Text::tr("A quote opens here and is never closed."), {}, m_line);
    const std::string_view inner = m_text.substr(start, end - start);
    m_line += static_cast<int>(std::ranges::count(inner, '\n'));
    m_at = end + 1;
    // What follows the quote stays in the cell, so that "1"2 is not read as 1.
    if (!plainCell().text.empty())
        return {m_text.substr(start - 1, m_at - start + 1)};
    return {withoutBlanks(inner), true};
}

CsvCell CsvRows::plainCell()
{
    const std::size_t start = m_at;
    while (!isAtLineEnd() && m_text[m_at] != m_delimiter && (m_delimiter != ' ' || m_text[m_at] != '\t'))
        ++m_at;
    return {withoutBlanks(m_text.substr(start, m_at - start))};
}

} // namespace clatelier
