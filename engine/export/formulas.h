// Puts the expressions of an experiment into C, C++ or Python, where the code is sure to give the very same numbers.
#pragma once

#include "experiment/expression_tree.h"
#include "experiment/params.h"
#include "export/spelling.h"

namespace clatelier {

struct Formula
{
    /// How tightly its outermost operator binds.
    enum class Level : std::uint8_t { Atom, Prefix, Product, Sum, Bits, Comparison, Logic, Choice };

    QString text;
    Level level = Level::Atom;
    bool isReal = false;
    /// Its values lie between these.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    /// The identifiers in it.
    QSet<QString> uses;
    /// It is 0 or 1, and Python takes it for a `bool`.
    bool isTruth = false;
    /// C takes it for an `int`, of 32 bits.
    bool isNarrow = false;
    /// NumPy gives the same numbers when `i`, `x`, `y` and `z` are arrays.
    bool suitsArrays = true;
    std::optional<Number> literal;

    /// In parentheses if it binds less tightly than `loosest`.
    [[nodiscard]] QString within(Level loosest) const;
};

/// What an expression is worked out for.
struct FormulaSite
{
    /// That of its random numbers.
    QString stream;
    /// Of the buffer that it fills; else empty.
    Shape shape;
    /// Of the launch whose argument it is; else 0.
    std::uint64_t steps = 0;
    /// That launch stands in a loop.
    bool repeats = false;
    std::uint64_t lane = 0;
};

/// A param, or a constant such as pi.
struct NamedConstant
{
    QString identifier;
    Formula value;
};

class Formulas
{
public:
    /// Gives the params their identifiers. Keeps the references.
    Formulas(const Evaluator &evaluator, ProgramLanguage language, Identifiers &identifiers);

    /// Nothing where the code might give other numbers, fail, or draw a compiler's warning.
    std::optional<Formula> translate(const Value &value, const FormulaSite &site);
    /// A size, which is a plain number where it cannot be translated.
    Formula size(const Value &value);
    [[nodiscard]] Formula literal(Number number) const;
    /// Of a param or a constant.
    Formula named(const QString &name, Number value);

    /// The formula's text, as a value of the C type `type`.
    [[nodiscard]] QString cast(const Formula &formula, const QString &type) const;
    /// Makes the constants in it part of constants().
    Formula use(const Formula &formula);
    /// Each after those that it depends on.
    [[nodiscard]] std::vector<NamedConstant> constants() const;

private:
    class Translation;

    const Evaluator &m_evaluator;
    ProgramLanguage m_language;
    Identifiers &m_identifiers;
    std::map<QString, QString> m_identifierOf;
    std::vector<NamedConstant> m_constants;
    QSet<QString> m_used;
};

} // namespace clatelier
