#include "ui/dividers.h"

#include "findings/text.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPointer>
#include <QSplitter>
#include <QToolTip>

namespace clatelier {

namespace {

constexpr auto dividerGripName = "dividerGrip"_L1;

/// Unlike setSizes(), this is what dragging does: it leaves hidden panes alone, and emits splitterMoved().
struct DraggedSplitter : QSplitter
{
    using QSplitter::moveSplitter;
};

/// A thin handle is wider than it looks, so that the mouse can hit it.
QRect lineOfDivider(const QSplitterHandle &handle, const QWidget &within)
{
    return handle.contentsRect().translated(handle.mapTo(&within, QPoint()));
}

/// Lies over a divider and has the focus for it, since the divider itself is too thin to show that.
class DividerGrip : public QWidget
{
public:
    explicit DividerGrip(QWidget &window) : QWidget(&window)
    {
        setObjectName(dividerGripName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    [[nodiscard]] QSplitterHandle *held() const { return m_handle; }

    void hold(QSplitterHandle &handle)
    {
        if (QWidget *focused = window()->focusWidget(); focused != this)
            m_origin = focused;
        watch(&handle);
        setAccessibleName(Text::tr("Divider", "the line between two panes").toString());
        setAccessibleDescription(Text::tr("The arrow keys move this divider, and Escape lets go of it.").toString());
        cover();
        raise();
        show();
        setFocus(Qt::ShortcutFocusReason);
        QToolTip::showText(mapToGlobal(rect().center()), accessibleDescription(), this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Hide)
            letGo();
        else if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
            QMetaObject::invokeMethod(this, &DividerGrip::cover, Qt::QueuedConnection);
        return false;
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        QToolTip::hideText();
        if (key == Qt::Key_Left || key == Qt::Key_Up)
            push(-1);
        else if (key == Qt::Key_Right || key == Qt::Key_Down)
            push(1);
        else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
            letGo();
        else
            QWidget::keyPressEvent(event);
    }

    bool focusNextPrevChild(bool next) override
    {
        if (m_handle == nullptr)
            return QWidget::focusNextPrevChild(next);
        letGo();
        return true;
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        // A menu or the command search may be the way to the next divider.
        const Qt::FocusReason reason = event->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::MenuBarFocusReason && reason != Qt::ActiveWindowFocusReason)
            letGo();
        update();
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (hasFocus())
            QPainter(this).fillRect(rect(), Theme::current().accent.ink);
    }

private:
    void watch(QSplitterHandle *handle)
    {
        if (m_handle != nullptr)
            m_handle->removeEventFilter(this);
        m_handle = handle;
        if (handle != nullptr)
            handle->installEventFilter(this);
    }

    void cover()
    {
        if (m_handle == nullptr)
            return;
        const QMargins around = m_handle->orientation() == Qt::Horizontal ? QMargins(2, 0, 2, 0) : QMargins(0, 2, 0, 2);
        setGeometry(lineOfDivider(*m_handle, *window()) + around);
    }

    void push(int direction)
    {
        if (m_handle == nullptr)
            return;
        QSplitter *splitter = m_handle->splitter();
        const bool isAcross = splitter->orientation() == Qt::Horizontal;
        const auto position = [&] {
            const QRect line = lineOfDivider(*m_handle, *splitter);
            return isAcross ? line.x() : line.y();
        };
        const int from = position();
        const int step = fontMetrics().height();
        // A pane folds away, or out again, only when the divider is taken far beyond its limit.
        const int farthest = 2 * (isAcross ? splitter->width() : splitter->height());
        for (int way = step; position() == from && way < farthest; way *= 2)
            (splitter->*&DraggedSplitter::moveSplitter)(from + (direction * way), splitter->indexOf(m_handle));
        cover();
    }

    void letGo()
    {
        watch(nullptr);
        QToolTip::hideText();
        if (hasFocus() && m_origin != nullptr && m_origin->isVisible())
            m_origin->setFocus();
        hide();
    }

    QPointer<QSplitterHandle> m_handle;
    QPointer<QWidget> m_origin;
};

} // namespace

void focusNextDivider(QWidget &window)
{
    QList<QSplitterHandle *> handles = window.findChildren<QSplitterHandle *>();
    // The panes that are folded away keep their own dividers, outside the window.
    handles.removeIf([&window](const QSplitterHandle *handle) {
        return handle->window() != &window || !handle->isVisible() || handle->splitter()->visibleRegion().isEmpty();
    });
    if (handles.isEmpty())
        return;
    std::ranges::sort(handles, {}, [&window](const QSplitterHandle *handle) {
        const QRect line = lineOfDivider(*handle, window);
        return std::pair(line.x(), line.y());
    });
    auto *grip = dynamic_cast<DividerGrip *>(window.findChild<QWidget *>(dividerGripName, Qt::FindDirectChildrenOnly));
    if (grip == nullptr)
        grip = new DividerGrip(window);
    grip->hold(*handles.value(handles.indexOf(grip->held()) + 1, handles.front()));
}

} // namespace clatelier
