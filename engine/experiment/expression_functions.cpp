#include "experiment/expression_functions.h"

#include "findings/finding.h"

#include <cmath>
#include <numbers>

namespace clatelier {

namespace {

using Arguments = ExpressionFunction::Arguments;

template <double (*Function)(double)>
Number ofOneReal(const Arguments &arguments)
{
    return Number::fromReal(Function(arguments[0].toReal()));
}

template <double (*Function)(double, double)>
Number ofTwoReals(const Arguments &arguments)
{
    return Number::fromReal(Function(arguments[0].toReal(), arguments[1].toReal()));
}

Number smallerOf(const Arguments &arguments)
{
    return isLess(arguments[1], arguments[0]) ? arguments[1] : arguments[0];
}

Number largerOf(const Arguments &arguments)
{
    return isLess(arguments[0], arguments[1]) ? arguments[1] : arguments[0];
}

Number clamped(const Arguments &arguments)
{
    return smallerOf({largerOf(arguments), arguments[2]});
}

Number magnitudeOf(const Arguments &arguments)
{
    const Number value = arguments[0];
    if (value.isReal())
        return Number::fromReal(std::abs(value.toReal()));
    if (value == Number::fromSigned(INT64_MIN)) {
        throw Failure(badInput("bad-expression",
                               Text::tr("`%1` overflows a 64-bit integer.").args(u"abs(%1)"_s.arg(value.toString()))));
    }
    return value.isNegative() ? Number::fromSigned(static_cast<std::int64_t>(0 - value.bits())) : value;
}

Number roundedUp(const Arguments &arguments)
{
    const Number value = arguments[0];
    const Number multiple = arguments[1];
    if (value.isNegative() || !(multiple.toReal() > 0) || value.toReal() + multiple.toReal() >= 0x1p63) {
        throw Failure(badInput("bad-expression", Text::tr("`round_up(%1, %2)` needs a size, and a multiple above 0.")
                                                     .args(value.toString(), multiple.toString())));
    }
    if (value.isReal())
        return Number::fromReal(std::ceil(value.toReal() / multiple.toReal()) * multiple.toReal());
    const std::uint64_t rounded = (value.bits() + multiple.bits() - 1) / multiple.bits() * multiple.bits();
    return value.kind() == Number::Kind::Signed ? Number::fromSigned(static_cast<std::int64_t>(rounded))
                                                : Number::fromUnsigned(rounded);
}

} // namespace

std::span<const ExpressionFunction> expressionFunctions()
{
    static const auto functions = std::to_array<ExpressionFunction>({
        {"sin"_L1, 1, false, ofOneReal<std::sin>},
        {"cos"_L1, 1, false, ofOneReal<std::cos>},
        {"tan"_L1, 1, false, ofOneReal<std::tan>},
        {"asin"_L1, 1, false, ofOneReal<std::asin>},
        {"acos"_L1, 1, false, ofOneReal<std::acos>},
        {"atan"_L1, 1, false, ofOneReal<std::atan>},
        {"sinh"_L1, 1, false, ofOneReal<std::sinh>},
        {"cosh"_L1, 1, false, ofOneReal<std::cosh>},
        {"tanh"_L1, 1, false, ofOneReal<std::tanh>},
        {"exp"_L1, 1, false, ofOneReal<std::exp>},
        {"exp2"_L1, 1, false, ofOneReal<std::exp2>},
        {"log"_L1, 1, false, ofOneReal<std::log>},
        {"log2"_L1, 1, false, ofOneReal<std::log2>},
        {"log10"_L1, 1, false, ofOneReal<std::log10>},
        {"sqrt"_L1, 1, false, ofOneReal<std::sqrt>},
        {"cbrt"_L1, 1, false, ofOneReal<std::cbrt>},
        {"floor"_L1, 1, false, ofOneReal<std::floor>},
        {"ceil"_L1, 1, false, ofOneReal<std::ceil>},
        {"round"_L1, 1, false, ofOneReal<std::round>},
        {"trunc"_L1, 1, false, ofOneReal<std::trunc>},
        {"rint"_L1, 1, false, ofOneReal<std::rint>},
        {"fabs"_L1, 1, false, ofOneReal<std::fabs>},
        {"erf"_L1, 1, false, ofOneReal<std::erf>},
        {"pow"_L1, 2, false, ofTwoReals<std::pow>},
        {"atan2"_L1, 2, false, ofTwoReals<std::atan2>},
        {"hypot"_L1, 2, false, ofTwoReals<std::hypot>},
        {"fmod"_L1, 2, false, ofTwoReals<std::fmod>},
        {"fmin"_L1, 2, false, ofTwoReals<std::fmin>},
        {"fmax"_L1, 2, false, ofTwoReals<std::fmax>},
        {"copysign"_L1, 2, false, ofTwoReals<std::copysign>},
        {"abs"_L1, 1, true, magnitudeOf},
        {"min"_L1, 2, true, smallerOf},
        {"max"_L1, 2, true, largerOf},
        {"clamp"_L1, 3, true, clamped},
        {"round_up"_L1, 2, true, roundedUp},
    });
    return functions;
}

const Params &expressionConstants()
{
    static const Params constants = {
        {u"M_PI"_s, Number::fromReal(std::numbers::pi)}, {u"pi"_s, Number::fromReal(std::numbers::pi)},
        {u"M_E"_s, Number::fromReal(std::numbers::e)},   {u"INFINITY"_s, Number::fromReal(HUGE_VAL)},
        {u"NAN"_s, Number::fromReal(std::nan(""))},
    };
    return constants;
}

bool isLess(Number left, Number right)
{
    if (left.isReal())
        return left.toReal() < right.toReal();
    return left.kind() == Number::Kind::Signed ? left.toSigned() < right.toSigned() : left.bits() < right.bits();
}

} // namespace clatelier
