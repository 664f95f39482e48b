#include "playground/log_view.h"

#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QVBoxLayout>

namespace clatelier {

namespace {

// Laying out more than this would hold up the window.
constexpr qsizetype mostLogCharacters = 30'000;

/// Sets what went to standard error apart, in the colours of whichever theme is in force.
class ErrorStreamMarker : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString & /*text*/) override
    {
        for (const QTextLayout::FormatRange &range : currentBlock().textFormats()) {
            if (range.format.fontItalic())
                setFormat(range.start, range.length, Theme::current().error.ink);
        }
    }
};

} // namespace

LogView::LogView(const Text &emptyTitle, const Text &emptyAdvice, QWidget *parent)
    : QStackedWidget(parent),
      m_emptyTitle(emptyTitle),
      m_emptyAdvice(emptyAdvice),
      m_empty(new EmptyView(emptyTitle, emptyAdvice)),
      m_banner(new Banner),
      m_text(new QPlainTextEdit)
{
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setFont(codeFont());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setTabChangesFocus(true);
    auto *filled = new QWidget;
    auto *layout = new QVBoxLayout(filled);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_banner);
    layout->addWidget(m_text, 1);
    addWidget(m_empty);
    addWidget(filled);
    m_text->setUndoRedoEnabled(false);
    onThemeChange(this, [marker = new ErrorStreamMarker(m_text->document())] { marker->rehighlight(); });
}

void LogView::setName(const QString &name)
{
    m_text->setAccessibleName(name);
}

void LogView::setLog(const QString &log)
{
    if (log == m_log)
        return;
    m_log = log;
    m_text->setCurrentCharFormat({});
    m_text->setPlainText(log.left(mostLogCharacters));
    setCurrentIndex(log.isEmpty() ? 0 : 1);
    m_banner->hide();
    if (log.size() > mostLogCharacters)
        offerAll(Text::tr("This is only the beginning of a text of %Ln character(s).", nullptr, log.size()));
}

void LogView::append(const std::vector<OutputPiece> &pieces)
{
    qsizetype toCome = 0;
    for (const OutputPiece &piece : pieces)
        toCome += piece.text.size();
    if (toCome == 0)
        return;
    QScrollBar *bar = m_text->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    const qsizetype shown = m_text->document()->characterCount() - 1;
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(shown + toCome - mostLogCharacters, 0, shown)),
                       QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.movePosition(QTextCursor::End);
    for (const OutputPiece &piece : pieces) {
        m_log += piece.text;
        toCome -= piece.text.size();
        QTextCharFormat format;
        format.setFontItalic(piece.stream == OutputStream::Error);
        if (toCome < mostLogCharacters)
            cursor.insertText(piece.text.right(mostLogCharacters - toCome), format);
    }
    cursor.endEditBlock();
    setCurrentIndex(1);
    if (m_log.size() > mostLogCharacters && m_banner->isHidden())
        offerAll(Text::tr("This is only the end of the output."));
    if (follows) {
        m_text->moveCursor(QTextCursor::End);
        bar->setValue(bar->maximum());
    }
}

void LogView::setEmptyAdvice(const Text &advice)
{
    m_empty->setTexts(m_emptyTitle, advice.isEmpty() ? m_emptyAdvice : advice);
}

void LogView::offerAll(const Text &message)
{
    m_banner->say("info", message, {{Text::tr("Copy all"), [this] { QGuiApplication::clipboard()->setText(m_log); }}});
}

} // namespace clatelier
