#include "ui/scroll_area.h"

#include <QEvent>

#include <utility>

namespace clatelier {

bool ScrollArea::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (!isVisible() && (type == QEvent::StyleChange || type == QEvent::LayoutRequest)) {
        m_isStale = true;
        return QAbstractScrollArea::event(event); // NOLINT(bugprone-parent-virtual-call): QScrollArea's would measure
    }
    if (type == QEvent::Show && std::exchange(m_isStale, false)) {
        QEvent request(QEvent::LayoutRequest);
        QScrollArea::event(&request);
    }
    return QScrollArea::event(event);
}

} // namespace clatelier
