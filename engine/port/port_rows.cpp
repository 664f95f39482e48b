// Lays the two sources side by side, and finds each change in both.
#include "experiment/files.h"
#include "port/port_parts.h"

namespace clatelier {

namespace {

/// Where the lines of a text begin, and the row in which each is shown.
class LineRows
{
public:
    explicit LineRows(std::string_view text) : m_text(text)
    {
        for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1)
            m_starts.push_back(static_cast<std::int64_t>(at));
        m_rows.resize(m_starts.size());
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_starts.size()); }
    [[nodiscard]] std::int64_t startOf(int line) const { return m_starts.at(line); }
    [[nodiscard]] int lineAt(std::int64_t offset) const
    {
        return static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()) - 1;
    }
    [[nodiscard]] std::string_view textOf(int line) const
    {
        return m_text.substr(startOf(line), m_text.find('\n', startOf(line)) - startOf(line));
    }
    void place(int line, std::size_t row) { m_rows.at(line) = static_cast<int>(row); }

    /// Without the blanks at its ends.
    [[nodiscard]] RowSpan spanOf(std::int64_t begin, std::int64_t end) const
    {
        while (begin < end && std::isspace(static_cast<unsigned char>(m_text[begin])) != 0)
            ++begin;
        while (begin < end && std::isspace(static_cast<unsigned char>(m_text[end - 1])) != 0)
            --end;
        const int first = lineAt(begin);
        const int last = lineAt(end);
        return first < 0 ? RowSpan()
                         : RowSpan{m_rows[first], static_cast<int>(begin - startOf(first)), m_rows[last],
                                   static_cast<int>(end - startOf(last))};
    }

private:
    std::string_view m_text;
    std::vector<std::int64_t> m_starts;
    std::vector<int> m_rows;
};

/// The lines of the user's files, with each header's below its #include.
class CudaSide
{
public:
    CudaSide(const SourceInput &input, const FlatSource &flat, std::vector<PortRow> &rows) : m_flat(flat), m_rows(rows)
    {
        addFile(input.path, input.text, {});
    }

    /// Adds the row for a line of the flat source, unless that is ours or the rest of a line. Says whether it did.
    bool add(const Place &place)
    {
        const auto file = m_files.find(place.file);
        if (file == m_files.end())
            return false;
        showUpTo(place.file, place.column > 1 ? place.line : place.line - 1);
        if (place.column > 1)
            return false;
        m_rows.push_back({{place.file, place.line}, file->second.lines.value(place.line - 1)});
        file->second.shown = place.line;
        return true;
    }

private:
    struct File
    {
        QStringList lines;
        Place include;
        int shown = 0;
    };

    void addFile(const QString &path, const QString &text, const Place &include)
    {
        const QStringList lines = text.split(u'\n');
        m_files[path] = {lines, include};
        for (int line = 1; line <= lines.size(); ++line) {
            if (const QString header = m_flat.headerAt({path, line}); !header.isEmpty() && !m_files.contains(header))
                addFile(header, readTextFile(header).text, {path, line});
        }
    }

    /// The flat source has no lines for some directives.
    void showUpTo(const QString &path, int last)
    {
        File &file = m_files.at(path);
        if (file.shown == 0 && file.include.line > 0)
            showUpTo(file.include.file, file.include.line);
        for (; file.shown < last; ++file.shown)
            m_rows.push_back({{path, file.shown + 1}, file.lines.value(file.shown)});
    }

    const FlatSource &m_flat;
    std::vector<PortRow> &m_rows;
    std::map<QString, File> m_files;
};

/// For each line of the port, the line of the source that it was made from; -1 for a new one.
std::vector<int> originsOf(const LineRows &ported, const LineRows &original, const EditedText &edited)
{
    std::vector<int> origins;
    int last = -1;
    for (int line = 0; line < ported.count(); ++line) {
        const std::string_view text = ported.textOf(line);
        std::int64_t offset =
            ported.startOf(line) + static_cast<std::int64_t>(std::min(text.find_first_not_of(" \t"), text.size()));
        const std::int64_t end = ported.startOf(line) + std::ssize(text);
        while (offset + 1 < end && edited.isInserted(offset))
            ++offset;
        const int origin = edited.isInserted(offset) ? -1 : original.lineAt(edited.originOf(offset));
        origins.push_back(origin > last ? origin : -1);
        last = std::max(last, origin);
    }
    return origins;
}

} // namespace

void addRows(CudaPort &port, const SourceInput &input, const FlatSource &flat, const std::vector<PortEdit> &edits,
             const EditedText &edited)
{
    LineRows original(flat.text());
    LineRows ported(edited.text());
    const std::vector<int> origins = originsOf(ported, original, edited);
    CudaSide side(input, flat, port.rows);
    int next = 0;
    const auto addPorted = [&](bool isNewRow) {
        if (isNewRow)
            port.rows.emplace_back();
        port.rows.back().line = next + 1;
        port.rows.back().openCl = QString::fromUtf8(ported.textOf(next));
        ported.place(next++, port.rows.size() - 1);
    };
    for (int line = 0; line < original.count(); ++line) {
        while (next < ported.count() && origins[next] < 0 &&
               original.lineAt(edited.originOf(ported.startOf(next))) <=
                   line - (line > 0 && original.startOf(line) < edited.originOf(ported.startOf(next)) ? 1 : 0))
            addPorted(true);
        const bool hasRow = side.add(flat.placeOfLine(line + 1));
        original.place(line, std::max<std::size_t>(port.rows.size(), 1) - 1);
        if (next < ported.count() && origins[next] == line)
            addPorted(!hasRow);
    }
    while (next < ported.count())
        addPorted(true);
    for (PortRow &row : port.rows)
        row.isLeftOut = row.line == 0;

    for (std::size_t index = 0; index < edits.size(); ++index) {
        const PortEdit &edit = edits[index];
        const QString before =
            QString::fromStdString(flat.text().substr(edit.range.begin, edit.range.end - edit.range.begin));
        const QString after = QString::fromStdString(edit.text).trimmed();
        if (edit.rule.empty() && after.isEmpty())
            continue;
        const RowSpan span = original.spanOf(edit.range.begin, edit.range.end);
        port.changes.push_back({QString::fromStdString(edit.rule), explanationOf(edit.rule),
                                flat.placeOf(edit.range.begin), before.trimmed(), after, span,
                                ported.spanOf(edited.startOf(index), edited.startOf(index) + std::ssize(edit.text))});
        for (int row = span.firstRow; row <= span.lastRow && !before.isEmpty(); ++row)
            port.rows.at(row).isLeftOut = false;
    }
}

} // namespace clatelier
