#include "editor/severity_mark.h"

#include <QPainter>

namespace clatelier {

const Tint &tintOf(Severity severity)
{
    return severity == Severity::Error ? Theme::current().error : Theme::current().warning;
}

void paintSeverityMark(QPainter &painter, const QRectF &square, Severity severity)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 12, square.height() / 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tintOf(severity).ink);
    const QPen glyph(Theme::current().surface, 1.5, Qt::SolidLine, Qt::RoundCap);
    if (severity == Severity::Error) {
        painter.drawEllipse(0, 0, 12, 12);
        painter.setPen(glyph);
        painter.drawLine(4, 4, 8, 8);
        painter.drawLine(4, 8, 8, 4);
    } else {
        painter.drawPolygon(QPolygonF({{6, 0}, {12.5, 11.5}, {-0.5, 11.5}}));
        painter.setPen(glyph);
        painter.drawLine(6, 4, 6, 7);
        painter.drawPoint(QPointF(6, 9.5));
    }
    painter.restore();
}

} // namespace clatelier
