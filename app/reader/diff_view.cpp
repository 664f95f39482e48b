#include "reader/diff_view.h"

#include "reader/line_diff.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace clatelier {

/// The numbers and signs are painted, so that what is copied is code alone.
class DiffText : public QTextEdit
{
public:
    DiffText()
    {
        setObjectName("diffText"_L1);
        setFrameShape(QFrame::NoFrame);
        setReadOnly(true);
        setUndoRedoEnabled(false);
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        setFont(codeFont());
        onThemeChange(this, [this] {
            const int place = verticalScrollBar()->value();
            write();
            verticalScrollBar()->setValue(place);
        });
    }

    void setSources(const QString &before, const QString &after)
    {
        if (before == m_before && after == m_after)
            return;
        m_before = before;
        m_after = after;
        const auto textsOf = [](const QString &code) {
            QStringList texts;
            for (const CodeLine &line : plainLinesOf(code))
                texts.append(line.text);
            return texts;
        };
        m_lines = diffLines(textsOf(before), textsOf(after));
        write();
    }

    [[nodiscard]] int countOf(DiffLine::Change change) const
    {
        return static_cast<int>(std::ranges::count(m_lines, change, &DiffLine::change));
    }
    void showFirstChange()
    {
        const auto first =
            std::ranges::find_if(m_lines, [](const DiffLine &line) { return line.change != DiffLine::Change::Kept; });
        if (first == m_lines.end())
            return;
        // With two lines before it.
        const QTextBlock top =
            document()->findBlockByNumber(std::max(static_cast<int>(first - m_lines.begin()) - 2, 0));
        verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(top).top()));
    }

    [[nodiscard]] bool isEmpty() const { return m_lines.empty(); }

    void setLanguage(CodeLanguage language) { m_language = language; }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        paintGutter();
        QTextEdit::paintEvent(event);
    }

private:
    static const Tint &tintOfChange(DiffLine::Change change)
    {
        return change == DiffLine::Change::Added ? Theme::current().success : Theme::current().error;
    }

    /// Of one of the two columns of numbers.
    [[nodiscard]] qreal numberWidth() const
    {
        return QFontMetricsF(codeFont()).horizontalAdvance(QString::number(std::max<std::size_t>(m_lines.size(), 10))) +
               8;
    }

    /// Code without changes needs one column of numbers.
    [[nodiscard]] qreal numbersWidth() const { return (m_before == m_after ? 1 : 2) * numberWidth(); }

    static qreal signWidth() { return 18 * typeScale(); }

    void write()
    {
        clear();
        if (m_lines.empty())
            return;
        const std::vector<CodeLine> before = colouredLinesOf(m_before, m_language);
        const std::vector<CodeLine> after = colouredLinesOf(m_after, m_language);
        const QFont font = codeFont();
        const qreal margin = numbersWidth() + signWidth();
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (const DiffLine &line : m_lines) {
            if (&line != m_lines.data())
                cursor.insertBlock();
            CodeLine code = line.after >= 0 ? after[static_cast<std::size_t>(line.after)]
                                            : before[static_cast<std::size_t>(line.before)];
            QColor wash = tintOfChange(line.change).ink;
            wash.setAlpha(50);
            QTextCharFormat mark;
            mark.setBackground(wash);
            for (const auto &[begin, end] : line.differences)
                code.colours.append({static_cast<int>(begin), static_cast<int>(end - begin), mark});
            writeCodeLine(cursor, code, font, margin);
        }
        cursor.endEditBlock();
        moveCursor(QTextCursor::Start);
    }

    void paintGutter()
    {
        QPainter painter(viewport());
        painter.setFont(codeFont());
        const qreal column = numberWidth();
        for (QTextBlock block = cursorForPosition({0, 0}).block();
             block.isValid() && std::cmp_less(block.blockNumber(), m_lines.size()); block = block.next()) {
            const QRectF area = document()->documentLayout()->blockBoundingRect(block);
            const qreal top = area.top() - verticalScrollBar()->value();
            if (top > viewport()->height())
                break;
            const DiffLine &line = m_lines[static_cast<std::size_t>(block.blockNumber())];
            if (line.change != DiffLine::Change::Kept) {
                painter.fillRect(QRectF(0, top, viewport()->width(), area.height()), tintOfChange(line.change).wash);
                painter.setPen(tintOfChange(line.change).ink);
                painter.drawText(QRectF(2 * column, top, signWidth() + 4, area.height()), Qt::AlignHCenter,
                                 line.change == DiffLine::Change::Added ? u"+"_s : u"−"_s);
            }
            painter.setPen(Theme::current().mutedText);
            if (line.before >= 0 && m_before != m_after)
                painter.drawText(QRectF(0, top, column, area.height()), Qt::AlignRight,
                                 QString::number(line.before + 1));
            if (line.after >= 0)
                painter.drawText(QRectF(numbersWidth() - column, top, column, area.height()), Qt::AlignRight,
                                 QString::number(line.after + 1));
        }
    }

    CodeLanguage m_language = CodeLanguage::OpenClC;
    QString m_before;
    QString m_after;
    std::vector<DiffLine> m_lines;
};

DiffView::DiffView(QWidget *parent) : QFrame(parent), m_legend(new TextBox({}, "diffLegend")), m_text(new DiffText)
{
    setObjectName("diffView"_L1);
    setRole(this, "panel");
    auto *bar = new QFrame;
    setRole(bar, "bar");
    auto *inBar = new QVBoxLayout(bar);
    inBar->setContentsMargins(12, 8, 12, 5);
    inBar->addWidget(m_legend);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_text, 1);
    setFocusProxy(m_text);
    onLanguageChange(this, [this] { showLegend(); });
}

void DiffView::setLanguage(CodeLanguage language)
{
    m_text->setLanguage(language);
}

void DiffView::setSources(const Text &beforeTitle, const QString &before, const Text &afterTitle, const QString &after)
{
    m_beforeTitle = beforeTitle;
    m_afterTitle = afterTitle;
    m_text->setSources(before, after);
    showLegend();
}

void DiffView::showFirstChange()
{
    m_text->showFirstChange();
}

void DiffView::showLegend()
{
    const int removed = m_text->countOf(DiffLine::Change::Removed);
    const int added = m_text->countOf(DiffLine::Change::Added);
    QString html;
    if (m_text->isEmpty()) {
        html = tr("There is no code to compare yet.").toHtmlEscaped();
    } else if (m_beforeTitle.isEmpty()) {
        html = "<b>"_L1 + m_afterTitle.toHtml() + "</b>"_L1;
    } else if (removed + added == 0) {
        html = Text::tr("%1 and %2 are the same, spacing aside.").args(m_beforeTitle, m_afterTitle).toHtml();
    } else {
        const auto side = [](const QString &sign, const Text &title, int lines, const char *colour) {
            return spanOf("<b>"_L1 + sign + "&nbsp;"_L1 + title.toHtml() + "</b>"_L1, colour) + u' ' +
                   spanOf(tr("%n line(s)", nullptr, lines).toHtmlEscaped().replace(u' ', "&nbsp;"_L1), "muted");
        };
        html = side(u"−"_s, m_beforeTitle, removed, "error") + " &nbsp; &nbsp; "_L1 +
               side(u"+"_s, m_afterTitle, added, "success");
    }
    m_legend->setWords(paragraphOf(html, "small"));
    m_text->setAccessibleName(tr("Differences"));
    m_text->setAccessibleDescription(m_legend->toPlainText());
}

} // namespace clatelier
