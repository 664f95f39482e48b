// A source as written, token by token, and as the parser sees it once its macros are expanded.
#pragma once

#include "protocol/source_messages.h"

#include <clang-c/Index.h>

#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace clatelier {

struct Token
{
    std::string_view text;
    int begin = 0;
    int end = 0;
    bool isWord = false;
    /// False in a branch of an #if that is not taken.
    bool isActive = true;
    /// The index of the directive that it is part of, or -1.
    int directive = -1;
};

/// Indices of tokens, both included.
struct Span
{
    int first = -1;
    int last = -1;

    auto operator<=>(const Span &) const = default;
};

/// One use of a macro, or of a macro's parameter.
struct Expansion
{
    int id = 0;
    Span written;
    bool isPlainMacro = false;
};

/// A token where the parser meets it.
struct Piece
{
    int token = 0;
    /// What brought it there, outermost first.
    std::vector<Expansion> path;
};

/// libclang tells neither an operator nor the end of an expression inside a macro, so we expand them a second time.
class Tokens
{
public:
    Tokens(CXTranslationUnit unit, CXFile file, std::string_view source);

    [[nodiscard]] int size() const { return static_cast<int>(m_tokens.size()); }
    /// An empty token past either end. Comments are no tokens.
    [[nodiscard]] const Token &operator[](int index) const;
    [[nodiscard]] std::string_view source() const { return m_source; }
    [[nodiscard]] const std::vector<Span> &directives() const { return m_directives; }
    /// The first that ends after `offset`.
    [[nodiscard]] int at(std::int64_t offset) const;
    [[nodiscard]] ByteRange rangeOf(Span span) const { return {(*this)[span.first].begin, (*this)[span.last].end}; }
    /// The bracket that closes the one at `open`.
    [[nodiscard]] int closerOf(int open) const;
    /// The first of `marks` from `index` on that is in no further brackets, or else the bracket that closes.
    [[nodiscard]] int find(int index, std::string_view marks) const;
    /// The blanks with which the line of a token begins.
    [[nodiscard]] std::string indentOf(int index) const;

    [[nodiscard]] int pieceCount() const { return static_cast<int>(m_pieces.size()); }
    [[nodiscard]] int tokenOf(int piece) const;
    [[nodiscard]] std::string_view pieceText(int piece) const { return (*this)[tokenOf(piece)].text; }
    /// What stands for it outside all macros.
    [[nodiscard]] Span rootOf(int piece) const;
    /// The pieces that the token at `offset` gives, both included; none for one that is a macro's argument.
    [[nodiscard]] Span piecesFrom(std::int64_t offset) const;
    /// The tokens, all in one macro or in none, that give these pieces.
    [[nodiscard]] Span writtenAs(Span pieces) const;
    /// The macro without parameters that gives just these pieces, if any.
    [[nodiscard]] std::string_view macroGiving(Span pieces) const;

private:
    void read(CXTranslationUnit unit, CXFile file);
    void expandAll();
    [[nodiscard]] std::vector<Piece> expand(const std::vector<Piece> &pieces, std::set<std::string_view> open);
    [[nodiscard]] std::vector<Piece> bodyOf(Span macro, const std::vector<Expansion> &path,
                                            const std::vector<std::vector<Piece>> &arguments);
    [[nodiscard]] bool hasParameters(Span macro) const;
    [[nodiscard]] bool isAllOf(Span pieces, std::size_t depth) const;

    std::string_view m_source;
    std::vector<Token> m_tokens;
    std::vector<Span> m_directives;
    std::vector<Piece> m_pieces;
    std::map<std::int64_t, Span> m_piecesByRoot;
    std::map<std::string_view, Span> m_macros;
    int m_expansions = 0;
};

} // namespace clatelier
