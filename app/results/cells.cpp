#include "results/cells.h"

#include <QLocale>

namespace clatelier {

std::uint64_t Span::at(double fraction) const
{
    const auto length = static_cast<double>(count);
    return first + static_cast<std::uint64_t>(std::clamp(fraction * length, 0.0, std::max(length - 1, 0.0)));
}

Span Span::zoomed(double from, double length, std::uint64_t total) const
{
    const auto shown = static_cast<double>(count);
    const auto whole = static_cast<double>(total);
    const double size = std::clamp(std::round(length * shown), std::min(2.0, whole), whole);
    const double start = std::clamp(std::round(static_cast<double>(first) + (from * shown)), 0.0, whole - size);
    return {static_cast<std::uint64_t>(start), static_cast<std::uint64_t>(size)};
}

double realAt(const Buffer &buffer, std::uint64_t element, std::size_t leaf)
{
    double value = 0;
    buffer.readReals(element, leaf, {&value, 1});
    return value;
}

Oddity oddityAt(const Buffer &buffer, std::uint64_t element, std::size_t leaf)
{
    return oddityOf(realAt(buffer, element, leaf), buffer, element, leaf);
}

QString cellText(const Buffer &buffer, std::uint64_t element, std::size_t leaf)
{
    if (const Oddity oddity = oddityAt(buffer, element, leaf); oddity != Oddity::None)
        return titleOf(oddity).toString();
    return formatNumber(buffer.type.leaves[leaf].scalar, *buffer.value(element, leaf))
        .replace(u'.', QLocale().decimalPoint());
}

Text describeCell(const Buffer &buffer, std::uint64_t element, std::size_t leaf)
{
    const QString name = buffer.cellName(element, leaf);
    if (!buffer.isSet(element, leaf))
        return Text::tr("%1 was never written").args(name);
    return Text::verbatim(name + " = "_L1 + cellText(buffer, element, leaf));
}

QString fieldName(const Buffer &buffer, std::size_t leaf)
{
    return buffer.name + buffer.type.leaves[leaf].path.join(QString());
}

std::size_t rankOf(const Buffer &buffer)
{
    if (buffer.extent(2) > 1)
        return 3;
    return buffer.extent(1) > 1 ? 2 : 1;
}

} // namespace clatelier
