#include "reader/text_box.h"

#include "reader/typesetting.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/style.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>
#include <QtMath>

namespace clatelier {

TextBox::TextBox(const QString &html, const char *name)
{
    setObjectName(QLatin1StringView(name));
    setFrameShape(QFrame::NoFrame);
    setFont(proseFont());
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) { Q_EMIT linkChosen(url.toString()); });
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &TextBox::chooseFocusPolicy);
    onThemeChange(this, [this] { write(); });
    // The later watcher hears first, and the text is written in the new size.
    followTypeScale(this);
    setWords(html);
}

void TextBox::setWords(const QString &html)
{
    m_hasLinks = html.contains("<a href"_L1);
    // Columns that could break anywhere would be squeezed to a letter's width, so a wide table scrolls instead.
    const bool isTable = html.contains("<table"_L1);
    setWordWrapMode(isTable ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(isTable ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setProperty(showsFocusProperty, m_hasLinks || !isTable);
    chooseFocusPolicy();
    setWriter([html](QTextDocument &document) { typeset(document, html); });
    // As a label has it.
    setAccessibleName(toPlainText());
}

void TextBox::setWriter(Writer writer)
{
    m_writer = std::move(writer);
    write();
}

void TextBox::write()
{
    if (!m_writer)
        return;
    document()->clear();
    m_writer(*document());
    m_measure.reset(document()->clone());
    m_heights.clear();
    updateGeometry();
}

void TextBox::chooseFocusPolicy()
{
    const bool scrolls = horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff && horizontalScrollBar()->maximum() > 0;
    setFocusPolicy(m_hasLinks || scrolls ? Qt::StrongFocus : Qt::ClickFocus);
}

int TextBox::heightForWidth(int width) const
{
    const auto [known, isNew] = m_heights.try_emplace(width);
    if (isNew) {
        m_measure->setTextWidth(width);
        const QSizeF size = m_measure->size();
        const bool scrolls = horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff && qRound(size.width()) > width;
        known->second = qCeil(size.height()) + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0);
    }
    return known->second;
}

QSize TextBox::sizeHint() const
{
    return {300, fontMetrics().height()};
}

void TextBox::focusInEvent(QFocusEvent *event)
{
    QTextBrowser::focusInEvent(event);
    // Without this, the first Tab would stop at the text as a whole, and show nothing.
    if (m_hasLinks && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)) {
        setTextCursor(QTextCursor(document()));
        focusNextPrevChild(event->reason() == Qt::TabFocusReason);
    }
}

bool TextBox::focusNextPrevChild(bool next)
{
    // Going back from a link at the very start, Qt would find that same link for ever.
    if (next || !textCursor().hasSelection() || textCursor().selectionStart() > 0)
        return QTextBrowser::focusNextPrevChild(next);
    setTextCursor(QTextCursor(document()));
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): this one leaves the text
    return QAbstractScrollArea::focusNextPrevChild(next);
}

void TextBox::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array keysOfColumn = {Qt::Key_Up,   Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown,
                                         Qt::Key_Home, Qt::Key_End,  Qt::Key_Space,  Qt::Key_Escape};
    if (std::ranges::count(keysOfColumn, event->key()) > 0)
        event->ignore();
    else
        QTextBrowser::keyPressEvent(event);
}

void TextBox::wheelEvent(QWheelEvent *event)
{
    if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()))
        QTextBrowser::wheelEvent(event);
    else
        event->ignore();
}

bool TextBox::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_tipOf)
        return QTextBrowser::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), m_tipOf(anchorAt(help->pos())), this);
    return true;
}

} // namespace clatelier
