#include "port/helper/term.h"

#include "port/helper/word_lists.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <map>

namespace clatelier {

namespace {

constexpr std::size_t longestTerm = 2000;
constexpr int prefixBinding = 11;

int bindingOf(std::string_view sign)
{
    constexpr std::array levels = {"||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"};
    const auto *level = std::ranges::find_if(levels, [sign](const char *signs) { return isAmong(sign, signs); });
    return level == levels.end() ? 0 : static_cast<int>(level - levels.begin()) + 1;
}

std::string bracketed(const Term &term, int least)
{
    return term.binding < least ? '(' + term.text + ')' : term.text;
}

std::uint64_t bitsOf(long double number)
{
    const long double rest = std::fmod(std::trunc(number), 0x1p64L);
    return std::isfinite(rest) ? static_cast<std::uint64_t>(rest < 0 ? rest + 0x1p64L : rest) : 0;
}

std::optional<long double> workOut(long double left, std::string_view sign, long double right, bool isReal)
{
    if (isAmong(sign, "/ %") && right == 0)
        return std::nullopt;
    if (isAmong(sign, "<< >>"))
        return std::floor(std::ldexp(left, static_cast<int>(bitsOf(right) % 64) * (sign == "<<" ? 1 : -1)));
    if (isAmong(sign, "& | ^")) {
        const std::uint64_t one = bitsOf(left);
        const std::uint64_t other = bitsOf(right);
        return static_cast<std::int64_t>(sign == "&" ? one & other : sign == "|" ? one | other : one ^ other);
    }
    if (sign == "%")
        return std::fmod(left, right);
    if (sign == "/")
        return isReal ? left / right : std::trunc(left / right);
    if (isAmong(sign, "+ - *"))
        return sign == "+" ? left + right : sign == "-" ? left - right : left * right;
    if (isAmong(sign, "&& ||"))
        return sign == "&&" ? left != 0 && right != 0 : left != 0 || right != 0;
    return left < right   ? isAmong(sign, "< <= !=")
           : left > right ? isAmong(sign, "> >= !=")
                          : isAmong(sign, "<= >= ==");
}

auto linearOf(const Term &left, std::string_view sign, const Term &right) -> decltype(Term::linear)
{
    if (!left.linear || !right.linear || !isAmong(sign, "+ - *") || (sign == "*" && !left.value && !right.value))
        return std::nullopt;
    auto sum = *left.linear;
    for (std::size_t index = 0; index < sum.size(); ++index) {
        const long double one = sign == "*" && !right.value ? *left.value : sum.at(index);
        const long double other = sign == "*" && right.value ? *right.value : right.linear->at(index);
        sum.at(index) = static_cast<std::int64_t>(bitsOf(*workOut(one, sign, other, false)));
    }
    return sum;
}

Term finished(Term term, bool isLiteral)
{
    if (term.value && (isLiteral || term.text.size() > longestTerm / 10)) {
        Term number = term.isReal ? Term::real(*term.value) : Term::whole(*term.value);
        number.isDoubtful = term.isDoubtful;
        return number;
    }
    if (term.value && !term.isReal)
        term.linear = Term::whole(*term.value).linear;
    return term.text.size() > longestTerm ? Term() : term;
}

} // namespace

std::string realText(double value, bool isFloat)
{
    if (!std::isfinite(value))
        return std::isnan(value) ? "NAN" : value < 0 ? "-INFINITY" : "INFINITY";
    std::array<char, 32> digits = {};
    const auto end = isFloat ? std::to_chars(digits.begin(), digits.end(), static_cast<float>(value))
                             : std::to_chars(digits.begin(), digits.end(), value);
    const std::string text(digits.begin(), end.ptr);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") + (isFloat ? "f" : "");
}

Term Term::whole(long double number)
{
    const std::uint64_t bits = bitsOf(number);
    const auto asSigned = static_cast<std::int64_t>(bits);
    Term term{number < 0 ? std::to_string(asSigned) : std::to_string(bits), number < 0 ? prefixBinding : tightest,
              false, number < 0 ? static_cast<long double>(asSigned) : static_cast<long double>(bits)};
    term.linear.emplace().back() = asSigned;
    return term;
}

Term Term::real(long double number)
{
    return {realText(static_cast<double>(number), false), number < 0 ? prefixBinding : tightest, true,
            static_cast<double>(number)};
}

Term Term::symbol(const std::string &text, bool isReal)
{
    return {text, tightest, isReal};
}

Term Term::counter(std::size_t depth)
{
    Term term = symbol('@' + std::to_string(depth));
    term.linear.emplace().at(depth) = 1;
    return term;
}

Term Term::size(std::int64_t bytes)
{
    Term term = whole(bytes);
    term.unit = bytes;
    term.count = "1";
    return term;
}

bool Term::isLiteral() const
{
    return value && text.find(' ') == std::string::npos && text.find_first_of("0123456789") == (text[0] == '-' ? 1 : 0);
}

bool Term::isName() const
{
    return isKnown() && !isLiteral() && text.find_first_of(" (-!~") == std::string::npos;
}

std::optional<std::int64_t> Term::integer() const
{
    return value ? std::optional(static_cast<std::int64_t>(bitsOf(*value))) : std::nullopt;
}

Term Term::called(const std::string &name) const
{
    return {name, tightest, isReal, value, isDoubtful, linear};
}

Term Term::with(std::string_view placeholder, const Term &other) const
{
    if (text.find(placeholder) == std::string::npos)
        return *this;
    if (text == placeholder || !other.isKnown())
        return other;
    return finished({replaced(text, placeholder, bracketed(other, tightest)), binding, isReal}, false);
}

Term Term::castTo(const std::string &type) const
{
    static const std::map<std::string, int> widths = {{"char", 8},    {"uchar", 8}, {"short", 16},
                                                      {"ushort", 16}, {"int", 32},  {"uint", 32}};
    const bool isToReal = isAmong(type, "float double");
    if (!isKnown() || (isToReal && isReal))
        return *this;
    if (type == "bool")
        return binding == bindingOf("==") || binding == bindingOf("<") || binding < bindingOf("|")
                   ? *this
                   : combine(*this, "!=", whole(0));
    Term cast{'(' + type + ')' + bracketed(*this, prefixBinding), prefixBinding, isToReal, value, isDoubtful};
    if (value && !isToReal) {
        const int unused = widths.contains(type) ? 64 - widths.at(type) : 0;
        const std::uint64_t bits = bitsOf(*value) << unused;
        cast.value = type.front() == 'u' ? static_cast<long double>(bits >> unused)
                                         : static_cast<long double>(static_cast<std::int64_t>(bits) >> unused);
    }
    // Counters and sizes are far too small to wrap round.
    constexpr std::int64_t largeFactor = 1 << 16;
    const bool isSmall =
        linear && std::ranges::all_of(*linear, [](std::int64_t factor) { return factor >= 0 && factor < largeFactor; });
    const bool fits =
        value ? cast.value == value : !widths.contains(type) || type == "int" || (type == "uint" && isSmall);
    return !isToReal && !isReal && fits ? *this : finished(cast, isLiteral());
}

Term Term::elements(std::int64_t bytes) const
{
    if (unit != bytes || !value)
        return combine(*this, "/", whole(bytes));
    Term term = whole(*value / bytes);
    term.text = count;
    term.binding = count.find(' ') == std::string::npos ? tightest : bindingOf("+");
    return term;
}

Term combine(const Term &left, std::string_view sign, const Term &right)
{
    const int binding = bindingOf(sign);
    if (!left.isKnown() || !right.isKnown() || binding == 0)
        return {};
    const auto isNeutral = [](const Term &term, int number) {
        return term.isLiteral() && term.is(number) && !term.isReal && term.unit == 0;
    };
    if ((isAmong(sign, "+ -") && isNeutral(right, 0)) || (isAmong(sign, "* /") && isNeutral(right, 1)))
        return left;
    if ((sign == "+" && isNeutral(left, 0)) || (sign == "*" && isNeutral(left, 1)))
        return right;
    Term term{bracketed(left, binding) + ' ' + std::string(sign) + ' ' + bracketed(right, binding + 1), binding,
              (left.isReal || right.isReal) && isAmong(sign, "+ - * /")};
    term.isDoubtful = left.isDoubtful || right.isDoubtful;
    term.linear = linearOf(left, sign, right);
    if (left.value && right.value)
        term.value = workOut(*left.value, sign, *right.value, term.isReal);
    term = finished(term, left.isLiteral() && right.isLiteral());
    const auto countOf = [](const Term &part) { return part.unit == 0 ? part : part.elements(part.unit); };
    const bool keepsUnit =
        sign == "*" ? (left.unit == 0) != (right.unit == 0) : isAmong(sign, "+ -") && left.unit == right.unit;
    if (keepsUnit && term.value && left.unit + right.unit > 0) {
        term.unit = std::max(left.unit, right.unit);
        term.count = combine(countOf(left), sign, countOf(right)).text;
    }
    return term;
}

Term prefixed(std::string_view sign, const Term &operand)
{
    if (sign == "+" || !operand.isKnown())
        return operand;
    Term term{std::string(sign) + bracketed(operand, Term::tightest), prefixBinding, operand.isReal && sign == "-"};
    term.isDoubtful = operand.isDoubtful;
    if (operand.value)
        term.value = sign == "-" ? -*operand.value : sign == "~" ? -*operand.value - 1 : *operand.value == 0;
    return finished(term, operand.isLiteral());
}

Term choose(const Term &condition, const Term &then, const Term &otherwise)
{
    if (condition.value && (condition.isLiteral() || !then.value || !otherwise.value))
        return condition.is(0) ? otherwise : then;
    if (!condition.isKnown() || !then.isKnown() || !otherwise.isKnown())
        return {};
    Term term{bracketed(condition, 1) + " ? " + bracketed(then, 1) + " : " + otherwise.text, 0,
              then.isReal || otherwise.isReal};
    term.isDoubtful = condition.isDoubtful || then.isDoubtful || otherwise.isDoubtful;
    if (condition.value)
        term.value = condition.is(0) ? otherwise.value : then.value;
    return finished(term, false);
}

Term called(const std::string &function, const std::vector<Term> &arguments)
{
    using Function = double (*)(double, double);
    static const std::map<std::string, Function> functions = {
        {"abs", [](double x, double) { return std::abs(x); }},
        {"fabs", [](double x, double) { return std::abs(x); }},
        {"sin", [](double x, double) { return std::sin(x); }},
        {"cos", [](double x, double) { return std::cos(x); }},
        {"tan", [](double x, double) { return std::tan(x); }},
        {"atan", [](double x, double) { return std::atan(x); }},
        {"exp", [](double x, double) { return std::exp(x); }},
        {"log", [](double x, double) { return std::log(x); }},
        {"log2", [](double x, double) { return std::log2(x); }},
        {"sqrt", [](double x, double) { return std::sqrt(x); }},
        {"ceil", [](double x, double) { return std::ceil(x); }},
        {"floor", [](double x, double) { return std::floor(x); }},
        {"round", [](double x, double) { return std::round(x); }},
        {"tanh", [](double x, double) { return std::tanh(x); }},
        {"min", [](double x, double y) { return std::min(x, y); }},
        {"max", [](double x, double y) { return std::max(x, y); }},
        {"fmin", std::fmin},
        {"fmax", std::fmax},
        {"pow", std::pow},
        {"fmod", std::fmod},
        {"atan2", std::atan2},
        {"hypot", std::hypot}};
    const std::string name = function.ends_with('f') ? function.substr(0, function.size() - 1) : function;
    if (!functions.contains(name) || arguments.empty() || !std::ranges::all_of(arguments, &Term::isKnown))
        return {};
    std::vector<std::string> texts;
    std::ranges::transform(arguments, std::back_inserter(texts), &Term::text);
    Term term = Term::symbol(name + '(' + joined(texts) + ')',
                             !isAmong(name, "abs min max") || std::ranges::any_of(arguments, &Term::isReal));
    term.isDoubtful = std::ranges::any_of(arguments, &Term::isDoubtful);
    if (arguments.front().value && arguments.back().value)
        term.value = functions.at(name)(static_cast<double>(*arguments.front().value),
                                        static_cast<double>(*arguments.back().value));
    return finished(term, std::ranges::all_of(arguments, &Term::isLiteral));
}

} // namespace clatelier
