#include "memory/canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace clatelier {

MemoryCanvas::MemoryCanvas(std::function<Text(const Target &)> describe)
    : Figure(Zoom::None), m_describe(std::move(describe))
{
    setObjectName("memoryCanvas"_L1);
}

void MemoryCanvas::setScene(MemoryScene scene, double magnification)
{
    m_magnification = magnification;
    m_scene = std::move(scene);
    redraw();
}

void MemoryCanvas::draw(QPainter &painter)
{
    painter.fillRect(rect(), Theme::current().window);
    painter.scale(m_magnification, m_magnification);
    m_scene.paint(painter);
}

QRectF MemoryCanvas::areaAt(QPointF /*position*/) const
{
    return rect();
}

Figure::Spot MemoryCanvas::spotAt(QPointF position) const
{
    const MemoryScene::Spot spot = m_scene.spotAt(position / m_magnification);
    return {m_describe(spot.target), QRectF(spot.rect.topLeft() * m_magnification, spot.rect.size() * m_magnification)};
}

void MemoryCanvas::mouseMoveEvent(QMouseEvent *event)
{
    Figure::mouseMoveEvent(event);
    const Target::Kind kind = m_scene.spotAt(event->position() / m_magnification).target.kind;
    setCursor(kind == Target::Kind::None || kind == Target::Kind::Unrecorded ? Qt::ArrowCursor
                                                                             : Qt::PointingHandCursor);
}

void MemoryCanvas::mousePressEvent(QMouseEvent *event)
{
    Figure::mousePressEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    const MemoryScene::Spot spot = m_scene.spotAt(event->position() / m_magnification);
    m_cursor = spot.rect;
    Q_EMIT chosen(spot.target);
}

void MemoryCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0)
        Q_EMIT zoomed(event->angleDelta().y() > 0);
    else
        event->ignore();
}

void MemoryCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const auto along = [key](int less, int more) { return (key == more ? 1 : 0) - (key == less ? 1 : 0); };
    if (const QPoint direction(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
        !direction.isNull())
        moveCursor(direction);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        Q_EMIT chosen(m_scene.spotAt(m_cursor.center()).target);
    else if (key == Qt::Key_Escape)
        Q_EMIT escaped();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        Q_EMIT zoomed(key != Qt::Key_Minus);
    else
        event->ignore();
}

void MemoryCanvas::moveCursor(QPoint direction)
{
    const MemoryScene::Spot spot = m_scene.spotBeside(m_cursor, direction);
    if (spot.rect.isNull())
        return;
    // Of a card only the title, since its middle belongs to a variable.
    m_cursor = {spot.rect.topLeft(), QSizeF(spot.rect.width(), std::min(spot.rect.height(), 18.0))};
    const QPointF middle = m_cursor.center() * m_magnification;
    QMouseEvent pointing(QEvent::MouseMove, middle, mapToGlobal(middle), Qt::NoButton, {}, {});
    Figure::mouseMoveEvent(&pointing);
    describeAloud(readout());
    Q_EMIT cursorMoved(spot.rect);
}

} // namespace clatelier
