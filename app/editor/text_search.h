// Finds the matches of a search in a text, and what each is to be replaced with.
#pragma once

#include "editor/code_editor.h"

#include <QRegularExpression>

namespace clatelier {

struct SearchOptions
{
    bool matchesCase = false;
    bool wantsWholeWords = false;
    bool isRegex = false;
};

class TextSearch
{
public:
    TextSearch(const QString &pattern, SearchOptions options);

    /// Why the pattern is no regular expression; empty if all is well.
    [[nodiscard]] QString error() const { return m_error; }
    [[nodiscard]] std::vector<ByteSpan> matchesIn(const QString &text) const;

    struct Replacement
    {
        /// From the first match to the last, and what becomes of that.
        ByteSpan span;
        QString text;
        int count = 0;
    };

    /// Replaces every match, or `only` that one. After a regular expression, `with` may hold \0 to \9, \n and \t.
    [[nodiscard]] Replacement replace(const QString &text, const QString &with, std::optional<ByteSpan> only) const;

private:
    void forEachMatch(const QString &text,
                      const std::function<void(const QRegularExpressionMatch &, ByteSpan)> &visit) const;

    QRegularExpression m_expression;
    bool m_isRegex;
    QString m_error;
};

} // namespace clatelier
