// The expressions of an experiment, which read as C does.
#pragma once

#include "experiment/number.h"

#include <array>
#include <functional>
#include <map>
#include <vector>

namespace clatelier {

using Params = std::map<QString, Number>;

/// The names that an expression may use.
struct Scope
{
    Params params;
    /// Allows i, x, y and z.
    bool hasCell = false;
    /// Allows step.
    bool hasStep = false;
    /// Allows name[index].
    std::map<QString, std::function<Number(std::int64_t index)>> arrays;
    std::uint64_t seed = 0;
};

/// Where an expression is evaluated.
struct Cell
{
    /// i, x, y, z and step.
    std::array<std::int64_t, 5> variables = {};
    /// Gives each lane of an element random numbers of its own.
    std::uint64_t lane = 0;

    static Cell atStep(std::uint64_t step) { return {{0, 0, 0, 0, static_cast<std::int64_t>(step)}}; }
};

/// Immutable, so threads may share it. random() depends on the seed and the cell alone, never on the order of calls.
class Expression
{
public:
    enum class Operation : std::uint8_t {
        Constant,
        Variable,
        Random,
        Element,
        Function,
        Cast,
        Negate,
        Not,
        Complement,
        Choose,
        Or,
        And,
        BitOr,
        BitXor,
        BitAnd,
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        ShiftLeft,
        ShiftRight,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
    };

    struct Node
    {
        Operation operation = Operation::Constant;
        /// Known from the text, as in C: `1 ? 1 : 0.5` is a real.
        Number::Kind kind = Number::Kind::Signed;
        /// The variable, array, function or scalar type.
        std::uint32_t which = 0;
        std::array<std::uint32_t, 3> operands = {};
        Number constant;
    };

    /// Throws a Failure that says what is wrong with the text.
    Expression(const QString &text, const Scope &scope);

    /// Throws a Failure on a division by zero or an overflow.
    [[nodiscard]] Number evaluate(const Cell &cell = {}) const { return evaluate(m_nodes.back(), cell); }
    [[nodiscard]] bool isConstant() const;
    /// Equal for two expressions only if they give the same values.
    [[nodiscard]] QByteArray fingerprint() const;

private:
    friend class ExpressionParser;

    [[nodiscard]] Number evaluate(const Node &node, const Cell &cell) const;

    QString m_text;
    std::vector<Node> m_nodes;
    std::vector<std::function<Number(std::int64_t)>> m_arrays;
};

/// The names in `text`, whether or not it is a valid expression.
QStringList namesIn(const QString &text);

/// Scatters the bits of `value` (the finaliser of SplitMix64).
std::uint64_t scramble(std::uint64_t value);

} // namespace clatelier
