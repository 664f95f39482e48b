#include "speed/roofline_chart.h"

#include "limits/limit_words.h"

#include <QPainter>

#include <cmath>
#include <ranges>

namespace clatelier {

namespace {

constexpr double launchRadius = 5;
/// From a launch to a pointer that still means it. An arrow key moves as far, and so passes over none.
constexpr double launchReach = 18;

bool isOnChart(const Roofline::Mark &mark)
{
    return std::isnormal(mark.point.intensity);
}

std::size_t colourIndexOf(const Roofline &roofline)
{
    return roofline.recorded ? 1 : 0;
}

double roofAt(const DeviceLimits &limits, double intensity)
{
    return std::min(limits.compute, limits.bandwidth * intensity);
}

Plot plotOfRoofs(const std::vector<Roofline> &rooflines)
{
    Range across;
    Range up;
    for (const Roofline &roofline : rooflines) {
        const double ridge = std::log10(ridgeOf(roofline.limits));
        across.include({ridge - 1.7, ridge + 1.2});
        up.include(std::log10(roofline.limits.compute));
        for (const Roofline::Mark &mark : roofline.marks | std::views::filter(isOnChart)) {
            const double x = std::log10(mark.point.intensity);
            across.include({x - 0.3, x + 0.3});
            up.include(std::log10(mark.point.gigaflopsPerSecond));
        }
    }
    Plot plot{.x = {across, Axis::Scale::Log, Text::tr("Operations for each byte")}};
    for (const Roofline &roofline : rooflines) {
        const double top = std::log10(roofline.limits.compute);
        const double foot = across.low + std::log10(roofline.limits.bandwidth);
        up.include(foot);
        plot.series.push_back({roofline.recorded ? Series::Style::Dashes : Series::Style::Line,
                               colourIndexOf(roofline),
                               {{across.low, foot}, {std::log10(ridgeOf(roofline.limits)), top}, {across.high, top}}});
        plot.key.push_back({roofline.title(), colourIndexOf(roofline)});
    }
    // The labels of the roofs stand above them.
    plot.y = {{up.at(-0.1), up.at(1.17)}, Axis::Scale::Log, Text::verbatim(u"GFLOP/s"_s)};
    return plot;
}

Text readingOf(const Roofline &roofline, const Roofline::Mark &mark)
{
    return Text::joined({roofline.title(), mark.run > 0 ? Text::tr("Run %1").args(mark.run) : Text(),
                         Text::tr("%1 at %2 operations for each byte")
                             .args(describeCompute(mark.point.gigaflopsPerSecond), Text::real(mark.point.intensity, 3)),
                         Text::verbatim(mark.point.verdict.toString().remove(u'`'))},
                        u"\n"_s);
}

} // namespace

Text Roofline::title() const
{
    if (!recorded)
        return Text::verbatim(limits.deviceName);
    return Text::tr("%1, recorded on %2", "a device, and a date")
        .args(limits.deviceName, QLocale().toString(*recorded, QLocale::ShortFormat));
}

RooflineChart::RooflineChart(QWidget *parent) : Chart(Zoom::None, parent)
{
    setObjectName("rooflineChart"_L1);
    setMinimumHeight(220);
}

void RooflineChart::setRooflines(std::vector<Roofline> rooflines)
{
    m_rooflines = std::move(rooflines);
    setPlot(m_rooflines.empty() ? std::nullopt : std::optional(plotOfRoofs(m_rooflines)));
}

QPointF RooflineChart::pixelAt(double intensity, double gigaflopsPerSecond) const
{
    const QRectF area = areaAt({});
    return {area.left() + (area.width() * plot()->x.range.fractionOf(std::log10(intensity))),
            area.bottom() - (area.height() * plot()->y.range.fractionOf(std::log10(gigaflopsPerSecond)))};
}

QPointF RooflineChart::centreOf(const Roofline::Mark &mark) const
{
    return pixelAt(mark.point.intensity, mark.point.gigaflopsPerSecond);
}

void RooflineChart::draw(QPainter &painter)
{
    Chart::draw(painter);
    QList<QRectF> taken;
    for (const auto part : {&RooflineChart::drawRoofLabels, &RooflineChart::drawLaunches, &RooflineChart::drawNames}) {
        for (const Roofline &roofline : m_rooflines)
            (this->*part)(painter, roofline, taken);
    }
}

void RooflineChart::drawRoofLabels(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const
{
    const DeviceLimits &limits = roofline.limits;
    const QRectF area = areaAt({});
    const QFontMetricsF metrics(painter.font());
    const QPointF ridge = pixelAt(ridgeOf(limits), limits.compute);
    const auto write = [&](const Text &words, QPointF bottomRight) {
        const QSizeF size = metrics.size(0, words.toString());
        taken.append({bottomRight - QPointF(size.width(), size.height()), size});
        painter.drawText(taken.last(), Qt::TextDontClip, words.toString());
    };
    painter.setPen(seriesColour(colourIndexOf(roofline)));
    write(describeCompute(limits.compute), {area.right() - 4, ridge.y() - 2});

    const double least = std::pow(10.0, plot()->x.range.low);
    const QLineF slope(pixelAt(least, roofAt(limits, least)), ridge);
    painter.save();
    painter.translate(slope.p1());
    painter.rotate(-slope.angle());
    painter.drawText(QPointF(14, -5), describeBandwidth(limits.bandwidth).toString());
    painter.restore();

    if (&roofline != &m_rooflines.front())
        return;
    painter.setPen(QPen(Theme::current().mutedText, 1, Qt::DotLine));
    painter.drawLine(ridge, QPointF(ridge.x(), area.bottom()));
    const Text words = Text::tr("ridge: %1", "where the two roofs meet").args(Text::real(ridgeOf(limits), 2));
    write(words,
          {std::min(ridge.x() + 5 + metrics.horizontalAdvance(words.toString()), area.right()), area.bottom() - 2});
}

void RooflineChart::drawLaunches(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const
{
    const QColor strong = seriesColour(colourIndexOf(roofline));
    QColor faint = strong;
    faint.setAlpha(80);
    std::map<QString, std::pair<int, QPointF>> before;
    for (const Roofline::Mark &mark : roofline.marks | std::views::filter(isOnChart)) {
        const QPointF centre = centreOf(mark);
        if (const auto last = before.find(mark.point.kernel); last != before.end() && last->second.first != mark.run) {
            painter.setPen(faint);
            painter.drawLine(last->second.second, centre);
        }
        if (mark.run > 0)
            before[mark.point.kernel] = {mark.run, centre};
        if (mark.isEarlier) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faint);
            painter.drawEllipse(centre, launchRadius - 1, launchRadius - 1);
            continue;
        }
        // How far there is still to go.
        painter.setPen(QPen(strong, 1, Qt::DotLine));
        painter.drawLine(centre, pixelAt(mark.point.intensity, roofAt(roofline.limits, mark.point.intensity)));
        taken.append({centre - QPointF(launchRadius, launchRadius), QSizeF(2, 2) * launchRadius});
        painter.setPen(QPen(strong, 1.5));
        painter.setBrush(roofline.recorded ? Theme::current().surface : strong);
        if (roofline.recorded)
            painter.drawRect(taken.last().adjusted(1, 1, -1, -1));
        else
            painter.drawEllipse(taken.last());
    }
}

void RooflineChart::drawNames(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const
{
    const QRectF area = areaAt({});
    const QFontMetricsF metrics(painter.font());
    painter.setPen(roofline.recorded ? Theme::current().mutedText : Theme::current().text);
    for (const Roofline::Mark &mark : roofline.marks | std::views::filter(isOnChart)) {
        if (mark.isEarlier)
            continue;
        const QString name = metrics.elidedText(mark.point.kernel, Qt::ElideMiddle, area.width() / 3);
        const QSizeF size = metrics.size(0, name);
        const double gap = launchRadius + 3;
        QList<QRectF> places;
        for (const double down : {-0.3, 0.3, -1.3}) {
            for (const double along : {gap, -gap - size.width()})
                places.append({centreOf(mark) + QPointF(along, down * size.height()), size});
        }
        const auto free = std::ranges::find_if(places, [&](const QRectF &place) {
            return area.contains(place) &&
                   std::ranges::none_of(taken, [&place](const QRectF &other) { return other.intersects(place); });
        });
        // In a crowd the pointer tells which is which.
        if (free != places.end()) {
            taken.append(*free);
            painter.drawText(*free, Qt::TextDontClip, name);
        }
    }
}

Figure::Spot RooflineChart::spotAt(QPointF position) const
{
    if (m_rooflines.empty())
        return {};
    Spot spot;
    double nearest = launchReach;
    for (const Roofline &roofline : m_rooflines) {
        for (const Roofline::Mark &mark : roofline.marks | std::views::filter(isOnChart)) {
            if (const double distance = QLineF(position, centreOf(mark)).length(); distance <= nearest) {
                nearest = distance;
                spot = {readingOf(roofline, mark), {centreOf(mark) - QPointF(8, 8), QSizeF(16, 16)}};
            }
        }
    }
    if (!spot.words.isEmpty())
        return spot;
    const QRectF area = areaAt({});
    const double intensity = std::pow(10.0, plot()->x.range.at((position.x() - area.left()) / area.width()));
    const double roof = roofAt(m_rooflines.front().limits, intensity);
    return {Text::joined({m_rooflines.front().title(), Text::tr("At most %1 at %2 operations for each byte")
                                                           .args(describeCompute(roof), Text::real(intensity, 2))},
                         u"\n"_s),
            {pixelAt(intensity, roof) - QPointF(3, 3), QSizeF(6, 6)}};
}

QSizeF RooflineChart::keyStep() const
{
    return {launchReach, launchReach};
}

} // namespace clatelier
