#include "ladders/ladder_chart.h"

#include "charts/marks.h"
#include "kernels/ladder_words.h"

#include <QMouseEvent>
#include <QPainter>

namespace clatelier {

namespace {

constexpr double chartMargin = 10;

} // namespace

LadderChart::LadderChart(QWidget *parent) : Figure(Zoom::None, parent)
{
    setObjectName("ladderChart"_L1);
    setMinimumHeight(170);
}

void LadderChart::setClimb(const Climb &climb, std::size_t chosenRung)
{
    m_climb = climb;
    m_chosen = chosenRung;
    redraw();
}

std::vector<LadderChart::Panel> LadderChart::panels() const
{
    const Ladder &ladder = m_climb->ladder;
    const auto sizeText = [&ladder](int size) {
        return Text::verbatim(u"%1 = %2"_s.arg(nameOfSize(ladder)).arg(size));
    };
    const bool hasRun = !m_climb->deviceName.isEmpty();
    Panel own{hasRun ? Text::verbatim(m_climb->deviceName) : Text::tr("Your device"),
              hasRun ? sizeText(m_climb->size) : Text()};
    Panel recorded{Text::tr("Recorded: %1", "a device").args(ladder.recordedOn),
                   sizeText(tunedSizeOf(ladder, Tuning::Gpu)),
                   {},
                   true};
    for (std::size_t rung = 0; rung < ladder.rungs.size(); ++rung) {
        own.rates.push_back(m_climb->rateOf(rung));
        recorded.rates.push_back(ladder.rungs[rung].recorded);
    }
    return ladder.recordedOn.isEmpty() ? std::vector{own} : std::vector{own, recorded};
}

void LadderChart::draw(QPainter &painter)
{
    m_rows = {};
    if (!m_climb)
        return;
    const QFontMetricsF metrics(painter.font());
    const double top = (2 * metrics.height()) + chartMargin + 2;
    m_rows = QRectF(1, top, width() - 2, height() - top - 4);
    painter.fillRect(rowOf(m_chosen), Theme::current().accent.wash);
    painter.setPen(Theme::current().text);
    double left = 0;
    for (std::size_t rung = 0; rung < m_climb->points.size(); ++rung) {
        const QString name = u"%1  %2"_s.arg(rung + 1).arg(titleOf(m_climb->ladder.rungs[rung]).toString());
        painter.drawText(rowOf(rung).adjusted(chartMargin, 0, 0, 0), Qt::AlignVCenter, name);
        left = std::max(left, metrics.horizontalAdvance(name) + (2 * chartMargin));
    }
    const std::vector<Panel> all = panels();
    const double room = (width() - left) / static_cast<double>(all.size());
    for (const Panel &panel : all) {
        drawPanel(painter, panel, left, room - chartMargin);
        left += room;
    }
}

void LadderChart::drawPanel(QPainter &painter, const Panel &panel, double left, double room) const
{
    const Theme &theme = Theme::current();
    const QFontMetricsF metrics(painter.font());
    const QColor colour = seriesColour(panel.isRecorded ? 1 : 0);
    const auto writeLine = [&](int line, const Text &words) {
        painter.drawText(QPointF(left, 7 + metrics.ascent() + (line * metrics.height())),
                         metrics.elidedText(words.toString(), Qt::ElideRight, room));
    };
    painter.setPen(colour);
    writeLine(0, panel.title);
    painter.setPen(theme.mutedText);
    writeLine(1, panel.subtitle);
    if (!panel.isRecorded && m_climb->deviceName.isEmpty()) {
        painter.drawText(QRectF(left, m_rows.top(), room, m_rows.height()).adjusted(12, 0, -12, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, tr("Run the ladder to see how fast each rung is here."));
    }
    painter.setPen(theme.border);
    painter.drawLine(QLineF(left, m_rows.top(), left, m_rows.bottom()));

    double label = 0;
    for (const double rate : panel.rates)
        label = std::max(label, metrics.horizontalAdvance(m_climb->describeRate(rate).toString()));
    const double best = std::ranges::max(panel.rates);
    for (std::size_t rung = 0; rung < panel.rates.size(); ++rung) {
        const QRectF row = rowOf(rung);
        const double rate = panel.rates[rung];
        const double thickness = std::min(0.62 * row.height(), 26.0);
        const QRectF bar(left, row.center().y() - (thickness / 2),
                         rate > 0 ? std::max(1.0, rate / best * (room - label - 6)) : 0, thickness);
        if (rate > 0) {
            painter.setPen(colour);
            painter.setBrush(QBrush(colour, panel.isRecorded ? Qt::BDiagPattern : Qt::SolidPattern));
            painter.drawRect(bar);
        }
        const bool isFaulty = !panel.isRecorded && m_climb->points[rung].reason() != nullptr;
        const Text status = panel.isRecorded ? Text() : m_climb->statusOf(rung);
        painter.setPen(isFaulty ? theme.error.ink : theme.text);
        painter.drawText(QRectF(bar.right() + 6, row.top(), room, row.height()), Qt::AlignVCenter,
                         (rate > 0 ? m_climb->describeRate(rate) : status).toString());
    }
}

QRectF LadderChart::rowOf(std::size_t rung) const
{
    const double pitch = m_rows.height() / static_cast<double>(m_climb->points.size());
    return {m_rows.left(), m_rows.top() + (pitch * static_cast<double>(rung)), m_rows.width(), pitch};
}

std::size_t LadderChart::rungAt(QPointF position) const
{
    return std::min(static_cast<std::size_t>((position.y() - m_rows.top()) / rowOf(0).height()),
                    m_climb->points.size() - 1);
}

Figure::Spot LadderChart::spotAt(QPointF position) const
{
    if (!m_climb)
        return {};
    const std::size_t rung = rungAt(position);
    std::vector<Text> lines;
    for (const Panel &panel : panels()) {
        if (rung > 0 && panel.rates[rung] > 0 && panel.rates[0] > 0) {
            lines.push_back(Text::tr("%1: %2× as fast as the first rung", "a device, and a factor")
                                .args(panel.title, Text::real(panel.rates[rung] / panel.rates[0], 3)));
        }
    }
    lines.insert(lines.begin(), titleOf(m_climb->ladder.rungs[rung]));
    return {Text::joined(lines, u"\n"_s), rowOf(rung)};
}

QSizeF LadderChart::keyStep() const
{
    return m_climb ? rowOf(0).size() : QSizeF(1, 1);
}

void LadderChart::mousePressEvent(QMouseEvent *event)
{
    Figure::mousePressEvent(event);
    if (m_rows.contains(event->position()))
        Q_EMIT rungChosen(rungAt(event->position()));
}

} // namespace clatelier
