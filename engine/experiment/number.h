// A number as C has it, with 64-bit integers kept exact, and the scalar types that store one.
#pragma once

#include <QString>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace clatelier {

class Number
{
public:
    /// In the order of C's conversions: of two operands, the later kind wins.
    enum class Kind : std::uint8_t { Signed, Unsigned, Real };

    Number() = default;
    static Number fromSigned(std::int64_t value) { return {Kind::Signed, static_cast<std::uint64_t>(value)}; }
    static Number fromUnsigned(std::uint64_t value) { return {Kind::Unsigned, value}; }
    static Number fromReal(double value) { return {Kind::Real, std::bit_cast<std::uint64_t>(value)}; }
    /// A decimal number as data files have it, with a point; also "nan" and "inf".
    static std::optional<Number> parse(QStringView text);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isReal() const { return m_kind == Kind::Real; }
    /// An integer's two's complement.
    [[nodiscard]] std::uint64_t bits() const { return m_bits; }
    [[nodiscard]] std::int64_t toSigned() const { return static_cast<std::int64_t>(m_bits); }
    [[nodiscard]] double toReal() const
    {
        if (isReal())
            return std::bit_cast<double>(m_bits);
        return m_kind == Kind::Signed ? static_cast<double>(toSigned()) : static_cast<double>(m_bits);
    }
    [[nodiscard]] bool isNegative() const { return toReal() < 0; }
    /// The same value as an integer, unless it has a fraction or lies outside 64 bits.
    [[nodiscard]] std::optional<Number> toWhole() const;
    /// As C source, whatever the locale; a real always has a point or an exponent.
    [[nodiscard]] QString toString() const;

    bool operator==(const Number &) const = default;

private:
    Number(Kind kind, std::uint64_t bits) : m_kind(kind), m_bits(bits) {}

    Kind m_kind = Kind::Signed;
    std::uint64_t m_bits = 0;
};

enum class Scalar : std::uint8_t { Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double };

QLatin1StringView nameOf(Scalar scalar);
std::optional<Scalar> scalarNamed(QStringView name);
std::size_t sizeOf(Scalar scalar);
bool isFloating(Scalar scalar);
bool isSigned(Scalar scalar);
/// Of an integer type.
std::uint64_t largestOf(Scalar scalar);

Number loadNumber(Scalar scalar, const std::byte *from);
/// Throws a Failure for a fraction in an integer type, or a value outside the type's range.
void storeNumber(Scalar scalar, Number number, std::byte *to);
/// The shortest text that reads back as the same value of this type, whatever the locale.
QString formatNumber(Scalar scalar, Number number);

} // namespace clatelier
