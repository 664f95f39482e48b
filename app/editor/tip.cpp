#include "editor/tip.h"

#include "editor/code_editor.h"
#include "ui/theme.h"

#include <QAccessible>
#include <QLabel>

namespace clatelier {

Tip::~Tip()
{
    delete m_label;
}

void Tip::show(CodeEditor &editor, const QRect &anchor, const QString &html, Qt::Edge side)
{
    constexpr int gap = 3;
    constexpr int widest = 520;
    QWidget *window = editor.window();
    if (!m_label) {
        m_label = new QLabel(window);
        m_label->setObjectName(QLatin1StringView(m_name));
        m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_label->setTextFormat(Qt::RichText);
        m_label->setMargin(7);
        m_label->setIndent(0);
        setRole(m_label, "info");
        m_label->ensurePolished();
    }
    m_label->setText(html);
    m_label->setWordWrap(false);
    const int width = std::min({m_label->sizeHint().width() + 1, widest, window->width() - (2 * gap)});
    m_label->setWordWrap(true);
    const int height = m_label->heightForWidth(width);

    const QRect code(editor.viewport()->mapTo(window, anchor.topLeft()), anchor.size());
    const int above = code.top() - gap - height;
    const int below = code.bottom() + gap;
    const bool goesAbove = above >= 0 && (side == Qt::TopEdge || below + height > window->height());
    m_label->setGeometry(std::max(gap, std::min(code.left(), window->width() - width - gap)), goesAbove ? above : below,
                         width, height);
    m_label->raise();
    m_label->show();
    QAccessibleEvent alert(m_label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Tip::hide()
{
    if (m_label)
        m_label->hide();
}

bool Tip::isShown() const
{
    return m_label && !m_label->isHidden();
}

} // namespace clatelier
