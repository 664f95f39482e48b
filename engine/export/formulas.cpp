#include "export/formulas.h"

#include "experiment/element_recipe.h"
#include "experiment/expression_functions.h"

#include <cfenv>
#include <cmath>

namespace clatelier {

namespace {

using Level = Formula::Level;
using Operation = Expression::Operation;

/// Ends a translation that would not be exact.
struct Inexact
{
};

void requireExact(bool isExact)
{
    if (!isExact)
        throw Inexact();
}

double magnitudeOf(const Formula &formula)
{
    return std::max(std::abs(formula.least), std::abs(formula.most));
}

void spanCorners(Formula &result, const Formula &left, const Formula &right, const auto &operation)
{
    const std::array corners = {operation(left.least, right.least), operation(left.least, right.most),
                                operation(left.most, right.least), operation(left.most, right.most)};
    if (std::ranges::none_of(corners, [](double corner) { return std::isnan(corner); })) {
        result.least = std::ranges::min(corners);
        result.most = std::ranges::max(corners);
    }
}

Formula madeOf(const QString &text, Level level, bool isReal, const std::vector<Formula> &parts)
{
    Formula formula{text, level, isReal};
    for (const Formula &part : parts) {
        formula.uses += part.uses;
        // NumPy adds truths as `or` does.
        formula.suitsArrays = formula.suitsArrays && part.suitsArrays && !part.isTruth;
    }
    return formula;
}

Formula truthMadeOf(const QString &text, Level level, const std::vector<Formula> &parts)
{
    Formula formula = madeOf(text, level, false, parts);
    formula.least = 0;
    formula.most = 1;
    formula.isTruth = formula.isNarrow = true;
    return formula;
}

/// Python stops at a division by zero, an overflow or an argument outside a function's domain, where C goes on.
bool raisesInPython(const Expression &expression, const FormulaSite &site)
{
    std::feclearexcept(FE_ALL_EXCEPT);
    std::atomic raises = false;
    const auto visit = [&](Cell cell) {
        cell.lane = site.lane;
        std::ignore = expression.evaluate(cell);
        if (std::fetestexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW) != 0)
            raises = true;
    };
    if (!site.shape.empty() && !expression.isConstant()) {
        forEachCell(site.shape, {}, visit);
    } else {
        for (std::uint64_t step = 0; step < std::max<std::uint64_t>(1, site.steps); ++step)
            visit(Cell::atStep(step));
    }
    return raises;
}

} // namespace

/// All integers become signed ones of 64 bits. The range of each part shows whether that changes anything.
class Formulas::Translation
{
public:
    Translation(Formulas &formulas, ExpressionTree tree, const FormulaSite &site)
        : m_formulas(formulas),
          m_tree(std::move(tree)),
          m_site(site),
          m_isPython(formulas.m_language == ProgramLanguage::Python)
    {
    }

    Formula whole() { return at(static_cast<std::uint32_t>(m_tree.nodes.size() - 1), true); }
    [[nodiscard]] bool mayRaise() const { return m_isPython && m_mayRaise; }

private:
    using Node = Expression::Node;

    /// Only a number that `isResult`, and so takes no part in arithmetic, may be huge or not finite.
    Formula at(std::uint32_t index, bool isResult = false)
    {
        const Node &node = m_tree.nodes[index];
        if (node.operation == Operation::Constant) {
            const Number value = node.constant;
            requireExact(isResult ||
                         (value.isReal() ? std::isfinite(value.toReal()) : std::abs(value.toReal()) < 0x1p62));
            const auto name = m_tree.names.find(index);
            return name == m_tree.names.end() ? m_formulas.literal(value) : m_formulas.named(name->second, value);
        }
        const Formula formula = operationAt(node, isResult);
        if (node.kind == Number::Kind::Unsigned)
            requireExact(formula.least >= 0 && formula.most < 0x1p62);
        return formula;
    }

    Formula operationAt(const Node &node, bool isResult)
    {
        const auto operand = [&](std::size_t which) { return at(node.operands.at(which)); };
        switch (node.operation) {
        case Operation::Variable:
            return variable(node.which);
        case Operation::Random:
            return randomNumber(node.constant.bits());
        case Operation::Function:
            return call(node);
        case Operation::Cast:
            return castTo(static_cast<Scalar>(node.which), operand(0));
        case Operation::Negate:
        case Operation::Complement:
            return prefixed(node.operation == Operation::Negate,
                            at(node.operands[0], isResult && node.kind == Number::Kind::Real));
        case Operation::Not:
            return comparison(u"=="_s, operand(0), m_formulas.literal({}));
        case Operation::Choose:
            return choice(node, isResult);
        case Operation::Or:
        case Operation::And:
            return logic(node.operation == Operation::And, truthOf(operand(0)), truthOf(operand(1)));
        default:
            break;
        }
        const Formula left = operand(0);
        const Formula right = operand(1);
        requireSameSign(node, 2, {left, right});
        static const QStringList symbols = u"| ^ & == != < <= > >= << >> + - * / %"_s.split(u' ');
        const QString &symbol = symbols.at(static_cast<int>(node.operation) - static_cast<int>(Operation::BitOr));
        if (node.operation >= Operation::Add)
            return arithmetic(symbol, left, right);
        const bool compares = node.operation >= Operation::Equal && node.operation <= Operation::GreaterOrEqual;
        return compares ? comparison(symbol, left, right) : bitwise(symbol, left, right);
    }

    /// Beside an unsigned number, a negative one would wrap round.
    void requireSameSign(const Node &node, std::size_t count, const std::vector<Formula> &operands) const
    {
        Number::Kind kind = Number::Kind::Signed;
        for (std::size_t which = 0; which < count; ++which)
            kind = std::max(kind, m_tree.nodes[node.operands.at(which)].kind);
        for (const Formula &operand : operands)
            requireExact(kind != Number::Kind::Unsigned || operand.least >= 0);
    }

    [[nodiscard]] Formula variable(std::uint32_t which) const
    {
        static const QStringList names = u"i x y z step"_s.split(u' ');
        const Shape &shape = m_site.shape;
        if (which == 1 && shape.size() == 1)
            which = 0;
        if (which != 4 && which > shape.size())
            return m_formulas.literal({});
        const std::uint64_t count = which == 4 ? m_site.steps : which == 0 ? productOf(shape) : shape[which - 1];
        if (which == 4 && !m_site.repeats)
            return m_formulas.literal({});
        return {names[which], Level::Atom, false, 0, static_cast<double>(count - 1), {names[which]}};
    }

    [[nodiscard]] Formula randomNumber(std::uint64_t seed) const
    {
        const Formula index =
            !m_site.shape.empty() ? variable(0) : (m_site.steps > 0 ? variable(4) : m_formulas.literal({}));
        const QString key =
            u"0x%1%2"_s.arg(scramble(seed + m_site.lane), 16, 16, QChar(u'0')).arg(m_isPython ? ""_L1 : "u"_L1);
        return {u"random_number(%1, %2)"_s.arg(key, index.text), Level::Atom, true, 0, 1 - 0x1p-24, index.uses};
    }

    [[nodiscard]] Formula converted(Formula formula, const QString &type, const QString &pythonType) const
    {
        formula.text = m_isPython ? pythonType + u'(' + formula.text + u')' : m_formulas.cast(formula, type);
        formula.level = m_formulas.m_language == ProgramLanguage::C ? Level::Prefix : Level::Atom;
        formula.isTruth = formula.isNarrow = formula.suitsArrays = false;
        formula.literal.reset();
        return formula;
    }

    [[nodiscard]] Formula realOf(const Formula &formula) const
    {
        if (formula.isReal)
            return formula;
        if (formula.literal)
            return m_formulas.literal(Number::fromReal(formula.literal->toReal()));
        Formula real = converted(formula, u"double"_s, u"float"_s);
        real.isReal = true;
        return real;
    }

    [[nodiscard]] Formula wideOf(const Formula &formula) const
    {
        return formula.isNarrow && !m_isPython ? converted(formula, u"int64_t"_s, {}) : formula;
    }

    [[nodiscard]] Formula truthOf(const Formula &formula) const
    {
        return formula.isTruth ? formula : comparison(u"!="_s, formula, m_formulas.literal({}));
    }

    Formula castTo(Scalar scalar, Formula value)
    {
        requireExact(scalar != Scalar::Half);
        if (scalar == Scalar::Double)
            return realOf(value);
        if (scalar == Scalar::Float) {
            m_mayRaise = true;
            Formula rounded = realOf(value);
            rounded = converted(converted(rounded, u"float"_s, u"np.float32"_s), u"double"_s, u"float"_s);
            rounded.least = static_cast<float>(rounded.least);
            rounded.most = static_cast<float>(rounded.most);
            return rounded;
        }
        if (value.isReal) {
            requireExact(magnitudeOf(value) < 0x1p62);
            value = converted(value, u"int64_t"_s, u"int"_s);
            value.isReal = false;
            value.least = std::trunc(value.least);
            value.most = std::trunc(value.most);
        }
        const auto largest = static_cast<double>(largestOf(scalar));
        if (scalar == Scalar::Long || (value.most <= largest && value.least >= (isSigned(scalar) ? -largest - 1 : 0)))
            return value;
        requireExact(!isSigned(scalar) && scalar != Scalar::ULong);
        return bitwise(u"&"_s, value, m_formulas.literal(Number::fromUnsigned(largestOf(scalar))));
    }

    [[nodiscard]] Formula prefixed(bool negates, const Formula &value) const
    {
        requireExact(negates || !value.isTruth);
        Formula result =
            madeOf((negates ? u'-' : u'~') + value.within(Level::Atom), Level::Prefix, value.isReal, {value});
        result.least = -value.most - (negates ? 0 : 1);
        result.most = -value.least - (negates ? 0 : 1);
        result.isNarrow = value.isNarrow;
        if (negates && value.literal && value.least > 0)
            return m_formulas.literal(value.isReal ? Number::fromReal(-value.most)
                                                   : Number::fromSigned(-value.literal->toSigned()));
        return result;
    }

    Formula choice(const Node &node, bool isResult)
    {
        const Formula condition = truthOf(at(node.operands[0]));
        const bool isReal = node.kind == Number::Kind::Real;
        const auto branch = [&](std::size_t which) {
            const Formula value = at(node.operands.at(which), isResult && isReal);
            return isReal ? realOf(value) : value;
        };
        const Formula yes = branch(1);
        const Formula no = branch(2);
        const QString pattern = m_isPython ? u"%2 if %1 else %3"_s : u"%1 ? %2 : %3"_s;
        Formula result =
            madeOf(pattern.arg(condition.within(Level::Logic), yes.within(Level::Sum), no.within(Level::Sum)),
                   Level::Choice, isReal, {condition, yes, no});
        result.least = std::min(yes.least, no.least);
        result.most = std::max(yes.most, no.most);
        result.isNarrow = yes.isNarrow && no.isNarrow;
        return result;
    }

    [[nodiscard]] Formula logic(bool isAnd, const Formula &left, const Formula &right) const
    {
        const QString symbol = m_isPython ? (isAnd ? u"and"_s : u"or"_s) : (isAnd ? u"&&"_s : u"||"_s);
        return truthMadeOf(u"%1 %2 %3"_s.arg(left.within(Level::Comparison), symbol, right.within(Level::Comparison)),
                           Level::Logic, {left, right});
    }

    static Formula comparison(const QString &symbol, const Formula &left, const Formula &right)
    {
        const auto isSafe = [](const Formula &side, const Formula &other) {
            // Python compares an integer with a real exactly, where C rounds it first.
            return (side.isReal || !other.isReal || magnitudeOf(side) <= 0x1p53) &&
                   // Compilers warn of comparisons that can go only one way.
                   (!side.isTruth || !other.literal || (other.text == u'0' && side.level != Level::Atom)) &&
                   (side.level != Level::Bits || !other.literal || other.text == u'0');
        };
        const bool isOfEquality = symbol == "=="_L1 || symbol == "!="_L1;
        requireExact(isSafe(left, right) && isSafe(right, left) && left.text != right.text &&
                     (isOfEquality || (!left.isTruth && !right.isTruth)));
        return truthMadeOf(u"%1 %2 %3"_s.arg(left.within(Level::Sum), symbol, right.within(Level::Sum)),
                           Level::Comparison, {left, right});
    }

    [[nodiscard]] Formula bitwise(const QString &symbol, const Formula &narrowLeft, const Formula &right) const
    {
        const bool shifts = symbol.size() == 2;
        const Formula left = shifts ? wideOf(narrowLeft) : narrowLeft;
        requireExact(!left.isTruth && !right.isTruth);
        Formula result = madeOf(u"%1 %2 %3"_s.arg(left.within(Level::Prefix), symbol, right.within(Level::Prefix)),
                                Level::Bits, false, {left, right});
        result.isNarrow = left.isNarrow && right.isNarrow;
        if (shifts) {
            const int direction = symbol == "<<"_L1 ? 1 : -1;
            requireExact(right.least >= 0 && right.most < 64 && (direction < 0 || left.least >= 0));
            spanCorners(result, left, right, [direction](double value, double by) {
                return std::floor(std::ldexp(value, direction * static_cast<int>(by)));
            });
            requireExact(direction < 0 || result.most < 0x1p62);
        } else if (symbol == u'&' && (left.least >= 0 || right.least >= 0)) {
            result.least = 0;
            result.most = std::min(left.least >= 0 ? left.most : right.most, right.least >= 0 ? right.most : left.most);
        } else {
            result.most = 2 * std::max({magnitudeOf(left), magnitudeOf(right), 1.0});
            result.least = left.least >= 0 && right.least >= 0 ? 0 : -result.most;
        }
        return result;
    }

    Formula arithmetic(const QString &symbol, Formula left, const Formula &right)
    {
        const bool isReal = left.isReal || right.isReal;
        const bool divides = symbol == u'/' || symbol == u'%';
        const Level level = divides || symbol == u'*' ? Level::Product : Level::Sum;
        Formula result = madeOf({}, level, isReal, {left, right});
        requireExact(!divides || magnitudeOf(right) != 0);
        m_mayRaise = m_mayRaise || (divides && isReal);
        if (symbol == u'+') {
            spanCorners(result, left, right, std::plus());
        } else if (symbol == u'-') {
            spanCorners(result, left, right, std::minus());
        } else if (symbol == u'*') {
            spanCorners(result, left, right, std::multiplies());
        } else if (!isReal) {
            result.most = symbol == u'/' ? magnitudeOf(left) : magnitudeOf(right) - 1;
            result.least = left.least >= 0 && right.least >= 0 ? 0 : -result.most;
        } else if (right.least > 0 || right.most < 0) {
            spanCorners(result, left, right, std::divides());
        }
        result.isNarrow = left.isNarrow && right.isNarrow && magnitudeOf(result) <= INT32_MAX;
        if (right.isNarrow && !result.isNarrow)
            left = wideOf(left);
        const bool floors = m_isPython && divides && !isReal;
        if (floors && (left.least < 0 || right.least < 0)) {
            result.text = u"%1(%2, %3)"_s.arg(symbol == u'/' ? "quotient"_L1 : "remainder"_L1, left.text, right.text);
            result.level = Level::Atom;
            result.suitsArrays = false;
        } else {
            result.text = u"%1 %2 %3"_s.arg(left.within(level), floors && symbol == u'/' ? u"//"_s : symbol,
                                            right.within(level == Level::Sum ? Level::Product : Level::Prefix));
        }
        return result;
    }

    [[nodiscard]] QString spellingOf(const QString &name, bool isReal) const
    {
        if (name == "round_up"_L1) {
            requireExact(!isReal);
            return name;
        }
        const bool orders = name == "min"_L1 || name == "max"_L1;
        if (m_isPython) {
            // Python rounds halves to even, its own hypot() differs from C's, and the others came late.
            requireExact(name != "round"_L1 && name != "cbrt"_L1 && name != "exp2"_L1);
            if (u"floor ceil trunc rint hypot fmin fmax"_s.split(u' ').contains(name))
                return "np."_L1 + name;
            return orders || name.endsWith("abs"_L1) ? name.right(3) : "math."_L1 + name;
        }
        if (m_formulas.m_language == ProgramLanguage::Cpp)
            return "std::"_L1 + name + (orders ? (isReal ? "<double>"_L1 : "<int64_t>"_L1) : ""_L1);
        if (name == "abs"_L1)
            return isReal ? u"fabs"_s : u"llabs"_s;
        return orders ? name.toUpper() : name;
    }

    [[nodiscard]] Formula called(const QString &name, bool isReal, const std::vector<Formula> &arguments) const
    {
        QStringList texts;
        for (const Formula &argument : arguments)
            texts.append(argument.text);
        Formula result =
            madeOf(spellingOf(name, isReal) + u'(' + texts.join(", "_L1) + u')', Level::Atom, isReal, arguments);
        const Formula &first = arguments.front();
        const Formula &last = arguments.back();
        if (name == "min"_L1) {
            spanCorners(result, first, last, [](double one, double other) { return std::min(one, other); });
        } else if (name == "max"_L1) {
            spanCorners(result, first, last, [](double one, double other) { return std::max(one, other); });
        } else if (name == "round_up"_L1) {
            result.least = 0;
            result.most = first.most + last.most;
        } else if (name.endsWith("abs"_L1) || name == "sqrt"_L1) {
            result.least = 0;
            result.most = std::max(1.0, magnitudeOf(first));
        } else if (name == "sin"_L1 || name == "cos"_L1 || name == "tanh"_L1) {
            result.least = -1;
            result.most = 1;
        } else if (u"floor ceil round trunc rint"_s.split(u' ').contains(name)) {
            result.least = std::floor(first.least);
            result.most = std::ceil(first.most);
        }
        result.isNarrow = !isReal && (name != "round_up"_L1) && first.isNarrow && last.isNarrow;
        result.suitsArrays = result.suitsArrays && (name == "round_up"_L1 || name.endsWith("abs"_L1));
        return result;
    }

    Formula call(const Node &node)
    {
        const ExpressionFunction &function = expressionFunctions()[node.which];
        const bool isReal = node.kind == Number::Kind::Real;
        std::vector<Formula> arguments;
        for (std::size_t which = 0; which < function.arity; ++which) {
            const Formula argument = at(node.operands.at(which));
            requireExact(!argument.isTruth);
            // These would keep an integer one, or NumPy would.
            const bool mustBeReal = (isReal && function.keepsIntegers) || function.name == "fabs"_L1 ||
                                    function.name == "fmin"_L1 || function.name == "fmax"_L1;
            arguments.push_back(mustBeReal ? realOf(argument) : argument);
        }
        requireSameSign(node, function.arity, arguments);
        m_mayRaise = m_mayRaise || !function.keepsIntegers;
        if (function.name == "clamp"_L1)
            return called(u"min"_s, isReal, {called(u"max"_s, isReal, {arguments[0], arguments[1]}), arguments[2]});
        return called(function.name, isReal, arguments);
    }

    Formulas &m_formulas;
    ExpressionTree m_tree;
    const FormulaSite &m_site;
    bool m_isPython;
    bool m_mayRaise = false;
};

QString Formula::within(Level loosest) const
{
    return level > loosest ? u'(' + text + u')' : text;
}

Formulas::Formulas(const Evaluator &evaluator, ProgramLanguage language, Identifiers &identifiers)
    : m_evaluator(evaluator), m_language(language), m_identifiers(identifiers)
{
    const QStringList names = evaluator.experiment().paramNames();
    for (const QString &name : names)
        m_identifierOf[name] = identifiers.take(name);
    for (const QString &name : names)
        named(name, evaluator.params().at(name));
}

std::optional<Formula> Formulas::translate(const Value &value, const FormulaSite &site)
{
    // Python's parser has limits, and nobody would read more.
    constexpr std::size_t mostNodes = 150;
    Scope scope = m_evaluator.scope(site.stream);
    scope.hasCell = !site.shape.empty();
    scope.hasStep = site.steps > 0;
    ExpressionTree tree = treeOf(value.toText(), scope);
    if (tree.nodes.size() > mostNodes)
        return std::nullopt;
    try {
        Translation translation(*this, std::move(tree), site);
        const Formula formula = translation.whole();
        requireExact(!translation.mayRaise() || !raisesInPython(Expression(value.toText(), scope), site));
        return formula;
    } catch (const Inexact &) {
        return std::nullopt;
    }
}

Formula Formulas::size(const Value &value)
{
    const Number whole = m_evaluator.number(value).toWhole().value_or(Number());
    Formula formula = translate(value, {value.key}).value_or(literal(whole));
    if (formula.literal)
        return literal(whole);
    if (formula.isReal || formula.isTruth) {
        formula.text =
            m_language == ProgramLanguage::Python ? u"int(%1)"_s.arg(formula.text) : cast(formula, u"int64_t"_s);
        formula.level = Level::Prefix;
    }
    return use(formula);
}

Formula Formulas::literal(Number number) const
{
    const QString text = numberLiteral(number, m_language);
    const double value = number.toReal();
    return {.text = text,
            .level = text.startsWith(u'-') ? Level::Prefix : Level::Atom,
            .isReal = number.isReal(),
            .least = value,
            .most = value,
            .isNarrow = !number.isReal() && std::abs(value) <= INT32_MAX,
            .literal = number};
}

Formula Formulas::named(const QString &name, Number value)
{
    const Value *param = m_evaluator.experiment().params.find(name);
    if (param == nullptr && !std::isfinite(value.toReal()))
        return literal(value);
    if (!m_identifierOf.contains(name))
        m_identifierOf[name] = m_identifiers.take(name == "M_E"_L1 ? u"e"_s : u"pi"_s);
    const QString identifier = m_identifierOf[name];
    if (std::ranges::count(m_constants, identifier, &NamedConstant::identifier) == 0) {
        std::optional<Formula> formula = param == nullptr ? std::nullopt : translate(*param, {name});
        // In Python it would stay a `bool`.
        if (formula && formula->isTruth && m_language == ProgramLanguage::Python)
            formula->text = u"int(%1)"_s.arg(formula->text);
        m_constants.push_back({identifier, formula.value_or(literal(value))});
    }
    return {identifier, Level::Atom, value.isReal(), value.toReal(), value.toReal(), {identifier}};
}

QString Formulas::cast(const Formula &formula, const QString &type) const
{
    return m_language == ProgramLanguage::C ? u'(' + type + u')' + formula.within(Level::Prefix)
                                            : u"static_cast<%1>(%2)"_s.arg(type, formula.text);
}

Formula Formulas::use(const Formula &formula)
{
    m_used += formula.uses;
    return formula;
}

std::vector<NamedConstant> Formulas::constants() const
{
    QSet<QString> needed = m_used;
    std::vector<NamedConstant> constants;
    for (auto constant = m_constants.rbegin(); constant != m_constants.rend(); ++constant) {
        if (needed.contains(constant->identifier)) {
            needed += constant->value.uses;
            constants.insert(constants.begin(), *constant);
        }
    }
    return constants;
}

} // namespace clatelier
