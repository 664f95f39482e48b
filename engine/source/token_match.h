// Lines up the words and signs of one text with those of others that it was put together from.
#pragma once

#include <QString>

#include <vector>

namespace clatelier {

struct TextToken
{
    /// Of its characters.
    std::size_t hash = 0;
    int file = 0;
    qsizetype offset = 0;
    /// As in a Place.
    int line = 0;
    int column = 0;
};

/// Leaves out what a string literal adds or changes: quotes, backslashes, and the escapes for white space.
std::vector<TextToken> tokensOfText(const QString &text, int file = 0);

struct TokenMatch
{
    /// Among theirs.
    std::size_t token = 0;
    /// Otherwise ours was filled in at about that place.
    bool isExact = false;
};

/// One for each of `ours`, or none if no stretch of them is found. Long stretches go first, and then early ones.
std::vector<TokenMatch> matchTokens(const std::vector<TextToken> &ours, const std::vector<TextToken> &theirs);

} // namespace clatelier
