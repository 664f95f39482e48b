// A host program's source as statements of tokens: enough to tell what a line does with a variable, in C, C++ and
// Python alike, and whether or not it compiles.
#pragma once

#include "host/observation.h"

#include <QStringList>

#include <span>

namespace clatelier {

struct ProgramToken
{
    enum class Kind : std::uint8_t { Word, Number, String, Sign };

    Kind kind = Kind::Sign;
    /// As written: a string has its quotes.
    QString text;
    int line = 0;
    int column = 0;

    bool operator==(QLatin1StringView other) const { return text == other; }
};

using ProgramTokens = std::span<const ProgramToken>;

/// A statement, a preprocessor line, or the head of a block such as `if (…)` or `def f():`.
struct Statement
{
    /// Never empty.
    std::vector<ProgramToken> tokens;
    /// The head of the block that holds it.
    int parent = noIndex;

    [[nodiscard]] bool startsWith(std::initializer_list<const char *> words) const;
    /// Where `word` stands as a name of its own, not as a member of something else.
    [[nodiscard]] std::vector<std::size_t> mentionsOf(const QString &word) const;
    /// The `x` of `x = …`, `T x = …` or `x |= …`; empty if it assigns nothing.
    [[nodiscard]] QString assigned() const;
    /// The token at `index`, or nothing outside the statement.
    [[nodiscard]] QString textAt(std::size_t index) const;
    /// What follows the token at `index`, up to a comma or a bracket that closes.
    [[nodiscard]] ProgramTokens expressionAfter(std::size_t index) const;
    /// The arguments between the bracket at `opening` and its partner.
    [[nodiscard]] std::vector<ProgramTokens> argumentsAt(std::size_t opening) const;
    /// Those of the call of `name`, or of the variable that is declared with that type.
    [[nodiscard]] std::vector<ProgramTokens> argumentsOf(const QString &name) const;
};

class ProgramText
{
public:
    ProgramText(const QString &text, bool isPython);

    [[nodiscard]] const std::vector<Statement> &statements() const { return m_statements; }
    [[nodiscard]] const Statement &operator[](int index) const { return m_statements[static_cast<std::size_t>(index)]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_statements.size()); }

    // These take and give the indices of statements, or noIndex.
    [[nodiscard]] int statementAt(const Place &place) const;
    [[nodiscard]] int functionOf(int statement) const;
    [[nodiscard]] int loopOf(int statement) const;
    /// Everything is inside noIndex.
    [[nodiscard]] bool isInside(int statement, int head) const;
    /// The first statement after the block of `head`.
    [[nodiscard]] int endOf(int head) const;

private:
    std::vector<Statement> m_statements;
};

} // namespace clatelier
