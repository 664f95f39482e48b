#include "port/helper/tokens.h"

#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

int offsetOf(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, nullptr, nullptr, nullptr, &offset);
    return static_cast<int>(offset);
}

bool endsLine(std::string_view blanks)
{
    for (std::size_t at = blanks.find('\n'); at != std::string_view::npos; at = blanks.find('\n', at + 1)) {
        if (blanks.substr(0, at).find('\\', blanks.substr(0, at).rfind('\n') + 1) == std::string_view::npos)
            return true;
    }
    return false;
}

int nestingOf(std::string_view text)
{
    if (isAmong(text, "( [ {"))
        return 1;
    return isAmong(text, ") ] }") ? -1 : 0;
}

} // namespace

Tokens::Tokens(CXTranslationUnit unit, CXFile file, std::string_view source) : m_source(source)
{
    read(unit, file);
    CXSourceRangeList *skipped = clang_getSkippedRanges(unit, file);
    for (unsigned index = 0; index < skipped->count; ++index) {
        const int end = offsetOf(clang_getRangeEnd(skipped->ranges[index]));
        for (int token = at(offsetOf(clang_getRangeStart(skipped->ranges[index])));
             token < size() && m_tokens[token].begin < end; ++token)
            m_tokens[token].isActive = false;
    }
    clang_disposeSourceRangeList(skipped);
    expandAll();
}

void Tokens::read(CXTranslationUnit unit, CXFile file)
{
    CXToken *tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit,
                   clang_getRange(clang_getLocationForOffset(unit, file, 0),
                                  clang_getLocationForOffset(unit, file, static_cast<unsigned>(m_source.size()))),
                   &tokens, &count);
    int done = 0;
    bool beginsLine = true;
    int directive = -1;
    for (unsigned index = 0; index < count; ++index) {
        const CXSourceRange extent = clang_getTokenExtent(unit, tokens[index]);
        int begin = offsetOf(clang_getRangeStart(extent));
        const int end = offsetOf(clang_getRangeEnd(extent));
        // A token right after a continued line begins with the backslash.
        while (m_source.substr(begin, 2) == "\\\n")
            begin += 2;
        beginsLine = beginsLine || endsLine(m_source.substr(done, begin - done));
        done = end;
        const CXTokenKind kind = clang_getTokenKind(tokens[index]);
        if (kind == CXToken_Comment)
            continue;
        const std::string_view text = m_source.substr(begin, end - begin);
        if (std::exchange(beginsLine, false)) {
            directive = text == "#" ? static_cast<int>(m_directives.size()) : -1;
            if (directive >= 0)
                m_directives.push_back({size(), size()});
        }
        if (directive >= 0)
            m_directives.back().last = size();
        m_tokens.push_back({text, begin, end, kind == CXToken_Identifier || kind == CXToken_Keyword, true, directive});
    }
    clang_disposeTokens(unit, tokens, count);
}

void Tokens::expandAll()
{
    std::vector<Piece> waiting;
    const auto flush = [&] {
        for (Piece &piece : expand(std::exchange(waiting, {}), {})) {
            m_pieces.push_back(std::move(piece));
            const int index = pieceCount() - 1;
            m_piecesByRoot.try_emplace(m_tokens[rootOf(index).first].begin, Span{index, index}).first->second.last =
                index;
        }
    };
    for (int index = 0; index < size(); ++index) {
        const Token &token = m_tokens[index];
        if (token.isActive && token.directive < 0)
            waiting.push_back({index, {}});
        if (!token.isActive || token.directive < 0 || m_directives[token.directive].first != index ||
            !isAmong((*this)[index + 1].text, "define undef"))
            continue;
        flush();
        m_macros.erase((*this)[index + 2].text);
        if ((*this)[index + 1].text == "define")
            m_macros[(*this)[index + 2].text] = m_directives[token.directive];
    }
    flush();
}

bool Tokens::hasParameters(Span macro) const
{
    const Token &next = (*this)[macro.first + 3];
    return next.text == "(" && next.begin == (*this)[macro.first + 2].end;
}

std::vector<Piece> Tokens::expand(const std::vector<Piece> &pieces, std::set<std::string_view> open)
{
    std::vector<Piece> result;
    const auto textAt = [&](std::size_t index) {
        return index < pieces.size() ? m_tokens[pieces[index].token].text : "";
    };
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece &piece = pieces[index];
        const std::string_view name = textAt(index);
        const auto macro = m_macros.find(name);
        if (macro == m_macros.end() || open.contains(name) ||
            (hasParameters(macro->second) && textAt(index + 1) != "(")) {
            result.push_back(piece);
            continue;
        }
        std::vector<std::vector<Piece>> arguments;
        if (hasParameters(macro->second)) {
            arguments.emplace_back();
            int depth = 0;
            for (index += 2; index + 1 < pieces.size() && (depth > 0 || textAt(index) != ")"); ++index) {
                depth += static_cast<int>(textAt(index) == "(") - static_cast<int>(textAt(index) == ")");
                if (depth == 0 && textAt(index) == ",")
                    arguments.emplace_back();
                arguments.back().push_back(pieces[index]);
            }
            index = std::min(index, pieces.size() - 1);
            for (std::vector<Piece> &argument : arguments)
                argument = expand(argument, open);
        }
        std::vector<Expansion> path = piece.path;
        path.push_back({++m_expansions, {piece.token, pieces[index].token}, arguments.empty()});
        open.insert(name);
        std::ranges::move(expand(bodyOf(macro->second, path, arguments), open), std::back_inserter(result));
        open.erase(name);
    }
    return result;
}

// Every argument but the first begins with its comma, which only __VA_ARGS__ keeps.
std::vector<Piece> Tokens::bodyOf(Span macro, const std::vector<Expansion> &path,
                                  const std::vector<std::vector<Piece>> &arguments)
{
    std::vector<std::string_view> names;
    int index = macro.first + 3;
    if (hasParameters(macro)) {
        for (++index; index <= macro.last && m_tokens[index - 1].text != ")"; ++index) {
            if (!isAmong(m_tokens[index].text, ", )"))
                names.push_back(m_tokens[index].text == "..." ? "__VA_ARGS__" : m_tokens[index].text);
        }
    }
    std::vector<Piece> body;
    for (; index <= macro.last; ++index) {
        const std::string_view text = m_tokens[index].text;
        const auto which = static_cast<std::size_t>(std::ranges::find(names, text) - names.begin());
        if (which == names.size() || m_tokens[index - 1].text == "#") {
            if (!isAmong(text, "# ##"))
                body.push_back({index, path});
            continue;
        }
        const Expansion use{++m_expansions, {index, index}};
        const std::size_t end = text == "__VA_ARGS__" ? arguments.size() : std::min(which + 1, arguments.size());
        for (std::size_t argument = which; argument < end; ++argument) {
            for (std::size_t at = argument == which && which > 0 ? 1 : 0; at < arguments[argument].size(); ++at) {
                const Piece &given = arguments[argument][at];
                Piece &piece = body.emplace_back(Piece{given.token, path});
                piece.path.push_back(use);
                const auto own = std::ranges::mismatch(given.path, path, {}, &Expansion::id, &Expansion::id).in1;
                piece.path.insert(piece.path.end(), own, given.path.end());
            }
        }
    }
    return body;
}

const Token &Tokens::operator[](int index) const
{
    static const Token none;
    return index >= 0 && index < size() ? m_tokens[index] : none;
}

int Tokens::at(std::int64_t offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_tokens, offset, {}, &Token::end) - m_tokens.begin());
}

int Tokens::closerOf(int open) const
{
    return find(open + 1, {});
}

int Tokens::find(int index, std::string_view marks) const
{
    const Token &start = (*this)[index];
    for (int depth = 0; index >= 0 && index < size(); ++index) {
        const Token &token = m_tokens[index];
        if (start.directive >= 0 && token.directive != start.directive)
            return index - 1;
        if (token.directive != start.directive || (start.isActive && !token.isActive))
            continue;
        if (depth == 0 && isAmong(token.text, marks))
            return index;
        depth += nestingOf(token.text);
        if (depth < 0)
            return index;
    }
    return size() - 1;
}

std::string Tokens::indentOf(int index) const
{
    const std::size_t line = m_source.rfind('\n', (*this)[index].begin) + 1;
    return std::string(m_source.substr(line, m_source.find_first_not_of(" \t", line) - line));
}

int Tokens::tokenOf(int piece) const
{
    return piece >= 0 && piece < pieceCount() ? m_pieces[piece].token : -1;
}

Span Tokens::rootOf(int piece) const
{
    const int token = tokenOf(piece);
    return token < 0 || m_pieces[piece].path.empty() ? Span{token, token} : m_pieces[piece].path.front().written;
}

Span Tokens::piecesFrom(std::int64_t offset) const
{
    const auto found = m_piecesByRoot.find(offset);
    return found == m_piecesByRoot.end() ? Span() : found->second;
}

bool Tokens::isAllOf(Span pieces, std::size_t depth) const
{
    const auto idAt = [&](int piece) {
        return tokenOf(piece) >= 0 && depth < m_pieces[piece].path.size() ? m_pieces[piece].path[depth].id : 0;
    };
    const int id = idAt(pieces.first);
    return id != 0 && idAt(pieces.last) == id && idAt(pieces.first - 1) != id && idAt(pieces.last + 1) != id;
}

Span Tokens::writtenAs(Span pieces) const
{
    if (tokenOf(pieces.first) < 0 || tokenOf(pieces.last) < 0)
        return {};
    const Piece &first = m_pieces[pieces.first];
    const Piece &last = m_pieces[pieces.last];
    std::size_t depth = 0;
    while (depth < std::min(first.path.size(), last.path.size()) && first.path[depth].id == last.path[depth].id &&
           !isAllOf(pieces, depth))
        ++depth;
    return {depth < first.path.size() ? first.path[depth].written.first : first.token,
            depth < last.path.size() ? last.path[depth].written.last : last.token};
}

std::string_view Tokens::macroGiving(Span pieces) const
{
    if (tokenOf(pieces.first) < 0)
        return {};
    const std::vector<Expansion> &path = m_pieces[pieces.first].path;
    for (std::size_t depth = path.size(); depth-- > 0;) {
        if (path[depth].isPlainMacro && isAllOf(pieces, depth))
            return m_tokens[path[depth].written.first].text;
    }
    return {};
}

} // namespace clatelier
