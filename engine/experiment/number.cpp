#include "experiment/number.h"

#include "findings/finding.h"

#include <QFloat16>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace clatelier {

namespace {

constexpr std::array scalarNames = {"char"_L1, "uchar"_L1, "short"_L1, "ushort"_L1, "int"_L1,   "uint"_L1,
                                    "long"_L1, "ulong"_L1, "half"_L1,  "float"_L1,  "double"_L1};
constexpr std::array<std::size_t, scalarNames.size()> scalarSizes = {1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8};

template <typename Type>
Type loadAs(const std::byte *from)
{
    Type value{};
    std::memcpy(static_cast<void *>(&value), from, sizeof value);
    return value;
}

template <typename Real>
QString shortestText(Real value)
{
    if (std::isnan(value))
        return u"nan"_s;
    // Plain digits where people would write them, though 1e+06 is shorter.
    const bool isPlain = value == 0 || (std::abs(value) >= Real(1e-4) && std::abs(value) < Real(1e15));
    std::array<char, 64> text = {};
    const auto end = std::to_chars(text.data(), text.data() + text.size(), value,
                                   isPlain ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(text.data(), end.ptr - text.data());
}

template <typename Type>
std::optional<Type> parseAs(const QByteArray &text)
{
    Type value{};
    const auto end = std::from_chars(text.begin(), text.end(), value);
    return end.ec == std::errc() && end.ptr == text.end() ? std::optional(value) : std::nullopt;
}

[[noreturn]] void refuseRange(Scalar scalar, Number number)
{
    const Text title = Text::tr("%1 does not fit the type `%2`.").args(number.toString(), QString(nameOf(scalar)));
    if (isFloating(scalar))
        throw Failure(badInput("out-of-range", title, Text::tr("Use a wider type, or smaller values.")));
    const std::int64_t smallest = isSigned(scalar) ? -static_cast<std::int64_t>(largestOf(scalar)) - 1 : 0;
    throw Failure(
        badInput("out-of-range", title,
                 Text::tr("It holds %1 to %2. Use a wider type, or let values wrap round with the cast `(%3)`.")
                     .args(smallest, largestOf(scalar), QString(nameOf(scalar)))));
}

template <typename Real>
void storeReal(Scalar scalar, Number number, Real rounded, std::byte *to)
{
    if (std::isinf(static_cast<double>(rounded)) && std::isfinite(number.toReal()))
        refuseRange(scalar, number);
    std::memcpy(to, &rounded, sizeof rounded);
}

} // namespace

std::optional<Number> Number::parse(QStringView text)
{
    const QByteArray digits = (text.startsWith(u'+') && !text.startsWith(u"+-") ? text.mid(1) : text).toLatin1();
    if (const auto value = parseAs<std::int64_t>(digits))
        return *value == 0 && digits.startsWith('-') ? fromReal(-0.0) : fromSigned(*value);
    if (const auto value = parseAs<std::uint64_t>(digits))
        return fromUnsigned(*value);
    if (const auto value = parseAs<double>(digits))
        return fromReal(*value);
    return std::nullopt;
}

std::optional<Number> Number::toWhole() const
{
    if (!isReal())
        return *this;
    const double value = toReal();
    if (value != std::trunc(value) || value < -0x1p63 || value >= 0x1p64)
        return std::nullopt;
    return value < 0x1p63 ? fromSigned(static_cast<std::int64_t>(value))
                          : fromUnsigned(static_cast<std::uint64_t>(value));
}

QString Number::toString() const
{
    if (!isReal())
        return m_kind == Kind::Signed ? QString::number(toSigned()) : QString::number(m_bits);
    if (std::isnan(toReal()))
        return u"NAN"_s;
    if (std::isinf(toReal()))
        return isNegative() ? u"-INFINITY"_s : u"INFINITY"_s;
    const QString text = shortestText(toReal());
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0"_L1;
}

QLatin1StringView nameOf(Scalar scalar)
{
    return scalarNames.at(static_cast<std::size_t>(scalar));
}

std::optional<Scalar> scalarNamed(QStringView name)
{
    for (std::size_t index = 0; index < scalarNames.size(); ++index) {
        if (name == scalarNames.at(index))
            return static_cast<Scalar>(index);
    }
    return std::nullopt;
}

std::size_t sizeOf(Scalar scalar)
{
    return scalarSizes.at(static_cast<std::size_t>(scalar));
}

bool isFloating(Scalar scalar)
{
    return scalar >= Scalar::Half;
}

bool isSigned(Scalar scalar)
{
    return isFloating(scalar) || static_cast<int>(scalar) % 2 == 0;
}

std::uint64_t largestOf(Scalar scalar)
{
    return ~std::uint64_t{0} >> (64 - 8 * sizeOf(scalar) + (isSigned(scalar) ? 1 : 0));
}

Number loadNumber(Scalar scalar, const std::byte *from)
{
    switch (scalar) {
    case Scalar::Char:
        return Number::fromSigned(loadAs<std::int8_t>(from));
    case Scalar::UChar:
        return Number::fromSigned(loadAs<std::uint8_t>(from));
    case Scalar::Short:
        return Number::fromSigned(loadAs<std::int16_t>(from));
    case Scalar::UShort:
        return Number::fromSigned(loadAs<std::uint16_t>(from));
    case Scalar::Int:
        return Number::fromSigned(loadAs<std::int32_t>(from));
    case Scalar::UInt:
        return Number::fromSigned(loadAs<std::uint32_t>(from));
    case Scalar::Long:
        return Number::fromSigned(loadAs<std::int64_t>(from));
    case Scalar::ULong:
        return Number::fromUnsigned(loadAs<std::uint64_t>(from));
    case Scalar::Half:
        return Number::fromReal(static_cast<float>(loadAs<qfloat16>(from)));
    case Scalar::Float:
        return Number::fromReal(loadAs<float>(from));
    case Scalar::Double:
        break;
    }
    return Number::fromReal(loadAs<double>(from));
}

void storeNumber(Scalar scalar, Number number, std::byte *to)
{
    if (scalar == Scalar::Float) {
        storeReal(scalar, number, static_cast<float>(number.toReal()), to);
    } else if (scalar == Scalar::Double) {
        storeReal(scalar, number, number.toReal(), to);
    } else if (scalar == Scalar::Half) {
        storeReal(scalar, number, qfloat16(static_cast<float>(number.toReal())), to);
    } else if (const std::optional<Number> whole = number.toWhole()) {
        const std::uint64_t bits = whole->bits();
        if (whole->isNegative() ? !isSigned(scalar) || ~bits > largestOf(scalar) : bits > largestOf(scalar))
            refuseRange(scalar, number);
        std::memcpy(to, &bits, sizeOf(scalar));
    } else if (std::abs(number.toReal()) < 0x1p53) {
        throw Failure(badInput("not-whole",
                               Text::tr("%1 is not a whole number, as the type `%2` needs.")
                                   .args(number.toString(), QString(nameOf(scalar))),
                               Text::tr("Round it, or use the type `float`.")));
    } else {
        refuseRange(scalar, number);
    }
}

QString formatNumber(Scalar scalar, Number number)
{
    if (!isFloating(scalar))
        return number.toString();
    return scalar == Scalar::Double ? shortestText(number.toReal()) : shortestText(static_cast<float>(number.toReal()));
}

} // namespace clatelier
