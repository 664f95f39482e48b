#include "source/builtins.h"

#include "source/joined.h"

namespace clatelier {

namespace {

std::vector<Builtin> trigonometryHelp()
{
    return {
        {"sin", "T sin(T x)",
         Text::tr("The sine of `x`, an angle in radians. If you have degrees, write `sin(radians(angle))`. There is no "
                  "`sinf`: the type of the argument chooses the version.")},
        {"cos", "T cos(T x)",
         Text::tr("The cosine of `x`, an angle in radians. If you need the sine of the same angle too, `sincos` gives "
                  "both.")},
        {"tan", "T tan(T x)",
         Text::tr("The tangent of `x`, an angle in radians. Near a right angle a tiny error in `x` makes a huge "
                  "difference to the result.")},
        {"sincos", "T sincos(T x, T *cosine)",
         Text::tr("Returns the sine of `x`, an angle in radians, and stores its cosine in `*cosine`.")},
        {"sinpi", "T sinpi(T x)", Text::tr("The sine of π times `x`.")},
        {"cospi", "T cospi(T x)", Text::tr("The cosine of π times `x`.")},
        {"tanpi", "T tanpi(T x)", Text::tr("The tangent of π times `x`.")},
        {"asin", "T asin(T x)",
         Text::tr(
             "The angle whose sine is `x`, in radians from -π/2 to π/2. It is NaN unless `x` lies between -1 and 1.")},
        {"acos", "T acos(T x)",
         Text::tr("The angle whose cosine is `x`, in radians from 0 to π. It is NaN unless `x` lies between -1 and 1. "
                  "Rounding can push the dot product of two unit vectors just past 1, so `clamp` it first.")},
        {"atan", "T atan(T x)",
         Text::tr("The angle whose tangent is `x`, in radians from -π/2 to π/2. For the direction of a point use "
                  "`atan2`, which can tell opposite directions apart.")},
        {"atan2", "T atan2(T y, T x)",
         Text::tr("The angle from the positive x axis to the point (x, y), in radians from -π to π. Mind the order: "
                  "`y` comes first.")},
        {"asinpi", "T asinpi(T x)", Text::tr("`asin(x)` divided by π.")},
        {"acospi", "T acospi(T x)", Text::tr("`acos(x)` divided by π.")},
        {"atanpi", "T atanpi(T x)", Text::tr("`atan(x)` divided by π.")},
        {"atan2pi", "T atan2pi(T y, T x)", Text::tr("`atan2(y, x)` divided by π.")},
        {"sinh", "T sinh(T x)", Text::tr("The hyperbolic sine of `x`.")},
        {"cosh", "T cosh(T x)", Text::tr("The hyperbolic cosine of `x`.")},
        {"tanh", "T tanh(T x)", Text::tr("The hyperbolic tangent of `x`, an S-shaped curve that rises from -1 to 1.")},
        {"asinh", "T asinh(T x)", Text::tr("The inverse hyperbolic sine of `x`.")},
        {"acosh", "T acosh(T x)", Text::tr("The inverse hyperbolic cosine of `x`, which is NaN below 1.")},
        {"atanh", "T atanh(T x)", Text::tr("The inverse hyperbolic tangent of `x`, for `x` between -1 and 1.")},
    };
}

std::vector<Builtin> powersHelp()
{
    return {
        {"sqrt", "T sqrt(T x)",
         Text::tr(
             "The square root of `x`, or NaN if `x` is negative. For a `float` the last digit may differ from what the "
             "host calculates, so compare results with a tolerance. Convert an integer first: `sqrt((float)n)`.")},
        {"rsqrt", "T rsqrt(T x)",
         Text::tr(
             "1 divided by the square root of `x`. GPUs usually do this faster than a `sqrt` followed by a division.")},
        {"cbrt", "T cbrt(T x)", Text::tr("The cube root of `x`, which may be negative.")},
        {"rootn", "T rootn(T x, intn n)", Text::tr("The `n`th root of `x`, for an integer `n`.")},
        {"hypot", "T hypot(T x, T y)",
         Text::tr("The square root of `x * x + y * y`, calculated so that the squares do not overflow on the way.")},
        {"pow", "T pow(T x, T y)",
         Text::tr("`x` to the power `y`, both of the same floating-point type. A negative `x` gives NaN unless `y` is "
                  "a whole number. It is an expensive function, so write a square as `x * x`.")},
        {"pown", "T pown(T x, intn n)", Text::tr("`x` to the power of the integer `n`.")},
        {"powr", "T powr(T x, T y)", Text::tr("`x` to the power `y`, for an `x` that is not negative.")},
        {"exp", "T exp(T x)",
         Text::tr("e to the power `x`. A `float` overflows to infinity once `x` passes about 88.7, which is why a "
                  "softmax subtracts the largest input first.")},
        {"exp2", "T exp2(T x)", Text::tr("2 to the power `x`.")},
        {"exp10", "T exp10(T x)", Text::tr("10 to the power `x`.")},
        {"expm1", "T expm1(T x)",
         Text::tr("`exp(x) - 1`, without the loss of digits that the subtraction causes when `x` is near 0.")},
        {"log", "T log(T x)",
         Text::tr("The natural logarithm of `x`; for base 10 use `log10`. Zero gives minus infinity and a negative "
                  "number gives NaN, and the kernel carries on with either.")},
        {"log2", "T log2(T x)", Text::tr("The logarithm of `x` to base 2.")},
        {"log10", "T log10(T x)", Text::tr("The logarithm of `x` to base 10.")},
        {"log1p", "T log1p(T x)",
         Text::tr("`log(1 + x)`, without the loss of digits that the addition causes when `x` is near 0.")},
    };
}

std::vector<Builtin> specialFunctionsHelp()
{
    return {
        {"erf", "T erf(T x)",
         Text::tr("The error function of `x`, from which probabilities of the normal distribution are calculated.")},
        {"erfc", "T erfc(T x)", Text::tr("`1 - erf(x)`, accurate even when `erf(x)` is very close to 1.")},
        {"tgamma", "T tgamma(T x)",
         Text::tr("The gamma function of `x`, which for a positive whole number is the factorial of `x - 1`.")},
        {"lgamma", "T lgamma(T x)", Text::tr("The natural logarithm of the absolute value of the gamma function.")},
        {"lgamma_r", "T lgamma_r(T x, intn *sign)",
         Text::tr("Returns `lgamma(x)` and stores the sign of the gamma function in `*sign`.")},
    };
}

std::vector<Builtin> roundingHelp()
{
    return {
        {"floor", "T floor(T x)",
         Text::tr("Rounds down to a whole number, which is still a floating-point value. `floor(-1.5f)` is -2, whereas "
                  "a cast to `int` gives -1.")},
        {"ceil", "T ceil(T x)",
         Text::tr("Rounds up to a whole number, which is still a floating-point value. To divide positive integers and "
                  "round up, you do not need it: write `(n + d - 1) / d`.")},
        {"trunc", "T trunc(T x)", Text::tr("Drops the fraction, so that 1.7 becomes 1 and -1.7 becomes -1.")},
        {"round", "T round(T x)",
         Text::tr("Rounds to the nearest whole number, with halves going away from zero: 2.5 becomes 3 and -2.5 "
                  "becomes -3. The result is still a floating-point value.")},
        {"rint", "T rint(T x)",
         Text::tr("Rounds to the nearest whole number, with halves going to the even one: 2.5 becomes 2 and 3.5 "
                  "becomes 4.")},
        {"fract", "T fract(T x, T *whole)",
         Text::tr("Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*whole`; so -0.25 gives 0.75. "
                  "Shading languages have a `fract` with one argument, but here you must pass the pointer.")},
        {"modf", "T modf(T x, T *whole)",
         Text::tr("Returns the fraction of `x` and stores its whole part in `*whole`, both with the sign of `x`.")},
        {"fmod", "T fmod(T x, T y)",
         Text::tr("The remainder of `x / y` for floating-point numbers, on which the `%` operator does not work. It "
                  "has the sign of `x`, so `fmod(-1.0f, 3.0f)` is -1, not 2.")},
        {"remainder", "T remainder(T x, T y)",
         Text::tr("`x` minus the nearest multiple of `y`, which can be negative even when both are positive.")},
        {"remquo", "T remquo(T x, T y, intn *quotient)",
         Text::tr("Returns `remainder(x, y)` and stores the sign and lowest seven bits of the rounded quotient in "
                  "`*quotient`.")},
    };
}

std::vector<Builtin> arithmeticHelp()
{
    return {
        {"fabs", "T fabs(T x)",
         Text::tr("The absolute value of a floating-point number; `abs` is for integers. To ask whether two results "
                  "agree, test `fabs(a - b) < tolerance` instead of `a == b`.")},
        {"fmin",
         "T fmin(T x, T y)\n"
         "T fmin(T x, float y)",
         Text::tr("The smaller of two floating-point numbers. If one is NaN you get the other, which `min` does not "
                  "promise.")},
        {"fmax",
         "T fmax(T x, T y)\n"
         "T fmax(T x, float y)",
         Text::tr("The larger of two floating-point numbers. If one is NaN you get the other, which `max` does not "
                  "promise. Give both the same type: `fmax(x, 0.0f)` for a `float`.")},
        {"minmag", "T minmag(T x, T y)", Text::tr("Whichever of `x` and `y` is nearer to zero.")},
        {"maxmag", "T maxmag(T x, T y)", Text::tr("Whichever of `x` and `y` is further from zero.")},
        {"fdim", "T fdim(T x, T y)", Text::tr("`x - y` if `x` is the larger, and 0 otherwise.")},
        {"fma", "T fma(T a, T b, T c)",
         Text::tr("`a * b + c`, rounded once at the end instead of after each operation. Most GPUs do it in one "
                  "instruction. A device without that instruction must still give the same answer, and can be very "
                  "slow about it.")},
        {"mad", "T mad(T a, T b, T c)",
         Text::tr("`a * b + c`, calculated in whichever way is quickest on the device, even at some cost in accuracy. "
                  "Compilers usually combine a multiplication and an addition by themselves, so measure before you "
                  "rewrite anything.")},
        {"copysign", "T copysign(T x, T y)", Text::tr("The magnitude of `x` with the sign of `y`.")},
        {"nextafter", "T nextafter(T x, T y)",
         Text::tr("The floating-point number that comes next after `x` in the direction of `y`.")},
        {"frexp", "T frexp(T x, intn *exponent)",
         Text::tr("Splits `x` into a fraction, which it returns with a magnitude from 0.5 to just under 1, and a power "
                  "of two, whose exponent it stores in `*exponent`.")},
        {"ldexp",
         "T ldexp(T x, intn n)\n"
         "T ldexp(T x, int n)",
         Text::tr("`x` times 2 to the power `n`.")},
        {"logb", "T logb(T x)",
         Text::tr("The binary exponent of `x` as a floating-point value: 3 for anything from 8 to just under 16.")},
        {"ilogb", "intn ilogb(T x)",
         Text::tr("The binary exponent of `x` as an integer: 3 for anything from 8 to just under 16.")},
        {"nan",
         "floatn nan(uintn code)\n"
         "doublen nan(ulongn code)",
         Text::tr("A quiet NaN, which may carry `code` in its spare bits.")},
    };
}

std::vector<Builtin> nativeFunctionsHelp()
{
    return {
        {"native_sin", "T native_sin(T x)",
         Text::tr("A sine for `float` values that is usually much faster than `sin` on a GPU. Each device decides how "
                  "accurate it is and for which angles it works. Keep `x` within about π of zero and check the results "
                  "against `sin`.")},
        {"native_cos", "T native_cos(T x)",
         Text::tr("A cosine for `float` values that is usually much faster than `cos` on a GPU. Each device decides "
                  "how accurate it is and for which angles it works; large angles tend to fare worst.")},
        {"native_tan", "T native_tan(T x)",
         Text::tr("A quick `tan` for `float` values, whose accuracy and range depend on the device.")},
        {"native_exp", "T native_exp(T x)",
         Text::tr("A quick `exp` for `float` values, whose accuracy and range depend on the device. Get the kernel "
                  "right with `exp` first, then see what this changes in both the time and the results.")},
        {"native_exp2", "T native_exp2(T x)",
         Text::tr("A quick `exp2` for `float` values, whose accuracy and range depend on the device.")},
        {"native_exp10", "T native_exp10(T x)",
         Text::tr("A quick `exp10` for `float` values, whose accuracy and range depend on the device.")},
        {"native_log", "T native_log(T x)",
         Text::tr("A quick `log` for `float` values, whose accuracy and range depend on the device.")},
        {"native_log2", "T native_log2(T x)",
         Text::tr("A quick `log2` for `float` values, whose accuracy and range depend on the device.")},
        {"native_log10", "T native_log10(T x)",
         Text::tr("A quick `log10` for `float` values, whose accuracy and range depend on the device.")},
        {"native_powr", "T native_powr(T x, T y)",
         Text::tr("A quick `x` to the power `y` for `float` values, where `x` must not be negative and the accuracy "
                  "and range depend on the device.")},
        {"native_sqrt", "T native_sqrt(T x)",
         Text::tr("A quick `sqrt` for `float` values, whose accuracy and range depend on the device. It gains you "
                  "nothing in a kernel that spends its time waiting for memory.")},
        {"native_rsqrt", "T native_rsqrt(T x)",
         Text::tr("A quick `rsqrt` for `float` values, whose accuracy and range depend on the device.")},
        {"native_recip", "T native_recip(T x)",
         Text::tr("A quick `1 / x` for `float` values, whose accuracy and range depend on the device.")},
        {"native_divide", "T native_divide(T x, T y)",
         Text::tr("A quick `x / y` for `float` values, whose accuracy and range depend on the device.")},
    };
}

std::vector<Builtin> integersHelp()
{
    return {
        {"abs", "unsigned T abs(T x)",
         Text::tr("The absolute value of an integer; for floating-point numbers use `fabs`. Unlike in C the result is "
                  "unsigned, so `abs(x) - 5` wraps round to a huge number where you expected a negative one.")},
        {"abs_diff", "unsigned T abs_diff(T x, T y)",
         Text::tr("The distance between two integers, as an unsigned number and without overflow.")},
        {"add_sat", "T add_sat(T x, T y)",
         Text::tr("Adds two integers, stopping at the limit of their type instead of wrapping round. Two `uchar` "
                  "values of 200 and 100 give 255, which is what you want when brightening a pixel.")},
        {"sub_sat", "T sub_sat(T x, T y)",
         Text::tr("Subtracts `y` from `x`, stopping at the limit of their integer type instead of wrapping round.")},
        {"mad_sat", "T mad_sat(T a, T b, T c)",
         Text::tr("`a * b + c` for integers, stopping at the limit of their type instead of wrapping round.")},
        {"hadd", "T hadd(T x, T y)",
         Text::tr("The average of two integers, rounded down, with no overflow in the sum.")},
        {"rhadd", "T rhadd(T x, T y)",
         Text::tr("The average of two integers, rounded up, with no overflow in the sum.")},
        {"mul_hi", "T mul_hi(T x, T y)", Text::tr("The upper half of the double-width product of two integers.")},
        {"mad_hi", "T mad_hi(T a, T b, T c)",
         Text::tr("`mul_hi(a, b) + c`: the upper half of a product, with `c` added.")},
        {"mul24", "T mul24(T x, T y)",
         Text::tr("Multiplies `int` or `uint` values that must fit in 24 bits, which some devices do faster than a "
                  "full multiplication.")},
        {"mad24", "T mad24(T x, T y, T z)",
         Text::tr("`x * y + z` for `int` or `uint` values, where `x` and `y` must fit in 24 bits.")},
        {"clz", "T clz(T x)",
         Text::tr("How many zero bits stand above the highest 1 in `x`, or the width of the type if `x` is 0.")},
        {"popcount", "T popcount(T x)", Text::tr("How many bits of `x` are 1.")},
        {"rotate", "T rotate(T x, T count)",
         Text::tr("Shifts the bits of `x` left by `count` places, bringing those that fall off the top back in at the "
                  "bottom.")},
        {"upsample",
         "ushortn upsample(ucharn high, ucharn low)\n"
         "uintn upsample(ushortn high, ushortn low)\n"
         "ulongn upsample(uintn high, uintn low)",
         Text::tr("Joins two integers into one of twice the width, with `high` as its upper half.")},
    };
}

std::vector<Builtin> commonFunctionsHelp()
{
    return {
        {"min", "T min(T x, T y)",
         Text::tr("The smaller of two integers or two floating-point numbers, component by component for vectors. Give "
                  "both the same type: `min(get_global_id(0), n)` with an `int n` is ambiguous and does not compile. "
                  "If a value might be infinite or NaN, use `fmin`.")},
        {"max", "T max(T x, T y)",
         Text::tr("The larger of two integers or two floating-point numbers, component by component for vectors. Give "
                  "both the same type: with a `float x`, write `max(x, 0.0f)`, because `0.0` is a `double` on devices "
                  "that have them and makes the call ambiguous. If a value might be infinite or NaN, use `fmax`.")},
        {"clamp", "T clamp(T x, T low, T high)",
         Text::tr("Keeps `x` between `low` and `high`, both included, so an index stays inside an array with `clamp(i, "
                  "0, n - 1)`. Give all three the same type, though a vector may have scalar limits. The result is "
                  "undefined if `low` is greater than `high`.")},
        {"mix",
         "T mix(T x, T y, T a)\n"
         "T mix(T x, T y, float a)",
         Text::tr("Blends from `x` to `y` in a straight line: `x + (y - x) * a`. Keep `a` between 0 and 1, as OpenCL "
                  "does not promise a result outside that range.")},
        {"step",
         "T step(T edge, T x)\n"
         "T step(float edge, T x)",
         Text::tr(
             "0.0 where `x` is less than `edge`, and 1.0 elsewhere. The threshold comes first and the value second.")},
        {"smoothstep",
         "T smoothstep(T edge0, T edge1, T x)\n"
         "T smoothstep(float edge0, float edge1, T x)",
         Text::tr("0.0 up to `edge0`, 1.0 from `edge1` on, and a smooth S-shaped rise in between. The value `x` comes "
                  "last, and `edge0` must be less than `edge1`.")},
        {"sign", "T sign(T x)",
         Text::tr("1.0 for a positive floating-point number, -1.0 for a negative one, and zero for zero or NaN.")},
        {"radians", "T radians(T degrees)",
         Text::tr("Converts an angle from degrees to radians. `sin`, `cos` and `tan` all expect radians, and give no "
                  "warning if you pass degrees.")},
        {"degrees", "T degrees(T radians)", Text::tr("Converts an angle from radians to degrees.")},
    };
}

std::vector<Builtin> geometryHelp()
{
    return {
        {"dot", "float dot(T a, T b)",
         Text::tr("Multiplies the matching components of two floating-point vectors and adds up the products. It takes "
                  "up to four components and uses them all, so keep `w` at 0 if your `float4` holds a "
                  "three-dimensional vector.")},
        {"cross",
         "float3 cross(float3 a, float3 b)\n"
         "float4 cross(float4 a, float4 b)",
         Text::tr("The cross product, a vector at right angles to both `a` and `b`. Swapping them reverses it. With "
                  "`float4` arguments, `w` is ignored and comes back as 0.")},
        {"length", "float length(T v)",
         Text::tr(
             "The geometric length of a vector of up to four components: the square root of the sum of their squares. "
             "If you only want to know which of two vectors is longer, compare `dot(v, v)` and save the square root.")},
        {"distance", "float distance(T a, T b)",
         Text::tr("The straight-line distance between two points, which is `length(a - b)`. Every component counts, "
                  "including the `w` of a `float4`.")},
        {"normalize", "T normalize(T v)",
         Text::tr("A vector of length 1 that points the same way as `v`. Every component counts, including the `w` of "
                  "a `float4`. A vector of zeros comes back unchanged.")},
        {"fast_length", "float fast_length(T v)",
         Text::tr("A quicker `length` for `float` vectors that may be right to only about three digits.")},
        {"fast_distance", "float fast_distance(T a, T b)",
         Text::tr("A quicker `distance` for `float` vectors that may be right to only about three digits.")},
        {"fast_normalize", "T fast_normalize(T v)",
         Text::tr("A quicker `normalize` for `float` vectors that may be right to only about three digits.")},
    };
}

std::vector<Builtin> comparisonsHelp()
{
    return {
        {"select", "T select(T a, T b, intn condition)",
         Text::tr(
             "Gives `b` where the condition holds and `a` where it does not, the opposite order to `condition ? b : "
             "a`. The condition is an integer type of the same width and length as `T`. In a vector only the top bit "
             "of each component counts, so the -1 from a vector comparison picks `b`, but a 1 picks `a`.")},
        {"bitselect", "T bitselect(T a, T b, T mask)",
         Text::tr("Takes each bit from `b` where `mask` has a 1 and from `a` where it has a 0.")},
        {"any", "int any(intn x)",
         Text::tr("1 if the top bit is set in at least one component of `x`, otherwise 0. Comparing vectors gives -1 "
                  "for each true component, so `if (any(a < b))` works as it reads. Do not use it on a scalar "
                  "comparison: that gives 1, whose top bit is clear.")},
        {"all", "int all(intn x)",
         Text::tr(
             "1 if the top bit is set in every component of `x`, otherwise 0. An `if` cannot test a vector, so write "
             "`if (all(a == b))`. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.")},
        {"isnan", "intn isnan(T x)",
         Text::tr("Tests for NaN, the \"not a number\" that comes from `0.0f / 0.0f` or the square root of a negative "
                  "number. True is 1 for a scalar but -1 in each component of a vector. With `-cl-fast-relaxed-math` "
                  "the compiler may assume that NaN never occurs and drop the test.")},
        {"isinf", "intn isinf(T x)",
         Text::tr("Tests for infinity of either sign, as left by an overflow or by dividing a non-zero number by zero. "
                  "True is 1 for a scalar but -1 in each component of a vector.")},
        {"isfinite", "intn isfinite(T x)",
         Text::tr("Tests that `x` is neither infinite nor NaN, which makes it a good first check on a result that "
                  "looks wrong. True is 1 for a scalar but -1 in each component of a vector.")},
        {"isnormal", "intn isnormal(T x)",
         Text::tr(
             "Tests that `x` is not zero, subnormal, infinite or NaN; true is 1 for a scalar and -1 in a vector.")},
        {"signbit", "intn signbit(T x)",
         Text::tr(
             "Tests whether the sign bit is set, as it is even in -0.0; true is 1 for a scalar and -1 in a vector.")},
        {"isequal", "intn isequal(T x, T y)",
         Text::tr("Tests `x == y` for floating-point values, exactly and with no tolerance. As with the operator, true "
                  "is 1 for a scalar but -1 in each component of a vector.")},
        {"isnotequal", "intn isnotequal(T x, T y)",
         Text::tr("Tests `x != y`, which also holds if either is NaN; true is 1 for a scalar and -1 in a vector.")},
        {"isgreater", "intn isgreater(T x, T y)",
         Text::tr("Tests `x > y` for floating-point values; true is 1 for a scalar and -1 in a vector.")},
        {"isgreaterequal", "intn isgreaterequal(T x, T y)",
         Text::tr("Tests `x >= y` for floating-point values; true is 1 for a scalar and -1 in a vector.")},
        {"isless", "intn isless(T x, T y)",
         Text::tr("Tests `x < y` for floating-point values; true is 1 for a scalar and -1 in a vector.")},
        {"islessequal", "intn islessequal(T x, T y)",
         Text::tr("Tests `x <= y` for floating-point values; true is 1 for a scalar and -1 in a vector.")},
        {"islessgreater", "intn islessgreater(T x, T y)",
         Text::tr("Tests that `x` and `y` differ and that neither is NaN; true is 1 for a scalar and -1 in a vector.")},
        {"isordered", "intn isordered(T x, T y)",
         Text::tr("Tests that neither `x` nor `y` is NaN; true is 1 for a scalar and -1 in a vector.")},
        {"isunordered", "intn isunordered(T x, T y)",
         Text::tr("Tests whether at least one of `x` and `y` is NaN; true is 1 for a scalar and -1 in a vector.")},
    };
}

} // namespace

std::vector<Builtin> mathBuiltins()
{
    return joined({trigonometryHelp, powersHelp, specialFunctionsHelp, roundingHelp, arithmeticHelp,
                   nativeFunctionsHelp, integersHelp, commonFunctionsHelp, geometryHelp, comparisonsHelp});
}

} // namespace clatelier
