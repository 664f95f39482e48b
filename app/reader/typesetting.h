// Sets prose and code into text documents, in the colours of the theme.
#pragma once

#include "editor/code_language.h"
#include <QTextLayout>

class QTextCursor;
class QTextDocument;

namespace clatelier {

/// A little larger than the font of the controls.
QFont proseFont();

/// The classes of `html` are title, heading, caption, small, muted, accent, success, warning, error and match.
void typeset(QTextDocument &document, const QString &html);
QString paragraphOf(const QString &html, const char *classes = "");
QString spanOf(const QString &html, const char *classes);
QString linkTo(const QString &link, const QString &html);
/// One paragraph or heading of Markdown, without the tag around it.
QString inlineHtmlOf(const QString &markdown);
/// Words in which code stands in `backticks`.
QString htmlOfWords(const QString &words);

struct CodeLine
{
    QString text;
    QList<QTextLayout::FormatRange> colours;
};

/// With tabs expanded, and without the empty line after a final line break.
std::vector<CodeLine> plainLinesOf(const QString &code);
/// The same, coloured as the editor would.
std::vector<CodeLine> colouredLinesOf(const QString &code, CodeLanguage language);
/// Fills the cursor's empty block. Where the line wraps, its rest stands further in than its start.
void writeCodeLine(QTextCursor &cursor, const CodeLine &line, const QFont &font, qreal margin = 0);

} // namespace clatelier
