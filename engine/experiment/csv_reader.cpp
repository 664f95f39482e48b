// Reads a buffer from a table in text: one pass to learn its size and decimal mark, and one to store its numbers.
#include "experiment/csv_layout.h"
#include "experiment/csv_numbers.h"
#include "experiment/data_formats.h"
#include "experiment/files.h"

#include <QRegularExpression>

#include <cmath>

namespace clatelier {

namespace {

QByteArray asUtf8(const QByteArray &bytes, const QString &column)
{
    // Most files are UTF-8 already, and may be too large to hold again as UTF-16.
    if (!bytes.contains('\0') && !bytes.startsWith("\xEF\xBB\xBF") && bytes.isValidUtf8())
        return bytes;
    const TextFile file = decodeText(bytes);
    if (file.text.contains(QChar::Null)) {
        refuseData("not-text", Text::tr("This is not a text file."),
                   Text::tr("From a spreadsheet, save it as CSV. For raw numbers, let its name end in `.bin`."));
    }
    // The heading that is asked for tells the code page better than the user's language does.
    if (file.format.isCodePage() && !file.text.contains(column, Qt::CaseInsensitive)) {
        const QString other = decodeText(bytes, otherCodePage(file.format.encoding)).text;
        if (other.contains(column, Qt::CaseInsensitive))
            return other.toUtf8();
    }
    return file.text.toUtf8();
}

void checkRow(const CsvRow &row, const CsvLayout &layout, std::size_t neededWidth)
{
    if (row.width > layout.width || row.cells.size() < neededWidth || &row.lead() < row.cells.data() + layout.margin) {
        refuseData(
            "ragged-rows",
            Text::tr("This row has %n cell(s), and the others have %1.", nullptr, static_cast<std::int64_t>(row.width))
                .args(layout.width),
            Text::tr("Give every row the same number of cells, and remove any notes below the numbers."), row.line);
    }
}

/// With `column`, a spreadsheet's sum would pass for one more value.
void refuseTotal(const CsvRow &lastRow)
{
    static const QRegularExpression label(
        uR"(^((grand |sub|sous-)?total(s|es)?( g[eé]n[eé]ral| result)?|sum|mean|average|suma|promedio|media|somme)"
        uR"(|moyenne|(gesamt)?summe|(ins)?gesamt|(gesamt)?ergebnis|mittelwert|durchschnitt|spolu|celkom)"
        uR"(|(celkový )?súčet|priemer|Σ)\s?:?$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (const QString lead = lastRow.lead().toString(); lead.contains(label)) {
        refuseData("not-a-number", Text::tr("The row `%1` sums up the others.").args(lead),
                   Text::tr("Remove it from the file."), lastRow.line);
    }
}

/// Whether 1.234 may be a spreadsheet's thousand and more, rather than a program's real with three decimals.
bool pointMayGroup(const CsvLayout &layout, const DataType &type, bool hasSigns)
{
    // Where points group, commas mark decimals, and cannot divide columns.
    const bool mayBeSuchASheet = layout.width == 1 || (layout.delimiter != ',' && layout.delimiter != ' ');
    const bool isWhole = std::ranges::none_of(type.leaves, isFloating, &DataType::Leaf::scalar);
    return layout.delimiter == ';' || (mayBeSuchASheet && (hasSigns || isWhole));
}

Shape shapeOfTable(const DataType &type, std::uint64_t columns, std::uint64_t rows)
{
    const std::uint64_t leaves = type.leaves.size();
    if (columns == 1 || rows == 1 || columns == leaves)
        return flatShape(type, columns * rows);
    if (columns % leaves != 0) {
        refuseData("wrong-count", Text::tr("The file has %n column(s), and the type `%1` needs %2.", nullptr,
                                           static_cast<std::int64_t>(columns))
                                      .args(type.name, leaves));
    }
    return {columns / leaves, rows};
}

[[noreturn]] void refuseCell(const CsvCell &cell, std::size_t column, const CsvLayout &layout)
{
    const Text hint = layout.columns.size() > 1
                          ? Text::tr("Correct it or, to read just one column, name that with `column`.")
                          : Text::tr("Correct it, or remove the row.");
    if (cell.text.empty())
        refuseData("empty-cell", Text::tr("The cell in column %1 is empty.").args(column + 1), hint);
    refuseData("not-a-number",
               Text::tr("`%1` in column %2 is not a number.").args(cell.toString().left(60), column + 1), hint);
}

void storeCells(Buffer &buffer, const CsvLayout &layout, char decimalMark)
{
    const std::vector<DataType::Leaf> &leaves = buffer.type.leaves;
    std::vector<bool> unset;
    std::byte *element = buffer.bytes.writableData();
    std::size_t leaf = 0;
    std::uint64_t index = 0;
    CsvRows rows = layout.body;
    for (CsvRow row; rows.next(row);) {
        if (row.isComment)
            continue;
        blaming({{}, row.line}, [&] {
            for (const std::size_t column : layout.columns) {
                const CsvCell &cell = row.cells[column];
                const Scalar scalar = leaves[leaf].scalar;
                std::byte *to = element + leaves[leaf].offset;
                if (cell.isQuoted && cell.text.empty() && layout.allowsUnset) {
                    unset.resize(buffer.valueCount());
                    unset[index] = true;
                    storeNumber(scalar, isFloating(scalar) ? Number::fromReal(NAN) : Number(), to);
                } else if (!storeCsvNumber(cell.text, decimalMark, scalar, to)) {
                    refuseCell(cell, column, layout);
                }
                ++index;
                if (++leaf == leaves.size()) {
                    leaf = 0;
                    element += buffer.type.size;
                }
            }
        });
    }
    if (!unset.empty())
        buffer.unset = std::make_shared<const std::vector<bool>>(std::move(unset));
}

} // namespace

Buffer readCsv(const DataRequest &request, const QByteArray &bytes)
{
    const QByteArray text = asUtf8(bytes, request.column);
    const bool isFromSpreadsheet = text.constData() != bytes.constData() || bytes.left(1 << 16).contains('\r');
    const CsvLayout layout =
        findCsvLayout({text.constData(), static_cast<std::size_t>(text.size())}, request, isFromSpreadsheet);
    const std::size_t neededWidth = std::ranges::max(layout.columns) + 1;

    DecimalMark mark;
    DecimalMark ofWholeRows;
    std::uint64_t rowCount = 0;
    CsvRows rows = layout.body;
    CsvRow lastRow;
    for (CsvRow row; rows.next(row);) {
        if (row.isComment)
            continue;
        checkRow(row, layout, neededWidth);
        for (const std::size_t column : layout.columns)
            mark.observe(row.cells[column].text, row.line, column);
        for (std::size_t column = 0; !request.column.isEmpty() && column < row.width; ++column)
            ofWholeRows.observe(row.cells[column].text, row.line, column);
        ++rowCount;
        std::swap(row, lastRow);
    }
    refuseTotal(lastRow);
    const bool mayGroup = ofWholeRows.hasSeenDecimalComma() ||
                          pointMayGroup(layout, request.wanted.type, isFromSpreadsheet || mark.hasUnevenDecimals());
    const char decimalMark = request.decimal.isEmpty() ? mark.decide(mayGroup) : request.decimal.front().toLatin1();

    Buffer buffer = allocateFor(request.wanted, shapeOfTable(request.wanted.type, layout.columns.size(), rowCount));
    storeCells(buffer, layout, decimalMark);
    return buffer;
}

} // namespace clatelier
