#include "timeline/lane_figure.h"

#include "timeline/timeline_words.h"
#include "ui/live.h"

#include <QMouseEvent>

#include <cmath>

namespace clatelier {

namespace {

constexpr double sideMargin = 8;
/// How far beside a thin bar the pointer still hits it.
constexpr double hitSlack = 4;

Duration distanceTo(const LaneSpan &span, Duration time)
{
    return std::max({span.period.begin - time, time - span.period.end, Duration()});
}

/// Null for an empty row.
const LaneSpan *nearestIn(const LaneRow &row, Duration time)
{
    if (row.empty())
        return nullptr;
    const std::size_t next = std::min(row.size() - spansFrom(row, time).size(), row.size() - 1);
    return next > 0 && distanceTo(row[next - 1], time) < distanceTo(row[next], time) ? &row[next - 1] : &row[next];
}

LaneRow::const_iterator findIn(const LaneRow &row, Duration begin, int index)
{
    const auto same = std::ranges::equal_range(row, begin, {}, [](const LaneSpan &span) { return span.period.begin; });
    const auto found = std::ranges::find(same, index, &LaneSpan::index);
    return found == same.end() ? row.end() : found;
}

} // namespace

LaneFigure::LaneFigure(QWidget *parent) : Figure(Zoom::Across, parent)
{
    connect(this, &Figure::zoomRequested, this,
            [this](const QRectF &part) { setView({m_view.at(part.left()), m_view.at(part.right())}); });
    connect(this, &Figure::wholeRequested, this, [this] { setView({0, 1}); });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Timeline"));
        arrange();
        describeChosen();
    });
}

void LaneFigure::setSubject(const TimelineSubject &subject)
{
    m_subject = subject;
    m_lanes = lanesOf(subject);
    m_chosen = {};
    m_seat = {};
    setFolding(m_folds);
}

void LaneFigure::setFolding(bool folds)
{
    m_folds = folds;
    m_scale = folds ? TimeScale(m_lanes.whole, m_lanes.busy) : TimeScale(m_lanes.whole);
    arrange();
    setView({0, 1});
}

void LaneFigure::arrange()
{
    const double line = fontMetrics().height();
    const double top = (2 * line) + 4;
    double y = top;
    m_bands.clear();
    for (const Lane &lane : m_lanes.lanes) {
        Band band{y, y + line + 4};
        band.bars = band.waits + (static_cast<double>(lane.waits.size()) * waitPitch);
        band.bottom = y =
            band.bars + (static_cast<double>(std::max<std::size_t>(lane.rows.size(), 1)) * (barHeight() + 2)) + 4;
        m_bands.push_back(band);
    }
    m_area = {sideMargin, top, std::max(width() - (2 * sideMargin), 1.0), y - top};
    if (const auto needed = static_cast<int>(y + drawLegend(nullptr, y)); needed != minimumHeight()) {
        setMinimumHeight(needed);
        Q_EMIT heightChanged();
    }
    redraw();
}

void LaneFigure::setView(Range view)
{
    // No closer than some ten nanoseconds across.
    const double least =
        std::min(20.0 / static_cast<double>(std::max(m_lanes.whole.length(), Duration(1)).count()), 1.0);
    const double size = std::clamp(view.high - view.low, least, 1.0);
    const double low = std::clamp(view.at(0.5) - (size / 2), 0.0, 1 - size);
    m_view = {low, low + size};
    redraw();
    Q_EMIT viewChanged();
}

double LaneFigure::xOf(Duration time) const
{
    return m_area.left() + (m_view.fractionOf(m_scale.placeOf(time)) * m_area.width());
}

Duration LaneFigure::timeAt(double x) const
{
    return m_scale.timeAt(m_view.at((x - m_area.left()) / m_area.width()));
}

QRectF LaneFigure::barOf(std::size_t lane, std::size_t row, Period period) const
{
    const double left = std::clamp(xOf(period.begin), -sideMargin, width() + sideMargin);
    const double right = std::clamp(xOf(period.end), -sideMargin, width() + sideMargin);
    return {left, m_bands[lane].bars + (static_cast<double>(row) * (barHeight() + 2)), std::max(right - left, 1.5),
            barHeight()};
}

LaneFigure::Seat LaneFigure::seatOf(const TimelineItem &item) const
{
    const bool isQueued = item.command != noIndex && m_subject.command(item.command).queue != noIndex;
    if (!isQueued && item.call == noIndex)
        return {};
    const int number = isQueued ? m_subject.command(item.command).queue : m_subject.call(item.call).thread;
    const auto lane = std::ranges::find_if(
        m_lanes.lanes, [&](const Lane &each) { return each.isQueue == isQueued && number < each.number + each.count; });
    return {static_cast<std::size_t>(lane - m_lanes.lanes.begin()), isQueued ? item.command : item.call};
}

TimelineItem LaneFigure::itemOf(Seat seat) const
{
    if (seat.index == noIndex)
        return {};
    return m_lanes.lanes[seat.lane].isQueue ? m_subject.itemOfCommand(seat.index) : m_subject.itemOfCall(seat.index);
}

Period LaneFigure::periodOf(Seat seat) const
{
    if (!m_lanes.lanes[seat.lane].isQueue)
        return {m_subject.call(seat.index).began, m_subject.call(seat.index).ended};
    const CommandTimes times = m_subject.timesOf(seat.index);
    return {times.started, times.ended};
}

QRectF LaneFigure::rectOfSeat(Seat seat) const
{
    if (seat.index == noIndex)
        return {};
    const Period period = periodOf(seat);
    const std::vector<LaneRow> &rows = m_lanes.lanes[seat.lane].rows;
    const auto row = std::ranges::find_if(
        rows, [&](const LaneRow &each) { return findIn(each, period.begin, seat.index) != each.end(); });
    return barOf(seat.lane, static_cast<std::size_t>(row - rows.begin()), period);
}

QRectF LaneFigure::rectOf(const TimelineItem &item) const
{
    return rectOfSeat(seatOf(item));
}

LaneFigure::Seat LaneFigure::seatAt(QPointF position) const
{
    const auto band = std::ranges::upper_bound(m_bands, position.y(), {}, &Band::bottom);
    if (band == m_bands.end() || position.y() < band->waits)
        return {};
    const auto index = static_cast<std::size_t>(band - m_bands.begin());
    const Lane &lane = m_lanes.lanes[index];
    const bool isWait = position.y() < band->bars;
    const std::vector<LaneRow> &rows = isWait ? lane.waits : lane.rows;
    const auto row = static_cast<std::size_t>(isWait ? (position.y() - band->waits) / waitPitch
                                                     : (position.y() - band->bars) / (barHeight() + 2));
    if (row >= rows.size())
        return {};
    const double x = position.x();
    // A mark stands out among many thin bars, and is what the user aims at.
    for (const LaneSpan *span :
         {isWait ? nullptr : nearestIn(lane.marked, timeAt(x)), nearestIn(rows[row], timeAt(x))}) {
        if (span != nullptr && xOf(span->period.begin) - hitSlack <= x && x <= xOf(span->period.end) + hitSlack)
            return {index, span->index};
    }
    return {};
}

QRectF LaneFigure::areaAt(QPointF /*position*/) const
{
    return m_area;
}

Figure::Spot LaneFigure::spotAt(QPointF position) const
{
    const Seat seat = seatAt(position);
    if (seat.index == noIndex)
        return {};
    const Text title = m_lanes.lanes[seat.lane].isQueue
                           ? Text::verbatim(titleOfCommand(m_subject, seat.index).toString().remove(u'`'))
                           : Text::verbatim(m_subject.call(seat.index).name);
    return {Text::joined({title, Text::duration(periodOf(seat).length())}, u" · "_s), rectOfSeat(seat)};
}

void LaneFigure::choose(const TimelineItem &item)
{
    if (item != m_chosen)
        take(seatOf(item));
}

void LaneFigure::take(Seat seat)
{
    m_seat = seat;
    m_chosen = itemOf(seat);
    redraw();
    if (seat.index == noIndex)
        return;
    const Period period = periodOf(seat);
    const double from = m_scale.placeOf(period.begin);
    if (from > m_view.high || m_scale.placeOf(period.end) < m_view.low)
        setView({from - m_view.halfWidth(), from + m_view.halfWidth()});
}

void LaneFigure::chooseByHand(Seat seat)
{
    take(seat);
    describeChosen();
    Q_EMIT itemChosen(m_chosen);
}

void LaneFigure::describeChosen()
{
    describeAloud(m_seat.index == noIndex ? QString() : spotAt(rectOfSeat(m_seat).center()).words.toString());
}

void LaneFigure::stepAlong(int step)
{
    if (m_seat.index == noIndex) {
        stepAcross(1);
        return;
    }
    const LaneRow &all = m_lanes.lanes[m_seat.lane].all;
    const std::ptrdiff_t next = findIn(all, periodOf(m_seat).begin, m_seat.index) - all.begin() + step;
    if (next >= 0 && next < std::ssize(all))
        chooseByHand({m_seat.lane, all[static_cast<std::size_t>(next)].index});
}

void LaneFigure::stepAcross(int step)
{
    const bool hasSeat = m_seat.index != noIndex;
    const Duration time = hasSeat ? periodOf(m_seat).begin : timeAt(m_area.left());
    step = hasSeat ? step : 1;
    for (auto lane = hasSeat ? static_cast<std::ptrdiff_t>(m_seat.lane) + step : 0;
         lane >= 0 && lane < std::ssize(m_lanes.lanes); lane += step) {
        if (const LaneSpan *span = nearestIn(m_lanes.lanes[static_cast<std::size_t>(lane)].all, time)) {
            chooseByHand({static_cast<std::size_t>(lane), span->index});
            return;
        }
    }
}

void LaneFigure::zoom(double factor)
{
    const QRectF shown = rectOfSeat(m_seat) & m_area;
    zoomAt((shown.isEmpty() ? m_area : shown).center().x(), factor);
}

void LaneFigure::zoomAt(double x, double factor)
{
    const double fixed = m_view.at((x - m_area.left()) / m_area.width());
    setView({std::lerp(fixed, m_view.low, factor), std::lerp(fixed, m_view.high, factor)});
}

void LaneFigure::zoomToChosen()
{
    if (m_seat.index == noIndex)
        return;
    const Period period = periodOf(m_seat);
    const Range own{m_scale.placeOf(period.begin), m_scale.placeOf(period.end)};
    setView({own.at(-0.5), own.at(1.5)});
}

void LaneFigure::panBy(double pixels)
{
    const double shift = pixels / m_area.width();
    setView({m_view.at(-shift), m_view.at(1 - shift)});
}

void LaneFigure::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void LaneFigure::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        panBy((turn.x() + turn.y()) / 2.0);
    else
        zoomAt(event->position().x(), std::pow(0.7, turn.y() / 120.0));
}

void LaneFigure::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->position();
    Figure::mousePressEvent(event);
}

void LaneFigure::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton))
        panBy(event->position().x() - std::exchange(m_pressed, event->position()).x());
    Figure::mouseMoveEvent(event);
}

void LaneFigure::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && QLineF(m_pressed, event->position()).length() <= hitSlack)
        chooseByHand(seatAt(m_pressed));
    Figure::mouseReleaseEvent(event);
}

void LaneFigure::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !isShifted)
        stepAlong(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        stepAcross(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 2 : 0.5);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        zoomToChosen();
    else
        Figure::keyPressEvent(event);
}

} // namespace clatelier
