// The sign of an error (a disc with a cross) and of a warning (a triangle), alike in the margin and on the cards.
#pragma once

#include "findings/finding.h"
#include "ui/theme.h"

class QPainter;
class QRectF;

namespace clatelier {

const Tint &tintOf(Severity severity);
void paintSeverityMark(QPainter &painter, const QRectF &square, Severity severity);

} // namespace clatelier
