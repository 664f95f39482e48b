#include "host/program_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace clatelier {

namespace {

const QRegularExpression &tokenPattern(bool isPython)
{
    static const QString quoted = uR"re("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re"_s;
    static const QString rest =
        uR"re(|(?<word>[^\W\d]\w*+)|(?<number>\d(?:[\w.]|'\d)*+)|->|::|<<|[-+*/|&=!<>^]=|&&|\|\||\S|\n)re"_s;
    const auto options =
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression c(
        uR"re((?<skip>//[^\n]*+|/\*.*?\*/|\\\n)|(?<string>R"(?<tag>\w*)\(.*?\)\k<tag>"|)re"_s + quoted + u')' + rest,
        options);
    static const QRegularExpression python(
        uR"re((?<skip>#[^\n]*+|\\\n)|(?<string>[rRbBfFuU]{0,2}(?:""".*?"""|'''.*?'''|)re"_s + quoted + u"))"_s + rest,
        options);
    return isPython ? python : c;
}

/// With a token for each line's end.
std::vector<ProgramToken> tokensOf(const QString &text, bool isPython)
{
    std::vector<ProgramToken> tokens;
    int line = 1;
    qsizetype lineStart = 0;
    for (const QRegularExpressionMatch &match : tokenPattern(isPython).globalMatch(text)) {
        const QString words = match.captured();
        if (!match.hasCaptured(u"skip")) {
            const auto kind = match.hasCaptured(u"word")     ? ProgramToken::Kind::Word
                              : match.hasCaptured(u"number") ? ProgramToken::Kind::Number
                              : match.hasCaptured(u"string") ? ProgramToken::Kind::String
                                                             : ProgramToken::Kind::Sign;
            tokens.push_back({kind, words, line, static_cast<int>(match.capturedStart() - lineStart) + 1});
        }
        if (const qsizetype last = words.lastIndexOf(u'\n'); last >= 0) {
            line += static_cast<int>(words.count(u'\n'));
            lineStart = match.capturedStart() + last + 1;
        }
    }
    return tokens;
}

int bracketChange(const ProgramToken &token)
{
    if (token.kind != ProgramToken::Kind::Sign)
        return 0;
    return u"([{"_s.contains(token.text) ? 1 : u")]}"_s.contains(token.text) ? -1 : 0;
}

std::vector<Statement> pythonStatements(const std::vector<ProgramToken> &tokens)
{
    std::vector<Statement> statements;
    Statement open;
    int depth = 0;
    const auto close = [&] {
        if (open.tokens.empty())
            return;
        open.parent = static_cast<int>(statements.size()) - 1;
        while (open.parent != noIndex && statements[open.parent].tokens.front().column >= open.tokens.front().column)
            open.parent = statements[open.parent].parent;
        statements.push_back(std::exchange(open, {}));
    };
    for (const ProgramToken &token : tokens) {
        depth = std::max(0, depth + bracketChange(token));
        if (token != "\n"_L1)
            open.tokens.push_back(token);
        if (depth == 0 &&
            (token == "\n"_L1 || (token == ":"_L1 && open.startsWith({"if", "elif", "else", "for", "while"}))))
            close();
    }
    close();
    return statements;
}

class CStatementReader
{
public:
    std::vector<Statement> read(const std::vector<ProgramToken> &tokens)
    {
        for (auto token = tokens.begin(); token != tokens.end(); ++token) {
            if (*token == "#"_L1) {
                const auto end = std::find(token, tokens.end(), "\n"_L1);
                m_statements.push_back({{token, end}, parent()});
                token = end - 1;
            } else if (*token != "\n"_L1) {
                take(*token);
            }
        }
        close();
        return std::move(m_statements);
    }

private:
    struct Block
    {
        int head = noIndex;
        bool hasBraces = false;
    };

    [[nodiscard]] int parent() const { return m_blocks.empty() ? noIndex : m_blocks.back().head; }

    int close()
    {
        if (m_open.tokens.empty())
            return parent();
        m_open.parent = parent();
        m_statements.push_back(std::exchange(m_open, {}));
        return static_cast<int>(m_statements.size()) - 1;
    }

    void leaveBlocksWithoutBraces()
    {
        while (!m_blocks.empty() && !m_blocks.back().hasBraces)
            m_blocks.pop_back();
    }

    void take(const ProgramToken &token)
    {
        const bool opensBlock = token == "{"_L1 && (m_open.tokens.empty() || m_open.tokens.back() != "="_L1);
        if (m_depth == 0 && opensBlock) {
            if (m_open.tokens.empty() && !m_blocks.empty() && !m_blocks.back().hasBraces)
                m_blocks.back().hasBraces = true;
            else
                m_blocks.push_back({close(), true});
        } else if (m_depth == 0 && (token == ";"_L1 || token == "}"_L1)) {
            close();
            leaveBlocksWithoutBraces();
            if (token == "}"_L1 && !m_blocks.empty())
                m_blocks.pop_back();
            leaveBlocksWithoutBraces();
        } else {
            m_depth = std::max(0, m_depth + bracketChange(token));
            m_open.tokens.push_back(token);
            if (m_open.startsWith({"else", "do", "try"}) ||
                (m_depth == 0 && token == ")"_L1 && m_open.startsWith({"if", "for", "while", "switch", "catch"})))
                m_blocks.push_back({close(), false});
        }
    }

    std::vector<Statement> m_statements;
    std::vector<Block> m_blocks;
    Statement m_open;
    int m_depth = 0;
};

} // namespace

bool Statement::startsWith(std::initializer_list<const char *> words) const
{
    return !tokens.empty() &&
           std::ranges::any_of(words, [this](const char *word) { return tokens.front() == QLatin1StringView(word); });
}

QString Statement::textAt(std::size_t index) const
{
    return index < tokens.size() ? tokens[index].text : QString();
}

std::vector<std::size_t> Statement::mentionsOf(const QString &word) const
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].text == word && textAt(index - 1) != "."_L1 && textAt(index - 1) != "->"_L1)
            found.push_back(index);
    }
    return found;
}

QString Statement::assigned() const
{
    for (std::size_t index = 1; index < tokens.size() && bracketChange(tokens[index - 1]) == 0; ++index) {
        if (tokens[index] == "="_L1 || tokens[index] == "|="_L1 || tokens[index] == "+="_L1)
            return tokens[index - 1].kind == ProgramToken::Kind::Word ? tokens[index - 1].text : QString();
    }
    return {};
}

ProgramTokens Statement::expressionAfter(std::size_t index) const
{
    std::size_t end = index + 1;
    for (int depth = 0; end < tokens.size(); ++end) {
        depth += bracketChange(tokens[end]);
        if (depth < 0 || (depth == 0 && (tokens[end] == ","_L1 || tokens[end] == ";"_L1)))
            break;
    }
    return ProgramTokens(tokens).subspan(index + 1, end - index - 1);
}

std::vector<ProgramTokens> Statement::argumentsAt(std::size_t opening) const
{
    std::vector<ProgramTokens> arguments;
    for (std::size_t before = opening; before == opening || textAt(before) == ","_L1;) {
        const ProgramTokens argument = expressionAfter(before);
        if (!argument.empty())
            arguments.push_back(argument);
        before += argument.size() + 1;
    }
    return arguments;
}

std::vector<ProgramTokens> Statement::argumentsOf(const QString &name) const
{
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        const std::size_t opening = index + (tokens[index + 1].kind == ProgramToken::Kind::Word ? 2 : 1);
        if (tokens[index].text == name && tokens[opening] == "("_L1)
            return argumentsAt(opening);
    }
    return {};
}

ProgramText::ProgramText(const QString &text, bool isPython)
    : m_statements(isPython ? pythonStatements(tokensOf(text, true)) : CStatementReader().read(tokensOf(text, false)))
{
}

int ProgramText::statementAt(const Place &place) const
{
    int found = noIndex;
    for (int index = 0; index < size(); ++index) {
        const std::vector<ProgramToken> &tokens = (*this)[index].tokens;
        if (tokens.front().line <= place.line && place.line <= tokens.back().line &&
            (found == noIndex || place.column == 0 || tokens.front().column <= place.column))
            found = index;
    }
    return found;
}

int ProgramText::functionOf(int statement) const
{
    int head = (*this)[statement].parent;
    while (head != noIndex && (*this)[head].startsWith({"if", "elif", "else", "for", "while", "do", "switch", "case",
                                                        "default", "try", "catch", "except", "finally", "with"}))
        head = (*this)[head].parent;
    return head;
}

int ProgramText::loopOf(int statement) const
{
    const int function = functionOf(statement);
    for (int head = (*this)[statement].parent; head != function; head = (*this)[head].parent) {
        if ((*this)[head].startsWith({"for", "while", "do"}))
            return head;
    }
    return noIndex;
}

bool ProgramText::isInside(int statement, int head) const
{
    while (statement != noIndex && statement != head)
        statement = (*this)[statement].parent;
    return statement == head;
}

int ProgramText::endOf(int head) const
{
    int end = head + 1;
    while (end < size() && isInside(end, head))
        ++end;
    return end;
}

} // namespace clatelier
