#include "speed/sweep_chart.h"

#include "charts/colour_scale.h"
#include "charts/marks.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace clatelier {

namespace {

constexpr double sweepMargin = 10;
/// From a mark to a pointer that still means it. An arrow key moves as far, and so passes over none.
constexpr double markReach = 14;
constexpr std::size_t mostKeyEntries = 16;

double lineHeightOf(const QPainter &painter)
{
    return QFontMetricsF(painter.font()).height();
}

double widthOfWords(const QPainter &painter, const QString &words)
{
    return QFontMetricsF(painter.font()).horizontalAdvance(words);
}

void writeElided(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &words)
{
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, box.width() + 1));
}

QRectF squareAround(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// A shape for each curve, so that colour is never the only cue. Recorded ones are hollow.
void drawCurveSign(QPainter &painter, QPointF centre, std::size_t curve, bool isRecorded)
{
    static constexpr std::array<std::pair<int, double>, 5> shapes = {{{16, 0}, {4, 0.5}, {3, 0}, {4, 0}, {3, 0.5}}};
    const auto [corners, turn] = shapes.at(curve % shapes.size());
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turn) / corners;
        outline.append(centre + (QPointF(std::sin(angle), -std::cos(angle)) * (corners > 4 ? 3.6 : 4.6)));
    }
    painter.setPen(QPen(seriesColour(curve), 1.5));
    painter.setBrush(isRecorded ? Theme::current().surface : seriesColour(curve));
    painter.drawPolygon(outline);
    painter.setBrush(Qt::NoBrush);
}

void drawFaultSign(QPainter &painter, QPointF centre)
{
    drawMarks(painter, Oddity::NotANumber, {centre});
}

void drawWhisker(QPainter &painter, const QLineF &line, QPointF cap)
{
    painter.drawLine(line);
    for (const QPointF end : {line.p1(), line.p2()})
        painter.drawLine(QLineF(end - cap, end + cap));
}

/// Decades, with their halves and fifths where there is room.
std::vector<double> logTicksOf(const Range &decades, int most)
{
    const double width = decades.high - decades.low;
    const int step = std::max(static_cast<int>(std::ceil(width / most)), 1);
    std::vector<double> ticks;
    for (int decade = static_cast<int>(std::floor(decades.low)); decade <= decades.high; ++decade) {
        for (const double factor : {1.0, 2.0, 5.0}) {
            const double height = decade + std::log10(factor);
            if (height >= decades.low && height <= decades.high && decade % step == 0 &&
                (factor == 1 || 3 * width <= std::max(most, 5)))
                ticks.push_back(std::pow(10.0, height));
        }
    }
    return ticks;
}

/// Thousands and more of a power of two are easier to read, and shorter, as 4K or 16M.
QString shortColumn(const QString &column, bool isRound)
{
    const qulonglong number = column.toULongLong();
    for (const auto &[shift, unit] : {std::pair(20U, u'M'), std::pair(10U, u'K')}) {
        if (isRound && number > 0 && number % (1ULL << shift) == 0)
            return QString::number(number >> shift) + unit;
    }
    return column;
}

} // namespace

SweepChart::SweepChart(QWidget *parent) : Figure(Zoom::None, parent) {}

void SweepChart::setPicture(SweepPicture picture)
{
    m_drawnMarks.clear();
    m_picture = std::move(picture);
    const int line = fontMetrics().height();
    int least = 0;
    for (const SweepPicture::Panel &panel : m_picture.panels) {
        const int rows = static_cast<int>(std::min<std::size_t>(panel.curves.size(), 40));
        if (m_picture.kind == SweepPicture::Kind::Lines)
            least += (12 + (std::min<int>(rows, mostKeyEntries) / 4)) * line;
        else
            least += (4 * line) + (rows * (line + 4));
    }
    setMinimumHeight(std::max(least, 150));
    redraw();
}

QRectF SweepChart::placeOf(const SweepPicture::Mark &mark) const
{
    const auto found = std::ranges::find(m_drawnMarks, &mark, &Drawn::mark);
    return found == m_drawnMarks.end() ? QRectF() : found->place;
}

void SweepChart::draw(QPainter &painter)
{
    m_drawnMarks.clear();
    const double pitch = height() / std::max(static_cast<double>(m_picture.panels.size()), 1.0);
    double top = 0;
    for (const SweepPicture::Panel &panel : m_picture.panels) {
        painter.setPen(Theme::current().border);
        if (top > 0)
            painter.drawLine(QLineF(0, top, width(), top));
        QRectF room(sweepMargin, top + 5, width() - (2 * sweepMargin), pitch - 8);
        top += pitch;
        drawTitle(painter, panel, room);
        switch (m_picture.kind) {
        case SweepPicture::Kind::Lines:
            drawCurveKey(painter, panel, room);
            drawLines(painter, panel, room);
            break;
        case SweepPicture::Kind::Bars:
            drawBars(painter, panel, room);
            break;
        case SweepPicture::Kind::HeatMap:
            drawHeatMap(painter, panel, room);
        }
    }
}

void SweepChart::drawTitle(QPainter &painter, const SweepPicture::Panel &panel, QRectF &room)
{
    if (panel.title.isEmpty())
        return;
    painter.save();
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(panel.isRecorded ? Theme::current().warning.ink : Theme::current().text);
    QRectF taken;
    painter.drawText(room, Qt::TextWordWrap, panel.title.toString(), &taken);
    painter.restore();
    room.setTop(taken.bottom() + 2);
}

void SweepChart::drawCurveKey(QPainter &painter, const SweepPicture::Panel &panel, QRectF &room)
{
    constexpr double indent = 24;
    const double line = lineHeightOf(painter);
    QPointF corner = room.topLeft();
    for (std::size_t curve = 0; curve < std::min(panel.curves.size(), mostKeyEntries); ++curve) {
        const QString name = panel.curves[curve].name.toString();
        const double length = std::min(indent + widthOfWords(painter, name), room.width());
        if (corner.x() + length > room.right() + 1)
            corner = {room.left(), corner.y() + line};
        const QPointF centre = corner + QPointF(10, line / 2);
        painter.setPen(QPen(seriesColour(curve), 2));
        painter.drawLine(centre - QPointF(9, 0), centre + QPointF(9, 0));
        drawCurveSign(painter, centre, curve, panel.isRecorded);
        painter.setPen(Theme::current().text);
        writeElided(painter, {corner.x() + indent, corner.y(), length - indent, line}, Qt::AlignLeft, name);
        corner.rx() += length + 12;
    }
    room.setTop(corner.y() + line + 6);
}

std::vector<double> SweepChart::columnsIn(const QRectF &area) const
{
    std::vector<double> places;
    Range range;
    for (std::size_t column = 0; std::cmp_less(column, m_picture.columns.size()); ++column) {
        const double number = m_picture.numbers.empty() ? static_cast<double>(column) : m_picture.numbers[column];
        range.include(places.emplace_back(m_picture.isLogAcross ? std::log10(number) : number));
    }
    range = range.padded(0.06);
    for (double &place : places)
        place = area.left() + (range.fractionOf(place) * area.width());
    return places;
}

void SweepChart::drawColumnLabels(QPainter &painter, const QRectF &area, const std::vector<double> &columns) const
{
    const double line = lineHeightOf(painter);
    const bool isRound = std::ranges::any_of(m_picture.numbers, [](double number) { return number > 1e5; });
    painter.setPen(Theme::current().mutedText);
    QList<QRectF> taken;
    // From the last, which is the one that matters most.
    for (std::size_t column = columns.size(); column-- > 0;) {
        const QString label = shortColumn(m_picture.columns[static_cast<qsizetype>(column)], isRound);
        const double length = widthOfWords(painter, label) + 8;
        const QRectF box(std::min(columns[column] - (length / 2), width() - length), area.bottom() + 2, length, line);
        if (std::ranges::none_of(taken, [&box](const QRectF &other) { return other.intersects(box); }))
            painter.drawText(taken.emplaceBack(box), Qt::AlignCenter, label);
    }
    writeElided(painter, {area.left(), area.bottom() + line + 1, area.width(), line}, Qt::AlignHCenter,
                m_picture.columnTitle.toString());
}

void SweepChart::drawLines(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room)
{
    const Theme &theme = Theme::current();
    const double line = lineHeightOf(painter);
    const Range values = panel.values();
    const bool isLog = m_picture.isLogUp && !values.isEmpty();
    Range range{0, values.isEmpty() ? 1 : values.high * 1.12};
    if (isLog)
        range = Range{std::log10(values.low) - 0.2, std::log10(values.high) + 0.2}.padded(0.03);
    const int most = std::max(static_cast<int>((room.height() - (2 * line)) / (1.7 * line)), 3);
    std::vector<double> ticks;
    if (isLog) {
        ticks = logTicksOf(range, most);
    } else if (!values.isEmpty()) {
        for (const Axis::Tick &tick : Axis{range}.ticks(most))
            ticks.push_back(tick.value);
    }
    double labels = 2 * line;
    for (const double tick : ticks)
        labels = std::max(labels, widthOfWords(painter, bareValue(m_picture.measure, tick).toString()));
    const QRectF area = room.adjusted(line + labels + 8, 0, 0, (-2 * line) - 2);
    const auto heightOf = [&](double value) {
        return area.bottom() -
               (std::clamp(range.fractionOf(isLog ? std::log10(value) : value), 0.0, 1.0) * area.height());
    };

    const std::vector<double> columns = columnsIn(area);
    for (const SweepPicture::Overtaking &overtaking : panel.overtakings) {
        QColor veil = seriesColour(overtaking.curve);
        veil.setAlpha(38);
        painter.fillRect(QRectF(QPointF(columns[static_cast<std::size_t>(overtaking.from)], area.top()),
                                QPointF(columns[static_cast<std::size_t>(overtaking.to)], area.bottom())),
                         veil);
    }
    for (const double tick : ticks) {
        const double y = heightOf(tick);
        painter.setPen(QPen(theme.border, 0.8));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.mutedText);
        writeElided(painter, {area.left() - labels - 5, y - line, labels, 2 * line}, Qt::AlignRight,
                    bareValue(m_picture.measure, tick).toString());
    }
    painter.setPen(theme.mutedText);
    painter.drawPolyline(QPolygonF{area.topLeft(), area.bottomLeft(), area.bottomRight()});
    painter.save();
    painter.translate(room.left(), area.bottom());
    painter.rotate(-90);
    writeElided(painter, {0, 0, area.height(), line}, Qt::AlignHCenter, titleOf(m_picture.measure).toString());
    painter.restore();
    drawColumnLabels(painter, area, columns);
    drawCurves(painter, panel, area, columns, heightOf);
}

void SweepChart::drawCurves(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &area,
                            const std::vector<double> &columns, const std::function<double(double)> &heightOf)
{
    std::map<qsizetype, int> faults;
    for (std::size_t curve = 0; curve < panel.curves.size(); ++curve) {
        // From left to right, in whatever order the values were given.
        std::multimap<double, const SweepPicture::Mark *> marks;
        for (const auto &[column, mark] : panel.curves[curve].marks) {
            const double x = columns[static_cast<std::size_t>(column)];
            marks.emplace(x, &mark);
            if (mark.isFaulty) {
                const QPointF centre(x, std::max(area.bottom() - 8 - (11 * faults[column]++), area.top()));
                drawFaultSign(painter, centre);
                m_drawnMarks.push_back({squareAround(centre, 7), &mark});
            }
        }
        std::optional<QPointF> last;
        for (const auto &[x, mark] : marks) {
            const auto here = mark->value > 0 ? std::optional(QPointF(x, heightOf(mark->value))) : std::nullopt;
            painter.setPen(QPen(seriesColour(curve), 2, panel.isRecorded ? Qt::DashLine : Qt::SolidLine));
            if (last && here)
                painter.drawLine(*last, *here);
            last = here;
            painter.setPen(QPen(seriesColour(curve), 1.2));
            if (!mark->spread.isEmpty())
                drawWhisker(painter, {x, heightOf(mark->spread.low), x, heightOf(mark->spread.high)}, {3.5, 0});
        }
        for (const auto &[x, mark] : marks) {
            if (mark->value <= 0)
                continue;
            const QPointF centre(x, heightOf(mark->value));
            drawCurveSign(painter, centre, curve, panel.isRecorded);
            painter.setPen(QPen(Theme::current().text, 1.8));
            if (mark->isBest)
                painter.drawEllipse(centre, 9, 9);
            m_drawnMarks.push_back({squareAround(centre, 7), mark});
        }
    }
}

void SweepChart::drawBars(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room)
{
    const Theme &theme = Theme::current();
    double names = 0;
    double figures = 0;
    for (const SweepPicture::Curve &curve : panel.curves) {
        const Text figure = describeValue(m_picture.measure, curve.marks.at(0).value);
        names = std::max(names, widthOfWords(painter, curve.name.toString()));
        figures = std::max(figures, widthOfWords(painter, figure.toString()));
    }
    names = std::min(names, 0.45 * room.width());
    const double left = room.left() + names + 8;
    const double longest = std::max(room.right() - left - figures - 10, 1.0);
    const double highest = panel.values().high * 1.08;
    const auto endOf = [&](double value) { return left + (std::min(value / highest, 1.0) * longest); };
    const double pitch = std::min(room.height() / static_cast<double>(panel.curves.size()), 56.0);
    for (std::size_t curve = 0; curve < panel.curves.size(); ++curve) {
        const SweepPicture::Mark &mark = panel.curves[curve].marks.at(0);
        const QRectF row(room.left(), room.top() + (pitch * static_cast<double>(curve)), room.width(), pitch);
        const double middle = row.center().y();
        m_drawnMarks.push_back({row, &mark});
        painter.setPen(theme.text);
        writeElided(painter, {row.left(), row.top(), names, pitch}, Qt::AlignLeft, panel.curves[curve].name.toString());
        if (mark.value <= 0) {
            if (mark.isFaulty)
                drawFaultSign(painter, {left + 5, middle});
            painter.setPen(mark.isFaulty ? theme.error.ink : theme.mutedText);
            writeElided(painter, row.adjusted(names + 24, 0, 0, 0), Qt::AlignLeft, mark.check.toString());
            continue;
        }
        painter.setPen(seriesColour(curve));
        painter.setBrush(QBrush(seriesColour(curve), panel.isRecorded ? Qt::BDiagPattern : Qt::SolidPattern));
        painter.drawRect(QRectF(left, middle - (0.3 * pitch), endOf(mark.value) - left, 0.6 * pitch));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme.text, 1.2));
        drawWhisker(painter, {endOf(mark.spread.low), middle, endOf(mark.spread.high), middle}, {0, 3.5});
        painter.drawText(QRectF(endOf(std::max(mark.value, mark.spread.high)) + 6, row.top(), width(), pitch),
                         Qt::AlignVCenter, describeValue(m_picture.measure, mark.value).toString());
    }
}

void SweepChart::drawHeatMap(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room)
{
    const Theme &theme = Theme::current();
    const double line = lineHeightOf(painter);
    double labels = 0;
    for (const SweepPicture::Curve &row : panel.curves)
        labels = std::max(labels, widthOfWords(painter, row.name.toString()));
    labels = std::min(labels, room.width() / 4);
    const QRectF area = room.adjusted(line + labels + 10, 2, 0, (-2 * line) - 2);
    const QSizeF cell(area.width() / static_cast<double>(m_picture.columns.size()),
                      area.height() / static_cast<double>(panel.curves.size()));
    // Bright is quick, whatever the measure, and equal steps are equal factors. Noise must not fill the whole scale.
    const Range values = panel.values();
    const auto meritOf = [&](double value) {
        return std::log2(m_picture.measure == SpeedMeasure::Time ? values.low / value : value / values.high);
    };
    const ColourScale scale({values.isEmpty() ? -1 : std::min(std::log2(values.low / values.high), -1.0), 0});
    for (std::size_t row = 0; row < panel.curves.size(); ++row) {
        const double top = area.top() + (cell.height() * static_cast<double>(row));
        painter.setPen(theme.mutedText);
        writeElided(painter, {area.left() - labels - 5, top, labels, cell.height()}, Qt::AlignRight,
                    panel.curves[row].name.toString());
        for (const auto &[column, mark] : panel.curves[row].marks) {
            const QRectF box = QRectF({area.left() + (cell.width() * static_cast<double>(column)), top}, cell)
                                   .adjusted(0.5, 0.5, -0.5, -0.5);
            m_drawnMarks.push_back({box, &mark});
            if (mark.value <= 0) {
                painter.fillRect(box, mark.isFaulty ? theme.error.wash : theme.window);
                if (mark.isFaulty)
                    drawFaultSign(painter, box.center());
                continue;
            }
            const QRgb colour = scale.colourOf(meritOf(mark.value));
            painter.fillRect(box, QColor(colour));
            painter.setPen(QPen(qGray(colour) > 135 ? Qt::black : Qt::white, 2));
            if (mark.isBest)
                painter.drawRect(box.adjusted(2.5, 2.5, -2.5, -2.5));
            if (const QString figure = bareValue(m_picture.measure, mark.value).toString();
                widthOfWords(painter, figure) < box.width() && line <= box.height() + 3)
                painter.drawText(box, Qt::AlignCenter, figure);
        }
    }
    std::vector<double> columns;
    while (std::cmp_less(columns.size(), m_picture.columns.size()))
        columns.push_back(area.left() + (cell.width() * (static_cast<double>(columns.size()) + 0.5)));
    drawColumnLabels(painter, area, columns);
    writeElided(painter, {area.left(), area.bottom() + line + 1, area.width(), line}, Qt::AlignRight,
                titleOf(m_picture.measure).toString());
    painter.save();
    painter.translate(room.left(), area.bottom());
    painter.rotate(-90);
    writeElided(painter, {0, 0, area.height(), line}, Qt::AlignHCenter, m_picture.rowTitle.toString());
    painter.restore();
}

Figure::Spot SweepChart::spotAt(QPointF position) const
{
    Spot spot;
    double least = markReach;
    for (const Drawn &drawn : m_drawnMarks) {
        const double distance = QLineF(position, drawn.place.center()).length();
        const bool isLines = m_picture.kind == SweepPicture::Kind::Lines;
        if (isLines ? distance < least : drawn.place.contains(position)) {
            least = distance;
            spot = {drawn.mark->reading, drawn.place};
        }
    }
    return spot;
}

QSizeF SweepChart::keyStep() const
{
    return {markReach, markReach};
}

} // namespace clatelier
