#include "reader/typesetting.h"

#include "course/course_text.h"
#include "editor/code_editor.h"
#include "editor/code_shape.h"
#include "ui/theme.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace clatelier {

namespace {

QString proseStyleSheet(const QFont &font)
{
    const Theme &theme = Theme::current();
    const auto size = [&font](double factor) { return QString::number(font.pointSizeF() * factor) + "pt"_L1; };
    return uR"(body { color: %1 }
        p { margin: 0; line-height: 118% } li { margin-bottom: 3px; line-height: 118% }
        ul, ol { margin-top: 0; margin-bottom: 0 }
        blockquote { margin: 0 0 0 14px; color: %2 }
        strong, b { font-weight: 600 }
        code, pre { font-family: code } pre { white-space: pre-wrap; margin: 0 }
        table { border-collapse: collapse }
        th { color: %2; font-weight: 600; border-bottom: 1px solid %2; padding: 3px 12px 3px 0 }
        td { border-bottom: 1px solid %3; padding: 4px 12px 4px 0 }
        a { color: %4 } .muted { color: %2 } .accent { color: %4 })"_s.arg(
               theme.text.name(), theme.mutedText.name(), theme.border.name(), theme.accent.ink.name()) +
           uR"(.success { color: %1 } .warning { color: %2 } .error { color: %3 }
        .match { color: %4; background-color: %5; font-weight: 600 }
        .title { font-size: %6; font-weight: 700; line-height: 104% } .heading { font-size: %7; font-weight: 600 }
        .small { font-size: %8 } .caption { font-size: %9; font-weight: 700; text-transform: uppercase })"_s.arg(
               theme.success.ink.name(), theme.warning.ink.name(), theme.error.ink.name(), theme.text.name(),
               theme.accent.wash.name(), size(1.55), size(1.17), size(0.9), size(0.8));
}

/// What Qt's style sheets cannot say: code has no ligatures, and a wash only among other words; a term is underlined
/// with dots.
QTextCharFormat refinementOf(const QTextCharFormat &format, const QFont &base, bool isAlone)
{
    const Theme &theme = Theme::current();
    QTextCharFormat change;
    if (format.fontFamilies().toStringList().contains("code"_L1)) {
        const QFont font = codeFont();
        change.setFontFamilies(font.families());
        change.setFontStyleStrategy(font.styleStrategy());
        change.setFontPointSize(0.93 * (format.fontPointSize() > 0 ? format.fontPointSize() : base.pointSizeF()));
        QColor wash = theme.mutedText;
        wash.setAlpha(26);
        if (!isAlone)
            change.setBackground(wash);
    }
    if (format.anchorHref().startsWith("term:"_L1)) {
        change.setForeground(theme.text);
        change.setUnderlineStyle(QTextCharFormat::DotLine);
        change.setUnderlineColor(theme.accent.ink);
    }
    return change;
}

QTextCharFormat formatOfStyle(const CodeEditor &editor, int style)
{
    using Sci = QsciScintillaBase;
    const auto colour = [](int bgr) { return QColor(bgr & 0xFF, (bgr >> 8) & 0xFF, (bgr >> 16) & 0xFF); };
    QTextCharFormat format;
    format.setForeground(colour(editor.send(Sci::SCI_STYLEGETFORE, style)));
    if (const QColor paper = colour(editor.send(Sci::SCI_STYLEGETBACK, style)); paper != Theme::current().surface)
        format.setBackground(paper);
    format.setFontWeight(editor.send(Sci::SCI_STYLEGETBOLD, style) != 0 ? QFont::Bold : QFont::Normal);
    format.setFontItalic(editor.send(Sci::SCI_STYLEGETITALIC, style) != 0);
    return format;
}

} // namespace

QFont proseFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 1.05);
    return font;
}

void typeset(QTextDocument &document, const QString &html)
{
    // A short expression stays on one line.
    static const QRegularExpression shortCode(uR"(<code>(?=[^<\n]{1,22}</code>))"_s);
    document.setDefaultStyleSheet(proseStyleSheet(document.defaultFont()));
    document.setIndentWidth(20);
    document.setHtml("<body>"_L1 +
                     QString(html)
                         .replace(shortCode, uR"(<code style="white-space: nowrap">)"_s)
                         .replace("<table>"_L1, R"(<table width="100%" cellspacing="0">)"_L1)
                         .replace("<th>"_L1, R"(<th align="left">)"_L1) +
                     "</body>"_L1);
    document.setDocumentMargin(0);

    QList<QTextLayout::FormatRange> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QList<QTextLayout::FormatRange> ranges = block.textFormats();
        for (const QTextLayout::FormatRange &range : ranges) {
            const QTextCharFormat change = refinementOf(range.format, document.defaultFont(), ranges.size() == 1);
            if (change.propertyCount() > 0)
                changes.append({block.position() + range.start, range.length, change});
        }
    }
    QTextCursor cursor(&document);
    for (const QTextLayout::FormatRange &change : changes) {
        cursor.setPosition(change.start);
        cursor.setPosition(change.start + change.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(change.format);
    }
}

QString paragraphOf(const QString &html, const char *classes)
{
    return R"(<p class="%1">%2</p>)"_L1.arg(QLatin1StringView(classes), html);
}

QString spanOf(const QString &html, const char *classes)
{
    return R"(<span class="%1">%2</span>)"_L1.arg(QLatin1StringView(classes), html);
}

QString linkTo(const QString &link, const QString &html)
{
    return R"(<a href="%1">%2</a>)"_L1.arg(link.toHtmlEscaped(), html);
}

QString inlineHtmlOf(const QString &markdown)
{
    static const QRegularExpression outerTag(uR"(^<(p|h\d)>|</(p|h\d)>$)"_s);
    return htmlOfMarkdown(markdown).trimmed().remove(outerTag);
}

QString htmlOfWords(const QString &words)
{
    return Text::verbatim(words).toHtml();
}

std::vector<CodeLine> plainLinesOf(const QString &code)
{
    static const QRegularExpression lineBreak(u"\r\n|[\r\n\u2028\u2029]"_s);
    std::vector<CodeLine> lines;
    for (QString text : code.split(lineBreak)) {
        for (qsizetype tab = text.indexOf(u'\t'); tab >= 0; tab = text.indexOf(u'\t', tab))
            text.replace(tab, 1, QString(indentStep - (tab % indentStep), u' '));
        lines.push_back({text, {}});
    }
    if (lines.back().text.isEmpty())
        lines.pop_back();
    return lines;
}

std::vector<CodeLine> colouredLinesOf(const QString &code, CodeLanguage language)
{
    std::vector<CodeLine> lines = plainLinesOf(code);
    QString whole;
    for (const CodeLine &line : lines)
        whole += line.text + u'\n';
    CodeEditor editor;
    editor.setLanguage(language);
    editor.setText(whole);
    editor.recolor();

    int position = 0;
    for (CodeLine &line : lines) {
        const QByteArray bytes = line.text.toUtf8();
        const auto styleAt = [&](int byte) { return editor.send(CodeEditor::SCI_GETSTYLEAT, position + byte) & 0xFF; };
        int column = 0;
        for (int begin = 0, end = 0; begin < bytes.size(); begin = end) {
            const int style = styleAt(begin);
            while (end < bytes.size() && styleAt(end) == style)
                ++end;
            const auto length = static_cast<int>(QString::fromUtf8(bytes.sliced(begin, end - begin)).size());
            line.colours.append({column, length, formatOfStyle(editor, style)});
            column += length;
        }
        position += static_cast<int>(bytes.size()) + 1;
    }
    return lines;
}

void writeCodeLine(QTextCursor &cursor, const CodeLine &line, const QFont &font, qreal margin)
{
    constexpr qsizetype deepest = 16;
    const auto indent = std::ranges::find_if(line.text, [](QChar each) { return each != u' '; }) - line.text.begin();
    const qreal hang =
        QFontMetricsF(font).horizontalAdvance(u' ') * static_cast<qreal>(std::min<qsizetype>(indent, deepest) + 2);
    QTextBlockFormat block;
    block.setLeftMargin(margin + hang);
    block.setTextIndent(-hang);
    cursor.setBlockFormat(block);

    QTextCharFormat plain;
    plain.setFont(font);
    plain.setForeground(Theme::current().text);
    cursor.setBlockCharFormat(plain);
    const int start = cursor.position();
    cursor.insertText(line.text, plain);
    QTextCursor brush = cursor;
    for (const QTextLayout::FormatRange &range : line.colours) {
        brush.setPosition(start + range.start);
        brush.setPosition(start + range.start + range.length, QTextCursor::KeepAnchor);
        brush.mergeCharFormat(range.format);
    }
}

} // namespace clatelier
