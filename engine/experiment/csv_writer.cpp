// Writes a buffer as a table in text, the same in every locale.
#include "experiment/data_formats.h"

#include <QIODevice>

#include <charconv>
#include <cmath>

namespace clatelier {

namespace {

/// As formatNumber(), without a QString for each of millions of values.
void appendNumber(std::string &text, Scalar scalar, Number number)
{
    std::array<char, 64> digits = {};
    char *const first = digits.data();
    char *const last = first + digits.size();
    char *end = nullptr;
    if (number.isReal()) {
        const double real = std::isnan(number.toReal()) ? NAN : number.toReal();
        const bool isPlain = real == 0 || (std::abs(real) >= 1e-4 && std::abs(real) < 1e15);
        const std::chars_format style = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
        end = scalar == Scalar::Double ? std::to_chars(first, last, real, style).ptr
                                       : std::to_chars(first, last, static_cast<float>(real), style).ptr;
    } else {
        end = scalar == Scalar::ULong ? std::to_chars(first, last, number.bits()).ptr
                                      : std::to_chars(first, last, number.toSigned()).ptr;
    }
    text.append(first, static_cast<std::size_t>(end - first));
}

} // namespace

void writeCsv(QIODevice &file, const Buffer &buffer, char delimiter)
{
    constexpr std::size_t chunkSize = std::size_t{1} << 20U;
    const std::vector<DataType::Leaf> &leaves = buffer.type.leaves;
    const bool isGrid = leaves.size() == 1 && buffer.shape.size() > 1;
    const std::uint64_t width = isGrid ? buffer.shape.front() : leaves.size();
    // A row such as 1,5 could be one real with a decimal comma.
    const bool needsPoints = isGrid && width == 2 && isFloating(leaves.front().scalar);

    std::string text;
    for (std::size_t leaf = 0; leaves.size() > 1 && leaf < leaves.size(); ++leaf) {
        const QString label = leaves[leaf].label();
        // A bare [0] would read as a damaged number.
        text += (label.startsWith(u'[') ? "item"_L1 + label : label).toStdString();
        text += leaf + 1 < leaves.size() ? delimiter : '\n';
    }
    std::uint64_t column = 0;
    for (std::uint64_t element = 0, count = buffer.count(); element < count; ++element) {
        for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
            const std::size_t start = text.size();
            // An empty cell is quoted, or it would be lost as an empty row or a trailing delimiter.
            if (const std::optional<Number> number = buffer.value(element, leaf))
                appendNumber(text, leaves[leaf].scalar, *number);
            else
                text += "\"\"";
            if (needsPoints && text.find_first_of(".n\"", start) == std::string::npos)
                text.insert(std::min(text.find('e', start), text.size()), ".0");
            column = column + 1 == width ? 0 : column + 1;
            text += column == 0 ? '\n' : delimiter;
        }
        if (text.size() >= chunkSize || element + 1 == count) {
            if (file.write(text.data(), std::ssize(text)) < 0)
                return;
            text.clear();
        }
    }
}

} // namespace clatelier
