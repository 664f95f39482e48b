#include "experiment/csv_layout.h"

#include "experiment/csv_numbers.h"
#include "experiment/data_formats.h"
#include "findings/nearest_name.h"

#include <QRegularExpression>

#include <numeric>
#include <span>

namespace clatelier {

namespace {

constexpr std::size_t sampledRows = 200;

/// The beginnings of the first lines that have digits, with what is in quotes reduced to "".
QStringList sampleLines(std::string_view text)
{
    static const QRegularExpression quotedText(uR"("[^"]*")"_s);
    QStringList lines;
    while (!text.empty() && std::cmp_less(lines.size(), sampledRows)) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const QString start = QString::fromUtf8(QByteArrayView(line.substr(0, 1000))).trimmed();
        const bool hasValue = line.find_first_of("0123456789\"") != line.npos ||
                              start.contains("nan"_L1, Qt::CaseInsensitive) || start.contains("inf"_L1);
        if (hasValue && !start.startsWith("# "_L1))
            lines.append(QString(start).replace(quotedText, u"\"\""_s));
    }
    return lines;
}

char guessDelimiter(std::string_view text, const QString &decimal)
{
    // Commas that have digits on both sides, and blanks or nothing between such numbers.
    static const QRegularExpression decimalCommas(
        uR"(^(?:[-+−]?[\d.\x{a0}\x{202f}]+(?:,\d+)?(?:[eE][-+]?\d+)?(?:\s+|$))+$)"_s);
    const QStringList lines = sampleLines(text);
    const auto isUsual = [&lines](const auto &pattern) {
        const auto count = std::ranges::count_if(lines, [&](const QString &line) { return line.contains(pattern); });
        return count > 0 && (count * 2 > lines.size() || lines.last().contains(pattern));
    };
    for (const char delimiter : {';', '|'}) {
        if (isUsual(QChar::fromLatin1(delimiter)))
            return delimiter;
    }
    static const QRegularExpression spacedNumbers(uR"(^[-+.\deE]+( +[-+.\deE]+)+$|\d {2,}[-+.\d])"_s);
    if (isUsual(u'\t') && !isUsual(",\t"_L1))
        return lines.filter(spacedNumbers).isEmpty() ? '\t' : ' ';
    static const QRegularExpression severalDecimals(uR"(\d,\d+\s+[-+]?\d+,\d)"_s);
    if (isUsual(decimalCommas) && (decimal == u',' || isUsual(severalDecimals)))
        return ' ';
    return isUsual(u',') ? ',' : ' ';
}

bool hasValue(const CsvRow &row)
{
    const bool isAllUnset = std::ranges::all_of(row.cells, [](const CsvCell &cell) { return cell.text.empty(); });
    return !row.isComment && (isAllUnset || std::ranges::any_of(row.cells, looksLikeCsvValue, &CsvCell::text));
}

QStringList headingsOf(const CsvRow &row)
{
    QStringList headings;
    for (std::size_t index = 0; index < row.width; ++index)
        headings.append(row.cells[index].toString());
    return headings;
}

std::size_t usualWidth(const std::vector<CsvRow> &rows)
{
    std::map<std::size_t, int> counts;
    std::size_t usual = 0;
    for (const CsvRow &row : rows) {
        if (hasValue(row) && ++counts[row.width] >= counts[usual])
            usual = row.width;
    }
    return usual;
}

/// How many rows stand above the numbers. A row that may be damaged data never counts, so that it is reported.
std::size_t countHeadRows(const std::vector<CsvRow> &rows, const QString &column)
{
    static const QRegularExpression numberAndWord(uR"(^(\S+ -?\d+[.,]\d+|-?\d+[.,]\d+ \S+)$)"_s);
    static const QRegularExpression wholeAndWord(uR"(^(\S+ -?\d+|-?\d+ \S+)$)"_s);
    const std::size_t width = usualWidth(rows);
    std::size_t count = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const CsvRow &row = rows[index];
        if (isCsvNumber(column.isEmpty() ? row.lead().text : row.cells.front().text) && !row.isComment)
            break;
        if (width == 1 && !row.isComment && headingsOf(row).join(u' ').contains(numberAndWord))
            break;
        const CsvRow &next = rows[std::min(index + 1, rows.size() - 1)];
        // "Run 3" may be the heading, but hardly where there is one just above it.
        const bool isBelowHeading = index > 0 && rows[index - 1].line + 1 == row.line && rows[index - 1].width == 1 &&
                                    !rows[index - 1].lead().text.empty();
        if (width == 1 && !row.isComment && isBelowHeading && hasValue(next) &&
            headingsOf(row).join(u' ').contains(wholeAndWord))
            break;
        // So some programs write the empty row between a title and the heading of a single column.
        if (index > 0 && row.width == 1 && row.lead().text.empty() && !hasValue(next))
            continue;
        const bool isNamed = !column.isEmpty() &&
                             (column.toUInt() == 0 || column.toUInt() > std::max(width, row.cells.size())) &&
                             headingsOf(row).contains(column, Qt::CaseInsensitive);
        // With `column`, rows of data may have text and gaps too, so a title with digits needs headings below it.
        const bool isTitle = row.width != width && column.isEmpty() && !looksLikeCsvValue(row.lead().text);
        if (isNamed || isTitle || !hasValue(row))
            count = index + 1;
        else if (row.width == width)
            break;
    }
    return count;
}

std::size_t findColumn(const QString &column, const QStringList &headings, std::size_t width)
{
    bool isNumber = false;
    const qlonglong number = column.toLongLong(&isNumber);
    if (isNumber && number >= 1 && std::cmp_less_equal(number, width))
        return static_cast<std::size_t>(number - 1);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto matches = [&](const QString &heading) {
            return heading.normalized(QString::NormalizationForm_C)
                       .compare(column.simplified().normalized(QString::NormalizationForm_C), sensitivity) == 0;
        };
        const auto count = std::ranges::count_if(headings, matches);
        if (count == 1)
            return static_cast<std::size_t>(std::ranges::find_if(headings, matches) - headings.begin());
        if (count > 1) {
            refuseData("unknown-column", Text::tr("Several columns are called `%1`.").args(column),
                       Text::tr("Give `column` as a number from 1 to %1.").args(width));
        }
    }
    refuseData("unknown-column", Text::tr("There is no column `%1`.").args(column),
               isNumber || headings.isEmpty() ? Text::tr("Give `column` as a number from 1 to %1.").args(width)
                                              : suggestName(column, headings));
}

/// The column of each lane or field. Empty unless each has one heading, in any case and perhaps with a unit.
std::vector<std::size_t> columnsOfMembers(const DataType &type, QStringList headings)
{
    static const QRegularExpression unit(uR"(\s*[(\[]\D[^(\[]*[)\]]$)"_s);
    headings.replaceInStrings(unit, {});
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        std::vector<std::size_t> named;
        for (const DataType::Leaf &leaf : type.leaves) {
            const auto matches = [&, label = leaf.label()](const QString &heading) {
                return !label.isEmpty() && heading.compare(label, sensitivity) == 0;
            };
            const auto column = static_cast<std::size_t>(std::ranges::find_if(headings, matches) - headings.begin());
            if (std::ranges::count_if(headings, matches) != 1 || std::ranges::count(named, column) > 0)
                break;
            named.push_back(column);
        }
        if (named.size() == type.leaves.size())
            return named;
    }
    return {};
}

bool namesWhatIsWanted(const QStringList &headings, const DataRequest &request)
{
    return request.column.isEmpty() ? !columnsOfMembers(request.wanted.type, headings).empty()
                                    : headings.contains(request.column, Qt::CaseInsensitive);
}

/// The columns at the left that have neither a heading nor anything below it.
std::size_t marginOf(std::span<const CsvRow> body, const QStringList &headings)
{
    auto margin = static_cast<std::size_t>(std::ranges::find_if_not(headings, &QString::isEmpty) - headings.begin());
    if (headings.isEmpty())
        margin = body.size() > 1 ? body.front().width : 0;
    for (const CsvRow &row : body) {
        if (!row.isComment)
            margin = std::min(margin, static_cast<std::size_t>(&row.lead() - row.cells.data()));
    }
    return margin;
}

std::vector<std::size_t> chooseColumns(const DataRequest &request, const QStringList &headings, const CsvLayout &layout)
{
    if (!request.column.isEmpty())
        return {findColumn(request.column, headings, layout.width)};
    // pandas and R put the numbers of the rows in a first column without a heading.
    const std::size_t first = std::max<std::size_t>(layout.margin, headings.size() > 1 && headings.front().isEmpty());
    if (std::vector<std::size_t> named = columnsOfMembers(request.wanted.type, headings);
        named.size() == layout.width - first)
        return named;
    std::vector<std::size_t> all(layout.width - first);
    std::iota(all.begin(), all.end(), first);
    return all;
}

/// Lines such as 1 234 are two columns, or one with blanks between thousands.
void refuseDoubtfulBlanks(CsvRows rows, const DataRequest &request, bool isFromSpreadsheet)
{
    static const QRegularExpression grouped(uR"(^[-+−]?(?:\d{1,3}|[1-9]\d{0,2}(?: \d{3})+)(?:[.,]\d+)?$)"_s);
    static const QRegularExpression unlikeColumns(uR"( 0|,)"_s);
    QString example;
    int line = 0;
    std::uint64_t cellCount = 0;
    bool isDoubtful = isFromSpreadsheet;
    for (CsvRow row; rows.next(row);) {
        if (row.isComment)
            continue;
        constexpr std::size_t mostGroups = 7;
        if (row.width > mostGroups || (line == 0 && cellCount > sampledRows))
            return;
        const std::string_view last = row.cells[row.width - 1].text;
        const QString text = QString::fromUtf8(QByteArrayView(row.cells.front().text.begin(), last.end()));
        if (!text.contains(grouped))
            return;
        cellCount += row.width;
        isDoubtful = isDoubtful || text.contains(unlikeColumns);
        if (line == 0 && row.width > 1) {
            example = text;
            line = row.line;
        }
    }
    if (line != 0 && isDoubtful && (request.wanted.shape.empty() || request.wanted.valueCount() != cellCount)) {
        refuseData(
            "ambiguous-number", Text::tr("`%1` can be read in two ways.").args(example),
            Text::tr("If the space separates columns, give the buffer its `shape`. If it groups thousands, begin "
                     "the file with the line `sep=;`."),
            line);
    }
}

/// Lines such as 1,5 are two columns, or one with decimal commas.
void refuseDoubtfulCommas(CsvRows rows, const DataRequest &request)
{
    static const QRegularExpression whole(uR"(^[-+−]?(\d+|\d{1,3}([.\s]\d{3})+)$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression fraction(uR"(^\d+([eE][-+]?\d+)?$)"_s);
    const Buffer &wanted = request.wanted;
    bool wantsPairs = wanted.type.leaves.size() == 2 || request.column == u'2' ||
                      std::ranges::none_of(wanted.type.leaves, isFloating, &DataType::Leaf::scalar);
    CsvRow row;
    CsvRow example;
    std::uint64_t cellCount = 0;
    bool hasLeadingZero = false;
    while (rows.next(row)) {
        if (row.isComment)
            continue;
        cellCount += row.width;
        if (row.width == 1)
            continue;
        const std::string_view left = row.cells[0].text;
        const std::string_view right = row.cells[1].text;
        if (row.width > 2 || left.data() + left.size() + 1 != right.data() ||
            !whole.match(row.cells[0].toString()).hasMatch() || !fraction.match(row.cells[1].toString()).hasMatch())
            return;
        hasLeadingZero = hasLeadingZero || (right.size() > 1 && right.front() == '0');
        if (example.line == 0)
            example = row;
    }
    wantsPairs = wantsPairs || (!wanted.shape.empty() && request.column.isEmpty() && wanted.valueCount() == cellCount);
    if (example.line != 0 && (!wantsPairs || hasLeadingZero))
        refuseAmbiguous(headingsOf(example).join(u','), example.line);
}

std::vector<CsvRow> sampleRows(CsvRows rows)
{
    constexpr std::size_t mostCells = 100'000;
    std::vector<CsvRow> sample;
    std::size_t cellCount = 0;
    for (CsvRow row; sample.size() < sampledRows && (cellCount < mostCells || sample.size() < 4) && rows.next(row);) {
        cellCount += row.cells.size();
        sample.push_back(row);
    }
    return sample;
}

} // namespace

CsvLayout findCsvLayout(std::string_view text, const DataRequest &request, bool isFromSpreadsheet)
{
    static const QRegularExpression declaration(uR"re(^"?sep=([\t -~])"?[,;]*(?:\r\n?|\n))re"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    const auto declared = declaration.match(QString::fromLatin1(QByteArrayView(text.substr(0, 99))));
    text.remove_prefix(static_cast<std::size_t>(declared.capturedLength()));
    const char delimiter =
        declared.hasMatch() ? declared.captured(1).front().toLatin1() : guessDelimiter(text, request.decimal);
    CsvLayout layout{delimiter, CsvRows(text, delimiter, declared.hasMatch() ? 2 : 1)};

    std::vector<CsvRow> rows = sampleRows(layout.body);
    const auto isQuotedNumber = [](const CsvCell &cell) { return cell.isQuoted && isCsvNumber(cell.text); };
    if (std::ranges::any_of(rows, [&](const CsvRow &row) { return std::ranges::any_of(row.cells, isQuotedNumber); })) {
        layout.body.takeEmptyQuotesAsEmpty();
        rows = sampleRows(layout.body);
    }
    const std::size_t headCount = countHeadRows(rows, request.column);
    if (headCount == rows.size())
        refuseData("no-data", Text::tr("The file holds no numbers."));
    CsvRow skipped;
    for (std::size_t index = 0; index < headCount; ++index)
        layout.body.next(skipped);

    const CsvRow &first = rows[headCount];
    layout.width = request.column.isEmpty() ? first.width : first.cells.size();
    // If the first row is the odd one, it should get the blame.
    if (request.column.isEmpty() && !isCsvNumber(first.lead().text))
        layout.width = std::max<std::size_t>(1, usualWidth(rows));
    QStringList headings;
    bool isOneHeading = true;
    for (std::size_t index = headCount; index-- > 0;) {
        const CsvRow &row = rows[index];
        // Just above the numbers, several cells are headings, and rows that do not match them are damaged.
        const bool mustMatch =
            row.width > 1 && delimiter != ' ' && !row.isComment && row.line + 1 == first.line && !hasValue(row);
        if ((row.width < first.width || row.width > first.cells.size()) && !mustMatch)
            continue;
        if (headings.isEmpty() ||
            (!namesWhatIsWanted(headings, request) && namesWhatIsWanted(headingsOf(row), request))) {
            headings = headingsOf(row);
            // No spreadsheet that writes decimal commas puts "Weight, kg" in quotes.
            isOneHeading =
                row.width < 2 || (!row.isComment && !row.cells[1].isQuoted && row.cells[1].text.data()[-1] == ' ');
            layout.width = row.width;
        }
    }
    if (delimiter == ',' && !declared.hasMatch() && request.decimal.isEmpty() && isOneHeading)
        refuseDoubtfulCommas(layout.body, request);
    if (delimiter == ' ' && !declared.hasMatch() && request.column.isEmpty() && request.wanted.type.leaves.size() == 1)
        refuseDoubtfulBlanks(layout.body, request, isFromSpreadsheet);
    if (request.column.isEmpty())
        layout.margin = std::min(marginOf(std::span(rows).subspan(headCount), headings), layout.width - 1);
    layout.allowsUnset = headCount == 0 || (headCount == 1 && headings.size() > 1);
    layout.columns = chooseColumns(request, headings, layout);
    return layout;
}

} // namespace clatelier
