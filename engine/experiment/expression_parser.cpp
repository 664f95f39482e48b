// Reads expressions by precedence climbing; expression.cpp evaluates them.
#include "experiment/expression.h"

#include "experiment/expression_functions.h"
#include "experiment/expression_tree.h"
#include "findings/finding.h"
#include "findings/nearest_name.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

struct BinaryOperator
{
    QLatin1StringView spelling;
    int precedence;
    Expression::Operation operation;
    bool needsIntegers = false;
};

using enum Expression::Operation;

constexpr auto binaryOperators = std::to_array<BinaryOperator>({
    {"||"_L1, 1, Or},
    {"&&"_L1, 2, And},
    {"|"_L1, 3, BitOr, true},
    {"^"_L1, 4, BitXor, true},
    {"&"_L1, 5, BitAnd, true},
    {"=="_L1, 6, Equal},
    {"!="_L1, 6, NotEqual},
    {"<"_L1, 7, Less},
    {"<="_L1, 7, LessOrEqual},
    {">"_L1, 7, Greater},
    {">="_L1, 7, GreaterOrEqual},
    {"<<"_L1, 8, ShiftLeft, true},
    {">>"_L1, 8, ShiftRight, true},
    {"+"_L1, 9, Add},
    {"-"_L1, 9, Subtract},
    {"*"_L1, 10, Multiply},
    {"/"_L1, 10, Divide},
    {"%"_L1, 10, Remainder, true},
});

// Both bound the recursion, of the parser and of the evaluator.
constexpr qsizetype mostTokens = 4000;
constexpr int deepestExpression = 200;

QStringList expressionTokens(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(0[xX]\w+|\.?\d(?:[eE][+-]|[\w.])*|[^\W\d]\w*|<<|>>|[<>=!]=|&&|\|\||\*\*|\S)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList tokens;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        tokens.append(match.captured());
        if (tokens.size() > mostTokens)
            break;
    }
    return tokens;
}

bool isName(const QString &token)
{
    return !token.isEmpty() && (token.front().isLetter() || token.front() == u'_');
}

std::optional<Number> literalValue(const QString &token)
{
    static const QRegularExpression integer(uR"(^(0[xX][0-9a-fA-F]+|\d+)([uU]?[lL]{0,2}|[lL]{1,2}[uU])$)"_s);
    static const QRegularExpression real(uR"(^((?:\d+\.\d*|\.\d+)(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)([fF]?)$)"_s);
    if (const QRegularExpressionMatch match = integer.match(token); match.hasMatch()) {
        bool fits = false;
        const std::uint64_t value = match.captured(1).toULongLong(&fits, 0);
        if (!fits)
            return std::nullopt;
        const bool isUnsigned = value > INT64_MAX || match.captured(2).contains(u'u', Qt::CaseInsensitive);
        return isUnsigned ? Number::fromUnsigned(value) : Number::fromSigned(static_cast<std::int64_t>(value));
    }
    const QRegularExpressionMatch match = real.match(token);
    const std::optional<Number> value = Number::parse(match.captured(1));
    if (value && !match.captured(2).isEmpty())
        return Number::fromReal(static_cast<float>(value->toReal()));
    return value;
}

} // namespace

class ExpressionParser
{
public:
    ExpressionParser(Expression &expression, const Scope &scope)
        : m_expression(expression), m_scope(scope), m_tokens(expressionTokens(expression.m_text))
    {
    }

    void parse()
    {
        if (m_tokens.isEmpty())
            throw Failure(badInput("bad-expression", Text::tr("A number or an expression is missing.")));
        if (m_tokens.size() > mostTokens)
            refuse(Text::tr("It has more than %1 parts.").args(mostTokens));
        conditional();
        if (m_next < m_tokens.size())
            refuseToken();
    }

    static ExpressionTree treeOf(const QString &text, const Scope &scope)
    {
        Expression expression(text, scope);
        expression.m_nodes.clear();
        ExpressionParser parser(expression, scope);
        parser.parse();
        return {expression.m_nodes, parser.m_names};
    }

private:
    using Index = std::uint32_t;
    using Kind = Number::Kind;

    [[noreturn]] void refuse(const Text &reason, const Text &hint = {}) const
    {
        constexpr qsizetype longestQuoted = 120;
        const QString &text = m_expression.m_text;
        const QString quoted = text.size() > longestQuoted ? text.left(longestQuoted) + u'…' : text;
        throw Failure({FindingKind::BadInput, "bad-expression"_L1,
                       Text::tr("The expression `%1` cannot be read.").args(quoted), reason, hint});
    }

    [[noreturn]] void refuseToken() const
    {
        const QString token = peek();
        if (token.isEmpty())
            refuse(Text::tr("It ends too early."));
        if (token == u',') {
            refuse(Text::tr("A comma belongs only between the arguments of a function."),
                   Text::tr("Write decimals with a point, as in `0.5`."));
        }
        if (token == "**"_L1)
            refuse(Text::tr("C has no operator for powers."), Text::tr("Write `pow(a, b)`."));
        refuse(Text::tr("`%1` is not expected where it stands.").args(token));
    }

    [[nodiscard]] QString peek(qsizetype ahead = 0) const { return m_tokens.value(m_next + ahead); }

    bool accept(QChar symbol)
    {
        const bool isThere = peek() == symbol;
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    void expect(QChar symbol)
    {
        if (accept(symbol))
            return;
        if (peek().isEmpty())
            refuse(Text::tr("A `%1` is missing.").args(QString(symbol)));
        refuseToken();
    }

    Index add(const Expression::Node &node)
    {
        m_expression.m_nodes.push_back(node);
        return static_cast<Index>(m_expression.m_nodes.size() - 1);
    }

    Index addConstant(Number value) { return add({Constant, value.kind(), 0, {}, value}); }
    Index addNamed(const QString &name, Number value) { return m_names.emplace(addConstant(value), name).first->first; }
    [[nodiscard]] Kind kindAt(Index index) const { return m_expression.m_nodes[index].kind; }

    void requireInteger(Kind kind, const QString &symbol) const
    {
        if (kind != Kind::Real)
            return;
        refuse(Text::tr("`%1` needs whole numbers.").args(symbol),
               symbol == u'^' ? Text::tr("As in C, `^` is exclusive or. For a power, write `pow(a, b)`.")
                              : Text::tr("Cast with `(long)`; for the remainder of reals, use `fmod(a, b)`."));
    }

    Index conditional()
    {
        const Index condition = binary(1);
        if (!accept(u'?'))
            return condition;
        const Index whenTrue = conditional();
        expect(u':');
        const Index whenFalse = conditional();
        return add({Choose, std::max(kindAt(whenTrue), kindAt(whenFalse)), 0, {condition, whenTrue, whenFalse}});
    }

    Index binary(int lowestPrecedence)
    {
        Index left = unary();
        for (;;) {
            const auto *const found = std::ranges::find_if(
                binaryOperators, [this](const BinaryOperator &candidate) { return peek() == candidate.spelling; });
            if (found == binaryOperators.end() || found->precedence < lowestPrecedence)
                return left;
            ++m_next;
            const Index right = binary(found->precedence + 1);
            Kind kind = std::max(kindAt(left), kindAt(right));
            if (found->needsIntegers)
                requireInteger(kind, found->spelling);
            if (found->operation == ShiftLeft || found->operation == ShiftRight)
                kind = kindAt(left);
            else if (!found->needsIntegers && found->operation < Add)
                kind = Kind::Signed;
            left = add({found->operation, kind, 0, {left, right}});
        }
    }

    Index unary()
    {
        if (++m_depth > deepestExpression)
            refuse(Text::tr("It is nested more than %1 levels deep.").args(deepestExpression));
        const Index result = prefixed();
        --m_depth;
        return result;
    }

    Index prefixed()
    {
        if (accept(u'+'))
            return unary();
        if (accept(u'!'))
            return add({Not, Kind::Signed, 0, {unary()}});
        if (accept(u'~')) {
            const Index operand = unary();
            requireInteger(kindAt(operand), u"~"_s);
            return add({Complement, kindAt(operand), 0, {operand}});
        }
        if (accept(u'-')) {
            // The digits of the smallest long are, alone, too large for one.
            if (peek() == "9223372036854775808"_L1) {
                ++m_next;
                return addConstant(Number::fromSigned(INT64_MIN));
            }
            const Index operand = unary();
            return add({Negate, kindAt(operand), 0, {operand}});
        }
        if (const auto scalar = scalarNamed(peek(1)); scalar && peek() == u'(' && peek(2) == u')') {
            m_next += 3;
            const std::array<std::byte, sizeof(double)> zero = {};
            return add({Cast, loadNumber(*scalar, zero.data()).kind(), static_cast<Index>(*scalar), {unary()}});
        }
        return primary();
    }

    Index primary()
    {
        if (accept(u'(')) {
            const Index inner = conditional();
            expect(u')');
            return inner;
        }
        const QString token = peek();
        if (isName(token)) {
            ++m_next;
            if (accept(u'('))
                return call(token);
            return m_scope.arrays.contains(token) && accept(u'[') ? element(token) : variable(token);
        }
        if (token.isEmpty() || (!token.front().isDigit() && (token.front() != u'.' || token.size() == 1)))
            refuseToken();
        const std::optional<Number> value = literalValue(token);
        if (!value)
            refuse(Text::tr("`%1` is not a number, or not one that 64 bits can hold.").args(token));
        ++m_next;
        return addConstant(*value);
    }

    Index element(const QString &name)
    {
        const Index index = conditional();
        requireInteger(kindAt(index), u"[]"_s);
        expect(u']');
        const auto &array = m_expression.m_arrays.emplace_back(m_scope.arrays.at(name));
        return add({Element, array(0).kind(), static_cast<Index>(m_expression.m_arrays.size() - 1), {index}});
    }

    Index variable(const QString &name)
    {
        static const QStringList variables = {u"i"_s, u"x"_s, u"y"_s, u"z"_s, u"step"_s};
        if (const auto param = m_scope.params.find(name); param != m_scope.params.end())
            return addNamed(name, param->second);
        QStringList known = m_scope.hasCell ? variables.first(4) : QStringList();
        if (m_scope.hasStep)
            known.append(variables.last());
        if (known.contains(name))
            return add({Expression::Operation::Variable, Kind::Signed, static_cast<Index>(variables.indexOf(name))});
        if (const auto constant = expressionConstants().find(name); constant != expressionConstants().end())
            return addNamed(name, constant->second);
        for (const auto &[param, value] : m_scope.params)
            known.append(param);
        refuse(Text::tr("`%1` is not known here.").args(name),
               known.isEmpty() ? Text::tr("Add a param of that name.") : suggestName(name, known));
    }

    Index call(const QString &name)
    {
        std::vector<Index> arguments;
        while (!accept(u')')) {
            if (!arguments.empty())
                expect(peek().isEmpty() ? u')' : u',');
            arguments.push_back(conditional());
        }
        const auto requireArity = [&](std::size_t arity) {
            if (arguments.size() != arity)
                refuse(Text::tr("`%1` takes %n argument(s).", nullptr, static_cast<std::int64_t>(arity)).args(name));
        };
        if (name == "random"_L1) {
            requireArity(0);
            return add({Random, Kind::Real, 0, {}, Number::fromUnsigned(scramble(m_scope.seed + m_randomCalls++))});
        }
        QStringList known{u"random"_s};
        for (const ExpressionFunction &function : expressionFunctions()) {
            if (function.name != name) {
                known.append(function.name);
                continue;
            }
            requireArity(function.arity);
            Expression::Node node{Function, function.keepsIntegers ? Kind::Signed : Kind::Real,
                                  static_cast<Index>(&function - expressionFunctions().data())};
            for (std::size_t index = 0; index < arguments.size(); ++index) {
                node.operands.at(index) = arguments[index];
                node.kind = std::max(node.kind, kindAt(arguments[index]));
            }
            return add(node);
        }
        refuse(Text::tr("There is no function `%1`.").args(name), suggestName(name, known));
    }

    Expression &m_expression;
    const Scope &m_scope;
    QStringList m_tokens;
    std::map<Index, QString> m_names;
    qsizetype m_next = 0;
    int m_depth = 0;
    std::uint64_t m_randomCalls = 0;
};

Expression::Expression(const QString &text, const Scope &scope) : m_text(text.trimmed())
{
    ExpressionParser(*this, scope).parse();
}

ExpressionTree treeOf(const QString &text, const Scope &scope)
{
    return ExpressionParser::treeOf(text, scope);
}

QStringList namesIn(const QString &text)
{
    QStringList names = expressionTokens(text);
    names.removeIf([](const QString &token) { return !isName(token); });
    return names;
}

} // namespace clatelier
