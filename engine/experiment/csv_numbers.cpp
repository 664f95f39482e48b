#include "experiment/csv_numbers.h"

#include "experiment/csv_rows.h"
#include "experiment/data_formats.h"

#include <QRegularExpression>

#include <charconv>
#include <cstring>

namespace clatelier {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view decimalDigits = "0123456789";

template <typename Type>
std::errc parseAll(std::string_view text, Type &value)
{
    const auto end = std::from_chars(text.data(), text.data() + text.size(), value);
    return end.ptr == text.data() + text.size() ? end.ec : std::errc::invalid_argument;
}

/// Such as 1,234,567: one to three digits, not led by a zero, and then threes.
bool isGrouped(std::string_view whole, char separator)
{
    const std::size_t first = whole.find(separator);
    if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0)
        return false;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        if ((whole.size() - at) % 4 == 0 ? whole[at] != separator : whole[at] < '0' || whole[at] > '9')
            return false;
    }
    return true;
}

/// The cell as from_chars wants it. Separators that do not stand between threes stay, and so spoil it.
std::string plainSpelling(std::string_view cell, char decimalMark)
{
    static constexpr auto typography = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\u2212", "-"}, {"\u00a0", " "}, {"\u202f", " "}, {"\u2009", " "}, {"\u2019", "'"}, {"\u221e", "inf"}});
    std::string text(cell);
    for (const auto &[fancy, plain] : typography) {
        for (std::size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at))
            text.replace(at, fancy.size(), plain);
    }
    text.erase(0, text.find_first_not_of(' '));
    text.erase(text.find_last_not_of(' ') + 1);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.erase(0, 1);
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    const char otherMark = decimalMark == '.' ? ',' : '.';
    std::string whole = text.substr(start, text.find(decimalMark) - start);
    const std::size_t length = whole.size();
    for (const char separator : {otherMark, ' ', '\''}) {
        if (isGrouped(whole, separator))
            std::erase(whole, separator);
    }
    text.replace(start, length, whole);
    if (text.find(otherMark) != std::string::npos)
        return {};
    std::ranges::replace(text, ',', '.');
    return text;
}

/// The digits of a valid real that is whole, such as 1.5e3, found without rounding. Empty if it has a fraction.
std::string wholeDigits(std::string_view real)
{
    constexpr int beyondAnyInteger = 30;
    const std::size_t exponentAt = std::min(real.find_first_of("eE"), real.size());
    std::string digits(real.substr(0, exponentAt));
    std::int64_t exponent = 0;
    if (exponentAt < real.size()) {
        const std::string_view text = real.substr(exponentAt + 1);
        std::int32_t written = 0;
        if (parseAll(text.starts_with('+') ? text.substr(1) : text, written) != std::errc())
            written = text.starts_with('-') ? INT32_MIN : INT32_MAX;
        exponent = written;
    }
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<std::int64_t>(digits.size() - point);
    }
    if (digits.find_first_not_of("-0") == std::string::npos)
        return "0";
    for (; digits.ends_with('0'); ++exponent)
        digits.pop_back();
    if (exponent < 0)
        return {};
    return digits.append(static_cast<std::size_t>(std::min<std::int64_t>(exponent, beyondAnyInteger)), '0');
}

bool storeInteger(std::string_view text, Scalar scalar, std::byte *to)
{
    if (std::int64_t value = 0; parseAll(text, value) == std::errc())
        storeNumber(scalar, Number::fromSigned(value), to);
    else if (std::uint64_t large = 0; parseAll(text, large) == std::errc())
        storeNumber(scalar, Number::fromUnsigned(large), to);
    else
        return false;
    return true;
}

bool storePlain(std::string_view text, Scalar scalar, std::byte *to)
{
    // Straight to float: by way of a double it would be rounded twice.
    if (float single = 0; scalar == Scalar::Float && parseAll(text, single) == std::errc()) {
        std::memcpy(to, &single, sizeof single);
        return true;
    }
    if (!isFloating(scalar) && storeInteger(text, scalar, to))
        return true;
    double real = 0;
    const std::errc error = parseAll(text, real);
    if (error == std::errc::invalid_argument)
        return false;
    if (isFloating(scalar) && error == std::errc()) {
        storeNumber(scalar, Number::fromReal(real), to);
        return true;
    }
    const QString shown = CsvCell{text}.toString().left(60);
    if (!isFloating(scalar)) {
        const std::string digits = text.find_first_of(decimalDigits) == text.npos ? std::string() : wholeDigits(text);
        if (digits.empty()) {
            refuseData(
                "not-whole",
                Text::tr("%1 is not a whole number, as the type `%2` needs.").args(shown, QString(nameOf(scalar))),
                Text::tr("Round it, or use the type `float`."));
        }
        if (storeInteger(digits, scalar, to))
            return true;
    }
    refuseData("out-of-range", Text::tr("%1 does not fit the type `%2`.").args(shown, QString(nameOf(scalar))));
}

} // namespace

void DecimalMark::observe(std::string_view cell, int line, std::size_t column)
{
    if (column >= m_columns.size())
        m_columns.resize(column + 1);
    const auto last = std::find_if(cell.rbegin(), cell.rend(), [](char mark) { return mark == '.' || mark == ','; });
    if (last == cell.rend()) {
        m_columns[column].hasWholeNumber |= !cell.empty() && decimalDigits.find(cell.back()) != std::string_view::npos;
        return;
    }
    const char mark = *last;
    Sightings &own = mark == '.' ? m_point : m_comma;
    Sightings &other = mark == '.' ? m_comma : m_point;
    const std::string_view digits = cell.substr(std::min(cell.find_first_of("0123456789.,"sv), cell.size()));
    Sighting *sighting = &own.certain;
    if (isGrouped(digits, mark)) {
        const bool isRepeated = std::ranges::count(digits, mark) > 1;
        sighting = isRepeated ? &other.certain : &own.doubtful;
        own.groups = own.groups || isRepeated;
        m_columns[column].hasTrailingZero |= digits.back() == '0';
    } else if (!other.groups && digits.find(mark == '.' ? ',' : '.') != std::string_view::npos) {
        other.groups = isCsvNumber(cell);
    }
    if (sighting->line == 0 && isCsvNumber(cell))
        *sighting = {cell, line};
}

bool DecimalMark::hasUnevenDecimals() const
{
    return std::ranges::any_of(m_columns,
                               [](ColumnHabits habits) { return habits.hasWholeNumber && habits.hasTrailingZero; });
}

char DecimalMark::decide(bool pointMayGroup) const
{
    const Text hint = Text::tr("Use the same decimal mark throughout the file.");
    if (m_point.certain.line != 0 && m_comma.certain.line != 0) {
        refuseData("mixed-decimals",
                   Text::tr("`%1` is written for a decimal point, and `%2` for a decimal comma.")
                       .args(CsvCell{m_point.certain.cell}.toString(), CsvCell{m_comma.certain.cell}.toString()),
                   hint, std::max(m_point.certain.line, m_comma.certain.line));
    }
    const bool isComma = hasSeenDecimalComma();
    const bool isPoint = m_point.certain.line != 0 || (!isComma && !pointMayGroup);
    if (m_point.doubtful.line != 0 && !isPoint && !m_point.groups)
        refuseAmbiguous(CsvCell{m_point.doubtful.cell}.toString(), m_point.doubtful.line);
    if (m_comma.doubtful.line != 0 && !isComma && !m_comma.groups)
        refuseAmbiguous(CsvCell{m_comma.doubtful.cell}.toString(), m_comma.doubtful.line);
    return isComma ? ',' : '.';
}

bool isCsvNumber(std::string_view cell)
{
    return std::ranges::any_of(".,"sv, [cell](char mark) {
        double value = 0;
        return parseAll(plainSpelling(cell, mark), value) != std::errc::invalid_argument;
    });
}

bool looksLikeCsvValue(std::string_view cell)
{
    static const QRegularExpression pattern(
        uR"(^(?:[^\pL\d]*\d(?!.*\pL{3}).*|[-?–—]|n/?a|null|none|missing|true|false|#[^a-z]*[!?]|#N/?[AVD]|##+|#\S+!)$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return isCsvNumber(cell) || pattern.match(CsvCell{cell}.toString()).hasMatch();
}

bool storeCsvNumber(std::string_view cell, char decimalMark, Scalar scalar, std::byte *to)
{
    return (decimalMark == '.' && storePlain(cell, scalar, to)) ||
           storePlain(plainSpelling(cell, decimalMark), scalar, to);
}

void refuseAmbiguous(const QString &cell, int line)
{
    refuseData("ambiguous-number", Text::tr("`%1` can be read in two ways.").args(cell),
               Text::tr("Say which mark begins the decimals in this file: give the buffer `decimal = \".\"` or "
                        "`decimal = \",\"`."),
               line);
}

} // namespace clatelier
