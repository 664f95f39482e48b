#include "source/token_match.h"

#include "source/code_text.h"

#include <QHashFunctions>

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

namespace clatelier {

namespace {

/// Fewer tokens in a row are equal by chance.
constexpr std::size_t shortestStretch = 6;
// These three keep a long table of equal numbers from taking quadratic time.
constexpr std::size_t mostCandidates = 64;
constexpr std::size_t convincingStretch = 200;
constexpr std::size_t largestGapArea = 100'000;

struct Stretch
{
    std::size_t ours = 0;
    std::size_t theirs = 0;
    std::size_t length = 0;
};

class TokenMatcher
{
public:
    TokenMatcher(const std::vector<TextToken> &ours, const std::vector<TextToken> &theirs)
        : m_ours(ours), m_theirs(theirs), m_matches(ours.size())
    {
    }

    std::vector<TokenMatch> match()
    {
        std::vector<Stretch> stretches = findStretches();
        if (stretches.empty())
            return {};
        std::ranges::stable_sort(stretches, std::greater(), &Stretch::length);
        for (const Stretch &stretch : stretches) {
            const auto own = std::span(m_matches).subspan(stretch.ours, stretch.length);
            if (std::cmp_greater_equal(std::ranges::count(own, false, &TokenMatch::isExact), shortestStretch))
                take(stretch);
        }
        for (std::size_t begin = 0, end = 0; begin < m_ours.size(); begin = end + 1) {
            for (end = begin; end < m_ours.size() && !m_matches[end].isExact;)
                ++end;
            fillGap(begin, end);
        }
        return std::move(m_matches);
    }

private:
    static std::size_t hashFrom(const std::vector<TextToken> &tokens, std::size_t first)
    {
        std::size_t hash = 0;
        for (std::size_t at = first; at < first + shortestStretch; ++at)
            hash = qHashMulti(hash, tokens[at].hash);
        return hash;
    }

    [[nodiscard]] Stretch stretchAt(std::size_t ours, std::size_t theirs, std::size_t most = SIZE_MAX) const
    {
        most = std::min({most, m_ours.size() - ours, m_theirs.size() - theirs});
        std::size_t length = 0;
        while (length < most && m_ours[ours + length].hash == m_theirs[theirs + length].hash)
            ++length;
        return {ours, theirs, length};
    }

    [[nodiscard]] std::vector<Stretch> findStretches() const
    {
        std::unordered_map<std::size_t, std::vector<std::size_t>> starts;
        for (std::size_t at = 0; at + shortestStretch <= m_theirs.size(); ++at) {
            if (auto &known = starts[hashFrom(m_theirs, at)]; known.size() < mostCandidates)
                known.push_back(at);
        }
        std::vector<Stretch> stretches;
        bool hasJumped = true;
        for (std::size_t at = 0; at + shortestStretch <= m_ours.size();) {
            std::size_t longest = 0;
            for (const std::size_t start : starts[hashFrom(m_ours, at)]) {
                if (hasJumped || start == 0 || m_ours[at - 1].hash != m_theirs[start - 1].hash)
                    longest = std::max(longest, stretches.emplace_back(stretchAt(at, start)).length);
            }
            hasJumped = longest >= convincingStretch;
            at += hasJumped ? longest : 1;
        }
        return stretches;
    }

    void take(const Stretch &stretch)
    {
        for (std::size_t at = 0; at < stretch.length; ++at) {
            if (TokenMatch &match = m_matches[stretch.ours + at]; !match.isExact)
                match = {stretch.theirs + at, true};
        }
    }

    /// Of ours in [begin, end), whose neighbours are matched. Between two that are near, short stretches count too.
    void fillGap(std::size_t begin, std::size_t end)
    {
        if (begin == end)
            return;
        const std::size_t left = m_matches[begin > 0 ? begin - 1 : end].token;
        const std::size_t right = end < m_ours.size() ? m_matches[end].token : left;
        const bool isBetween = left + 1 < right && m_theirs[left].file == m_theirs[right].file &&
                               (right - left) * (end - begin) <= largestGapArea;
        Stretch best;
        for (std::size_t ours = begin; isBetween && ours < end; ++ours) {
            for (std::size_t theirs = left + 1; theirs < right; ++theirs) {
                const Stretch found = stretchAt(ours, theirs, std::min(end - ours, right - theirs));
                best = found.length > best.length ? found : best;
            }
        }
        if (best.length > 0) {
            take(best);
            fillGap(begin, best.ours);
            fillGap(best.ours + best.length, end);
            return;
        }
        for (std::size_t at = begin; at < end; ++at) {
            const bool sharesLineWithRight =
                begin == 0 || (end < m_ours.size() && m_ours[at].line == m_ours[end].line &&
                               m_ours[at].line != m_ours[begin - 1].line);
            m_matches[at].token = isBetween ? left + 1 : sharesLineWithRight ? right : left;
        }
    }

    const std::vector<TextToken> &m_ours;
    const std::vector<TextToken> &m_theirs;
    std::vector<TokenMatch> m_matches;
};

} // namespace

std::vector<TextToken> tokensOfText(const QString &text, int file)
{
    std::vector<TextToken> tokens;
    int line = 1;
    int column = 1;
    for (qsizetype at = 0; at < text.size();) {
        const QChar first = text[at];
        qsizetype end = at + 1;
        if (first == u'\\') {
            end += end < text.size() && QStringView(u"nrt").contains(text[end]) ? 1 : 0;
        } else if (!first.isSpace() && first != u'"' && first != u'\'') {
            while (isWordCharacter(first) && end < text.size() && isWordCharacter(text[end]))
                ++end;
            tokens.push_back({qHash(QStringView(text).mid(at, end - at)), file, at, line, column});
        }
        line += first == u'\n' ? 1 : 0;
        const auto startsCharacter = [](QChar unit) { return !unit.isLowSurrogate(); };
        column += static_cast<int>(std::ranges::count_if(QStringView(text).mid(at, end - at), startsCharacter));
        column = first == u'\n' ? 1 : column;
        at = end;
    }
    return tokens;
}

std::vector<TokenMatch> matchTokens(const std::vector<TextToken> &ours, const std::vector<TextToken> &theirs)
{
    return TokenMatcher(ours, theirs).match();
}

} // namespace clatelier
