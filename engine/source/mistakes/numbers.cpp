// Mistakes in arithmetic and comparisons.
#include "source/mistakes/mistake.h"

namespace clatelier {

namespace {

/// Gives each double constant in `within` its suffix, those in the macros that it uses too.
bool addFloatSuffixes(Scene &scene, ByteRange within)
{
    static const QRegularExpression constant(
        uR"((?<![\w.])(?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?(?![\w.])|)"
        uR"(\bM_(?:E|LOG2E|LOG10E|LN2|LN10|PI|PI_[24]|[12]_PI|2_SQRTPI|SQRT2|SQRT1_2)\b)"_s);
    static const QRegularExpression macro(uR"(#\h*define\h+(\w+)(.*))"_s);
    static const QRegularExpression word(uR"(\w+)"_s);
    QList<QRegularExpressionMatch> constants = scene.find(constant, within);
    if (!constants.isEmpty())
        scene.range = bytesOf(constants.first());
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : scene.find(word, within))
        words.insert(match.captured());
    for (const QRegularExpressionMatch &definition : scene.find(macro, {0, within.begin})) {
        if (words.contains(definition.captured(1)))
            constants += scene.find(constant, bytesOf(definition, 2));
    }
    for (const QRegularExpressionMatch &match : std::as_const(constants))
        scene.insert(match.capturedEnd(), match.captured().startsWith(u'M') ? u"_F"_s : u"f"_s);
    if (!constants.isEmpty())
        scene.arguments.prepend(constants.first().captured());
    return !constants.isEmpty();
}

bool suffixArguments(Scene &scene)
{
    return addFloatSuffixes(scene, scene.bracketsAround(scene.range.end + 1));
}

bool suffixStatement(Scene &scene)
{
    return addFloatSuffixes(scene, scene.statement());
}

// Where the source works with doubles, a constant may well be meant as one.
bool suffixUnlessDoubleIsMeant(Scene &scene)
{
    return scene.find(uR"(\bdouble\d*\b)"_s, scene.whole()).isEmpty() && suffixStatement(scene);
}

std::vector<Mistake> precisionMistakes()
{
    return {
        {.id = "abs-of-float",
         .message = "call to 'abs'",
         .title = Text::tr("`abs` is only for whole numbers."),
         .explanation = Text::tr("As in C, floating-point numbers have a function of their own."),
         .hint = Text::tr("Write `fabs`."),
         .replacement = "fabs"},
        {.id = "double-literal-ambiguous",
         .message = "call to '(\\w+)' is ambiguous",
         .title = Text::tr("`%1` is a `double`, so `%2` gets arguments of different types."),
         .explanation = Text::tr("A constant without an `f` is a `double`. The function has a form for `float` and "
                                 "one for `double`, and neither fits better."),
         .hint = Text::tr("End the constant with `f`, as in `0.5f`."),
         .examine = suffixArguments,
         .fixLabel = Text::tr("Make the constants `float`")},
        {.id = "ambiguous-call",
         .message = "(?|call to '(\\w+)' is ambiguous|more than one instance of overloaded function \"(\\w+)\")",
         .title = Text::tr("The compiler cannot tell which form of `%1` you mean."),
         .explanation = Text::tr("It has a form for each type, and these arguments fit none exactly. Note that "
                                 "`get_global_id` gives a `size_t`, and that math functions take no integers."),
         .hint = Text::tr("Cast the arguments to one type, as in `min((int)id, n)` or `sqrt((float)i)`.")},
        {.id = "double-literal-with-vector",
         .message = "scalar operand type has greater rank.*'double'",
         .title = Text::tr("`%1` is a `double`, which cannot be combined with a `float` vector."),
         .explanation = Text::tr("A scalar is spread over a vector only if it loses no precision on the way."),
         .hint = Text::tr("End the constant with `f`, as in `0.5f`."),
         .examine = suffixStatement,
         .fixLabel = Text::tr("Make the constants `float`")},
        {.id = "double-literal",
         .message = "loses floating-point precision: '[^']*double' to|double.precision constant",
         .title = Text::tr("`%1` is a `double`, not a `float`."),
         .explanation = Text::tr("Whatever it is combined with is worked out in double precision, which is slow on "
                                 "most GPUs and missing on some devices."),
         .hint = Text::tr("End the constant with `f`, as in `0.5f`."),
         .examine = suffixUnlessDoubleIsMeant,
         .fixLabel = Text::tr("Make the constants `float`")},
        {.id = "double-to-float",
         .message = "loses floating-point precision: '[^']*double' to",
         .title = Text::tr("A `double` is rounded to a `float` here."),
         .explanation = Text::tr("About half of its digits are lost. A constant without an `f` is a `double` too."),
         .hint = Text::tr("Use one precision throughout, or write `(float)` to show that you mean it.")},
        {.id = "double-not-supported",
         .message = "double.* requires cl_khr_fp64",
         .title = Text::tr("`double` is not available here."),
         .explanation = Text::tr("Double precision is optional. Some devices lack it, and older ones must be asked "
                                 "for it."),
         .hint = Text::tr("Use `float`, or begin the file with `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`."),
         .fallout = Fallout::Certain},
        {.id = "half-not-enabled",
         .message = "type '[^']*half[^']*' (?:is not allowed|requires cl_khr_fp16)|half precision constant requires",
         .title = Text::tr("Without an extension, `half` is only a format for storage."),
         .explanation = Text::tr("Every device can keep such numbers in a buffer, but few can calculate with them."),
         .hint = Text::tr("Use `vload_half` and `vstore_half`, and calculate in `float`.")},
        {.id = "float-suffix-on-integer",
         .message = "invalid digit 'f' in",
         .code = R"(\b(\d+)f\b)",
         .title = Text::tr("`%1f` needs a decimal point."),
         .explanation = Text::tr("The `f` can follow only a constant that already has a point or an exponent."),
         .hint = Text::tr("Write `%1.0f`."),
         .replacement = "%1.0f",
         .fallout = Fallout::Certain},
    };
}

std::vector<Mistake> operatorMistakes()
{
    return {
        {.id = "caret-as-power",
         .message = "^invalid operands|^result of '.*\\^",
         .code = R"(\^)",
         .title = Text::tr("`^` does not raise to a power."),
         .explanation = Text::tr("In C it is the exclusive or of two integers' bits."),
         .hint = Text::tr("Write `x * x` for a square, `pown(x, n)` or `pow(x, y)` for other powers, and `1 << n` for "
                          "a power of two.")},
        {.id = "stars-as-power",
         .message = "indirection requires pointer operand",
         .code = R"(\*\*)",
         .title = Text::tr("`**` does not raise to a power."),
         .explanation = Text::tr("C has no operator for that, and reads the second star as following a pointer."),
         .hint = Text::tr("Write `x * x` for a square, and `pown(x, n)` or `pow(x, y)` for other powers.")},
        {.id = "remainder-of-float",
         .message = "^invalid operands.*(?:float|double)\\d*'",
         .code = "%",
         .title = Text::tr("`%` is only for whole numbers."),
         .explanation = Text::tr("Floating-point numbers have a function for the remainder."),
         .hint = Text::tr("Write `fmod(x, y)`.")},
        {.id = "integer-fraction",
         .title = Text::tr("`%1 / %2` is %3."),
         .explanation = Text::tr("Dividing two whole numbers drops the fraction, before the result ever becomes a "
                                 "floating-point number."),
         .hint = Text::tr("Write `%1.0f / %2`."),
         .replacement = "%1.0f / %2"},
        {.id = "constant-division-by-zero",
         .message = "(?:division|remainder) by zero",
         .title = Text::tr("This divides a whole number by zero."),
         .explanation = Text::tr("A device gives no error for that, only a meaningless result."),
         .hint = Text::tr("Check the divisor, and any macro that it comes from.")},
        {.id = "unsigned-countdown",
         .title = Text::tr("`%1` is unsigned, so it is never less than 0."),
         .explanation = Text::tr("One below 0 it wraps around to its largest value, and this condition stays true."),
         .hint = Text::tr("Count down with an `int`.")},
        {.id = "chained-comparison",
         .title = Text::tr("Comparisons cannot be chained."),
         .explanation = Text::tr("The first gives 0 or 1, and it is that number which the second compares."),
         .hint = Text::tr("Write both out, as in `a < x && x < b`.")},
        {.id = "operator-precedence",
         .message = "^(?:operator ')?([^ ']+)'? has lower precedence than '?([^ ';]+)",
         .title = Text::tr("`%2` is worked out before `%1` here."),
         .explanation = Text::tr("C ranks these operators differently from how most people read them."),
         .hint = Text::tr("Add brackets around the part that should come first.")},
    };
}

} // namespace

std::vector<Mistake> numberMistakes()
{
    return joined({precisionMistakes, operatorMistakes});
}

} // namespace clatelier
