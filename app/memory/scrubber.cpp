#include "memory/scrubber.h"

#include "ui/live.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace clatelier {

namespace {

constexpr double handleRadius = 7;
constexpr double trackInset = handleRadius + 3;

} // namespace

Scrubber::Scrubber() : QSlider(Qt::Horizontal)
{
    setObjectName("scrubber"_L1);
    setFixedHeight(22);
    setFocusPolicy(Qt::StrongFocus);
    onLanguageChange(this, [this] { setAccessibleName(tr("Step of the run")); });
}

void Scrubber::setTimeline(const Timeline &timeline)
{
    const Trace &trace = timeline.trace();
    m_barriers = timeline.barriers();
    m_groups.clear();
    m_launches.clear();
    for (GroupId id = 1; id < trace.groups.size(); ++id)
        (trace.groups[id].launch == trace.groups[id - 1].launch ? m_groups : m_launches)
            .push_back(timeline.startOf(id));
    const QSignalBlocker quiet(this);
    setRange(0, static_cast<int>(timeline.end()));
    setPageStep(std::max(maximum() / 20, 1));
    update();
}

void Scrubber::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const double length = width() - (2 * trackInset);
    const double middle = height() / 2.0;
    const auto placeOf = [&](double position) { return trackInset + (length * position / std::max(maximum(), 1)); };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(trackInset, middle), QPointF(trackInset + length, middle));
    painter.setPen(QPen(theme.accent.ink, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(trackInset, middle), QPointF(placeOf(value()), middle));
    const auto drawTicks = [&](const std::vector<Position> &positions, const QColor &colour, double reach,
                               double thickness) {
        if (static_cast<double>(positions.size()) * 4 > length)
            return;
        for (const Position position : positions)
            painter.fillRect(QRectF(std::round(placeOf(position)) - 1, middle - reach, thickness, 2 * reach), colour);
    };
    drawTicks(m_barriers, theme.of(AddressSpace::Local).ink, 6, m_barriers.size() > 40 ? 1 : 2);
    drawTicks(m_groups, theme.mutedText, 9, 1);
    drawTicks(m_launches, theme.text, 11, 2);
    painter.setPen(QPen(hasFocus() ? theme.text : theme.window, 2));
    painter.setBrush(theme.accent.ink);
    painter.drawEllipse(QPointF(placeOf(value()), middle), handleRadius + 1, handleRadius + 1);
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    const double share = (event->position().x() - trackInset) / (width() - (2 * trackInset));
    if (isSliderDown())
        setSliderPosition(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

void Scrubber::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    setSliderDown(false);
}

} // namespace clatelier
