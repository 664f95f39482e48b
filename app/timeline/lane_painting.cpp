// How a LaneFigure draws.
#include "timeline/lane_figure.h"

#include "editor/severity_mark.h"
#include "timeline/timeline_words.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace clatelier {

namespace {

constexpr double markSide = 12;
constexpr std::size_t mostArrows = 120;

/// A kernel is solid, and the two directions of a transfer are hatched each its own way.
struct BarLook
{
    QColor edge;
    QColor fill;
    QColor text;
    Qt::BrushStyle hatching = Qt::NoBrush;
};

QColor faint(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

BarLook lookOf(CommandKind kind)
{
    const Theme &theme = Theme::current();
    if (kind == CommandKind::Kernel)
        return {theme.accent.ink, theme.accent.ink, theme.onAccent};
    if (kind == CommandKind::Upload)
        return {theme.series[2], faint(theme.series[2], 45), theme.text, Qt::BDiagPattern};
    if (kind == CommandKind::Download)
        return {theme.series[3], faint(theme.series[3], 45), theme.text, Qt::FDiagPattern};
    return {theme.mutedText, theme.window, theme.text};
}

void drawBar(QPainter &painter, const QRectF &bar, const BarLook &look)
{
    if (bar.width() < 4) {
        painter.fillRect(bar, look.edge);
        return;
    }
    const QRectF inside = bar.adjusted(0.5, 0.5, -1, -0.5);
    painter.fillRect(inside, Theme::current().surface);
    painter.setPen(look.edge);
    painter.setBrush(look.fill);
    painter.drawRect(inside);
    painter.fillRect(inside, QBrush(faint(look.edge, 110), look.hatching));
}

void drawWords(QPainter &painter, const QRectF &room, const QString &words, const QColor &colour)
{
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(room.width())));
}

QPen waitPen(bool isSubmitted)
{
    return {Theme::current().mutedText, isSubmitted ? 2.5 : 1.2, isSubmitted ? Qt::SolidLine : Qt::DotLine,
            Qt::FlatCap};
}

void drawArrow(QPainter &painter, QPointF from, QPointF to, const QColor &colour)
{
    // Straight down or up, so that it shows where one bar begins just as the other ends.
    const double down = to.y() < from.y() ? -1 : 1;
    const QPointF bend(0, from.y() == to.y() ? -12 : down * 16);
    QPainterPath path(from);
    path.cubicTo(from + bend, to - QPointF(0, down * std::abs(bend.y())), to - QPointF(0, down * 4));
    painter.strokePath(path, QPen(colour, 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{to, to - QPointF(3.5, down * 7), to - QPointF(-3.5, down * 7)});
}

/// With the digits that tell it from a time `step` away.
QString timeToStep(Duration time, double step)
{
    const auto count = static_cast<double>(time.count());
    const double unit = std::pow(1000.0, std::clamp(std::floor(std::log10(std::max(count, 1.0)) / 3), 0.0, 3.0));
    const Text number = realToStep(count / unit, step / unit);
    return (unit < 1e3   ? Text::tr("%1 ns")
            : unit < 1e6 ? Text::tr("%1 µs")
            : unit < 1e9 ? Text::tr("%1 ms")
                         : Text::tr("%1 s"))
        .args(number)
        .toString();
}

} // namespace

void LaneFigure::forEachInView(const LaneRow &row, double pitch,
                               const std::function<void(const LaneSpan &)> &visit) const
{
    const Duration last = timeAt(width());
    for (auto rest = spansFrom(row, timeAt(0)); !rest.empty() && rest.front().period.begin <= last;) {
        visit(rest.front());
        const Period period = rest.front().period;
        const double covered = std::max(xOf(period.end), xOf(period.begin) + pitch);
        rest = spansFrom(rest.subspan(1), timeAt(std::min<double>(covered, width() + 1)));
    }
}

void LaneFigure::draw(QPainter &painter)
{
    if (m_lanes.lanes.empty())
        return;
    const Theme &theme = Theme::current();
    painter.setClipRect(rect());
    drawRuler(painter);
    forEachInView(m_lanes.overlaps, 1, [&](const LaneSpan &span) {
        const QRectF across = barOf(0, 0, span.period);
        painter.fillRect(QRectF(across.left(), m_area.top(), across.width(), m_area.height()), theme.warning.wash);
        painter.fillRect(QRectF(across.left(), m_area.bottom() - 3, across.width(), 3), theme.warning.ink);
    });
    std::vector<int> drawn;
    for (std::size_t lane = 0; lane < m_bands.size(); ++lane) {
        const Band &band = m_bands[lane];
        painter.fillRect(QRectF(0, band.title, width(), 1), theme.border);
        drawWords(painter, {m_area.left(), band.title + 2, m_area.width(), band.waits - band.title - 4},
                  titleOfLane(m_subject, m_lanes.lanes[lane]).toString(), theme.mutedText);
        drawWaits(painter, lane);
        drawBars(painter, lane, drawn);
    }
    painter.fillRect(QRectF(0, m_area.bottom(), width(), 1), theme.border);
    drawArrows(painter, drawn);
    drawChosen(painter);
    for (std::size_t lane = 0; lane < m_bands.size(); ++lane)
        drawMarked(painter, lane);
    drawLegend(&painter, m_area.bottom());
}

void LaneFigure::drawRuler(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const double line = (m_area.top() - 4) / 2;
    // Where the last label ended, in the row of the folds and in that of the ticks.
    std::array<double, 2> taken = {-10, -10};
    const auto label = [&](std::size_t row, double left, const QString &words, double limit) {
        const double length = painter.fontMetrics().horizontalAdvance(words);
        if (left < taken.at(row) + 6 || left + length > limit)
            return false;
        drawWords(painter, {left, 2 + (static_cast<double>(row) * line), length + 2, line}, words, theme.mutedText);
        taken.at(row) = left + length;
        return true;
    };
    for (const TimeScale::Piece &piece : m_scale.pieces()) {
        const double left = std::max(xOf(piece.period.begin), 0.0);
        const double right = std::min<double>(xOf(piece.period.end), width());
        if (right <= left)
            continue;
        if (piece.isFolded) {
            const QRectF fold(left, line + 2, right - left, m_area.bottom() - line - 2);
            painter.fillRect(fold, theme.window);
            painter.fillRect(fold, QBrush(theme.border, Qt::DiagCrossPattern));
            const QString words = Text::duration(piece.period.length()).toString();
            const double length = painter.fontMetrics().horizontalAdvance(words);
            label(0, std::max(std::min(fold.center().x() - (length / 2), width() - length - 3), 3.0), words, width());
        }
        if (right - left < 60)
            continue;
        // The first tick tells the time, and the others count on from it.
        const Duration first = std::max(timeAt(left), piece.period.begin);
        const auto length = static_cast<double>((timeAt(right) - first).count());
        const std::vector<Axis::Tick> ticks =
            Axis{{0, std::max(length, 1.0)}, Axis::Scale::Time}.ticks(static_cast<int>((right - left) / 70));
        for (const Axis::Tick &tick : ticks) {
            const double x = std::max(xOf(first + Duration(std::llround(tick.value))), left);
            if (label(1, x + 3, tick.value == 0 ? timeToStep(first, length) : u'+' + tick.label, right))
                painter.fillRect(QRectF(x, line + 4, 1, m_area.bottom() - line - 4), faint(theme.border, 170));
        }
    }
}

void LaneFigure::drawWaits(QPainter &painter, std::size_t lane) const
{
    const auto within = [this](Duration time) { return std::clamp<double>(xOf(time), -2, width() + 2); };
    double y = m_bands[lane].waits + 1;
    for (const LaneRow &row : m_lanes.lanes[lane].waits) {
        double reached = -2;
        forEachInView(row, 2, [&](const LaneSpan &span) {
            const CommandTimes times = m_subject.timesOf(span.index);
            const double queued = std::max(within(times.queued), reached);
            const double submitted = std::max(within(times.submitted), reached);
            const double started = within(times.started);
            if (started - queued < 2)
                return;
            reached = started;
            painter.setPen(waitPen(false));
            painter.drawLine(QLineF(queued, y, submitted, y));
            painter.setPen(waitPen(true));
            painter.drawLine(QLineF(submitted, y, started, y));
            if (started - queued > 6)
                painter.fillRect(QRectF(started - 0.5, y, 1, rectOfSeat({lane, span.index}).top() - y),
                                 Theme::current().mutedText);
        });
        y += waitPitch;
    }
}

void LaneFigure::drawBars(QPainter &painter, std::size_t index, std::vector<int> &drawn) const
{
    const Lane &lane = m_lanes.lanes[index];
    for (std::size_t row = 0; row < lane.rows.size(); ++row) {
        forEachInView(lane.rows[row], 1.5, [&](const LaneSpan &span) {
            const QRectF bar = barOf(index, row, span.period);
            const BarLook look = lookOf(lane.isQueue ? m_subject.command(span.index).kind : CommandKind::Other);
            drawBar(painter, bar, look);
            if (lane.isQueue)
                drawn.push_back(span.index);
            const QRectF room = (bar & QRectF(rect())).adjusted(3, 0, -3, 0);
            if (room.width() < 8)
                return;
            QString label = lane.isQueue ? labelOfCommand(m_subject, span.index) : m_subject.call(span.index).name;
            if (painter.fontMetrics().horizontalAdvance(label) > room.width() && !lane.isQueue)
                label = label.sliced(label.startsWith("clEnqueue"_L1) ? 9 : 2);
            if (room.width() > 30 || painter.fontMetrics().horizontalAdvance(label) <= room.width())
                drawWords(painter, room, label, look.text);
        });
    }
}

void LaneFigure::drawMarked(QPainter &painter, std::size_t index) const
{
    const Lane &lane = m_lanes.lanes[index];
    forEachInView(lane.marked, markSide, [&](const LaneSpan &span) {
        const Severity severity =
            m_subject.markOf(lane.isQueue ? TimelineItem{.command = span.index} : TimelineItem{.call = span.index})
                .value_or(Severity::Error);
        const QRectF bar = rectOfSeat({index, span.index});
        painter.setPen(QPen(tintOf(severity).ink, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bar);
        paintSeverityMark(painter,
                          {std::max(bar.left() - (markSide / 2), 0.0), bar.top() - (markSide / 2), markSide, markSide},
                          severity);
    });
}

void LaneFigure::drawArrows(QPainter &painter, const std::vector<int> &drawn) const
{
    std::vector<std::pair<int, int>> arrows;
    const auto addInto = [&](int command) {
        for (const int awaited : m_subject.command(command).waitsFor) {
            if (arrows.size() <= mostArrows)
                arrows.emplace_back(awaited, command);
        }
    };
    std::ranges::for_each(drawn, addInto);
    // So many would hide the bars. They come back with zooming.
    if (arrows.size() > mostArrows)
        arrows.clear();
    if (m_chosen.command != noIndex)
        addInto(m_chosen.command);
    for (const auto &[awaited, command] : arrows) {
        const QRectF from = rectOf({.command = awaited});
        const QRectF to = rectOf({.command = command});
        const bool isChosen = m_chosen.command == command || m_chosen.command == awaited;
        drawArrow(painter,
                  {from.right() - std::min(from.width() / 2, 3.0), to.top() > from.top() ? from.bottom() : from.top()},
                  {to.left() + std::min(to.width() / 2, 3.0), to.top() < from.top() ? to.bottom() : to.top()},
                  isChosen ? Theme::current().accent.ink : Theme::current().text);
    }
}

void LaneFigure::drawChosen(QPainter &painter) const
{
    const QRectF call = rectOf({.call = m_chosen.call});
    const QRectF command = rectOf({.command = m_chosen.command});
    painter.setBrush(Qt::NoBrush);
    if (!call.isNull() && !command.isNull()) {
        painter.setPen(QPen(Theme::current().text, 1, Qt::DashLine));
        painter.drawPolyline(
            QPolygonF{call.bottomLeft(), {call.left(), command.center().y()}, {command.left(), command.center().y()}});
    }
    painter.setPen(QPen(Theme::current().text, 2));
    for (const QRectF &bar : {call, command}) {
        if (!bar.isNull())
            painter.drawRoundedRect(bar.adjusted(-2, -2, 2, 2), 2, 2);
    }
}

double LaneFigure::drawLegend(QPainter *painter, double top) const
{
    const Theme &theme = Theme::current();
    const double line = fontMetrics().height() + 2;
    QPointF pen(m_area.left(), top + 5);
    const auto add = [&](const QString &words, const std::function<void(const QRectF &)> &drawSign) {
        const double length = (painter != nullptr ? painter->fontMetrics() : fontMetrics()).horizontalAdvance(words);
        if (pen.x() + 22 + length > m_area.right() && pen.x() > m_area.left())
            pen = {m_area.left(), pen.y() + line};
        if (painter != nullptr) {
            drawSign({pen.x(), pen.y() + 4, 18, line - 8});
            drawWords(*painter, {pen.x() + 22, pen.y(), length + 2, line}, words, theme.mutedText);
        }
        pen.rx() += 22 + length + 12;
    };
    for (const bool isSubmitted : {false, true}) {
        add(isSubmitted ? tr("submitted") : tr("queued"), [&](const QRectF &sign) {
            painter->setPen(waitPen(isSubmitted));
            painter->drawLine(QLineF(sign.left(), sign.center().y(), sign.right(), sign.center().y()));
        });
    }
    const auto addKind = [&](const QString &words, CommandKind kind) {
        add(words, [&](const QRectF &sign) { drawBar(*painter, sign, lookOf(kind)); });
    };
    addKind(tr("kernel"), CommandKind::Kernel);
    addKind(tr("upload"), CommandKind::Upload);
    addKind(tr("download"), CommandKind::Download);
    if (!m_lanes.overlaps.empty()) {
        add(tr("overlap"), [&](const QRectF &sign) {
            painter->fillRect(sign, theme.warning.wash);
            painter->fillRect(sign.adjusted(0, sign.height() - 3, 0, 0), theme.warning.ink);
        });
    }
    if (m_scale.hasFolds()) {
        add(tr("folded"), [&](const QRectF &sign) {
            drawBar(*painter, sign, {theme.border, theme.window, {}, Qt::DiagCrossPattern});
        });
    }
    return pen.y() + line + 4 - top;
}

} // namespace clatelier
