#include "cost/request_figure.h"

#include "cost/cost_words.h"
#include "trace/naming.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QPainter>

#include <bit>

namespace clatelier {

namespace {

constexpr double figureMargin = 8;

const Tint &tintFor(Space space)
{
    return Theme::current().of(space == Space::Global  ? AddressSpace::Global
                               : space == Space::Local ? AddressSpace::Local
                                                       : AddressSpace::Constant);
}

/// Leaves out words that would not fit.
void writeIn(QPainter &painter, const QRectF &box, const QString &words, const QColor &colour)
{
    const QFontMetricsF metrics(painter.font());
    if (metrics.horizontalAdvance(words) > box.width() + 1 || metrics.capHeight() + 2 > box.height())
        return;
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, words);
}

void writeCaption(QPainter &painter, const QRectF &row, const Text &words)
{
    const QString text = words.toString();
    painter.save();
    // On a projector it gives back some of its size before it gives up words.
    QFont font = painter.font();
    const double share = row.width() / std::max(painter.fontMetrics().horizontalAdvance(text), 1);
    font.setPixelSize(qFloor(font.pixelSize() * std::clamp(share, std::min(1 / typeScale(), 1.0), 1.0)));
    painter.setFont(font);
    painter.setPen(Theme::current().mutedText);
    painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(row.width())));
    painter.restore();
}

/// For two digits in a box of this width.
int fittingPixelSize(double width, int least, const QFont &largest)
{
    return std::clamp(qFloor(width * 0.68), least, std::max(largest.pixelSize(), least));
}

/// Every how many boxes of this width a number has room.
std::uint32_t numberingStep(const QPainter &painter, double width)
{
    const double boxes = painter.fontMetrics().horizontalAdvance(u"00"_s) / width;
    return boxes <= 1 ? 1 : std::bit_ceil(static_cast<std::uint32_t>(std::ceil(boxes * 1.5)));
}

} // namespace

void RequestFigure::setRequest(std::shared_ptr<const Trace> trace, const Request &request, const GpuModel &model)
{
    m_trace = std::move(trace);
    m_request = request;
    m_model = model;
    redraw();
}

void RequestFigure::clear(const Text &message)
{
    m_trace.reset();
    m_message = message;
    redraw();
}

void RequestFigure::draw(QPainter &painter)
{
    m_spots.clear();
    m_area = {};
    const QRectF page = QRectF(rect()).adjusted(figureMargin, 4, -figureMargin, -3);
    if (!hasRequest()) {
        painter.setPen(Theme::current().mutedText);
        painter.drawText(page, Qt::AlignCenter | Qt::TextWordWrap, m_message.toString());
        return;
    }
    QFont font = painter.font();
    const double line = painter.fontMetrics().height() + 1;
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    const QString price = describeCost(m_request.space, m_request.cost, m_request.leastCost).toString();
    const QRectF heading(page.topLeft(), QSizeF(page.width(), line));
    painter.setPen(m_request.cost > m_request.leastCost ? Theme::current().warning.ink : Theme::current().text);
    painter.drawText(heading, Qt::AlignRight, price);
    painter.setPen(Theme::current().text);
    const int titleRoom = qRound(page.width()) - painter.fontMetrics().horizontalAdvance(price + u"  "_s);
    painter.drawText(
        heading, painter.fontMetrics().elidedText(titleOf(*m_trace, m_request).toString(), Qt::ElideRight, titleRoom));

    font.setWeight(QFont::Normal);
    font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    writeCaption(painter, heading.translated(0, line), Text::tr("Lanes"));
    writeCaption(painter, {page.left(), page.bottom() - line, page.width(), line}, describeModel(m_model));
    m_area = page.adjusted(0, 2 * line, 0, -line - 2);
    m_laneSize = {std::min(m_area.width() / m_model.lanes, 56 * typeScale()), line + 2};
    const double reach = std::clamp(m_area.height() * 0.22, 14.0, 70.0);
    const QRectF room = m_area.adjusted(0, m_laneSize.height() + reach, 0, -line);
    writeCaption(painter, {room.left(), room.bottom(), room.width(), line},
                 m_request.space == Space::Global
                     ? Text::tr("Sectors, with the bytes that are used in blue and the wasted ones in grey")
                 : m_request.space == Space::Local
                     ? Text::tr("Banks, with a row for each pass and the lanes that it serves")
                     : Text::tr("A row for each pass, with the address that it serves"));
    // On a projector it is better to number fewer lanes than to number them small.
    const int least = isProjecting() ? font.pixelSize() : 9;
    font.setPixelSize(fittingPixelSize(m_laneSize.width(), least, font));
    painter.setFont(font);
    if (m_request.space == Space::Global)
        drawSectors(painter, room);
    else
        drawBanks(painter, room);
    drawLanes(painter);
}

QRectF RequestFigure::boxOf(std::uint32_t lane) const
{
    const double left = m_area.center().x() + (m_laneSize.width() * (lane - (m_model.lanes / 2.0)));
    return {QPointF(left, m_area.top()), m_laneSize};
}

Text RequestFigure::describe(const LaneAccess &lane) const
{
    const ItemId item = m_trace->groups[m_request.group].firstItem + (m_request.warp * m_model.lanes) + lane.lane;
    const std::string id = formatId(globalIdOf(*m_trace, item), m_trace->launchOf(item).dimensions);
    const std::string cell = cellOf(*m_trace, lane);
    if (m_request.space == Space::Global) {
        return Text::tr("Lane %1, work-item %2: %3, in sector %4 of its buffer")
            .args(lane.lane, id, cell, lane.offset / GpuModel::sectorBytes);
    }
    if (m_request.space == Space::Constant)
        return Text::tr("Lane %1, work-item %2: %3, in pass %4").args(lane.lane, id, cell, lane.pass + 1);
    return Text::tr("Lane %1, work-item %2: %3, in bank %4, pass %5")
        .args(lane.lane, id, cell, lane.bank(m_model), lane.pass + 1);
}

void RequestFigure::drawLanes(QPainter &painter)
{
    const Theme &theme = Theme::current();
    const std::uint32_t step = numberingStep(painter, m_laneSize.width());
    for (std::uint32_t lane = 0; lane < m_model.lanes; ++lane) {
        const auto access = std::ranges::find(m_request.lanes, lane, &LaneAccess::lane);
        const bool isActive = access != m_request.lanes.end();
        painter.setPen(isActive ? QPen(theme.mutedText, 0.6) : QPen(theme.border, 1, Qt::DotLine));
        painter.setBrush(isActive ? QBrush(theme.window) : QBrush());
        const QRectF box = boxOf(lane);
        painter.drawRect(step == 1 ? box : box.adjusted(0, box.height() * 0.7, 0, 0));
        if (lane % step == 0) {
            writeIn(painter, step == 1 ? box : box.adjusted(-box.width(), 0, box.width(), -box.height() * 0.3),
                    QString::number(lane), isActive ? theme.text : theme.mutedText);
        }
        m_spots.push_back({isActive ? describe(*access) : Text::tr("Lane %1 is idle").args(lane), box});
    }
}

void RequestFigure::drawLink(QPainter &painter, const LaneAccess &lane, QPointF end) const
{
    QColor colour = lane.waits ? Theme::current().warning.ink : tintFor(m_request.space).ink;
    colour.setAlpha(170);
    painter.setPen(QPen(colour, 1));
    painter.drawLine(QPointF(boxOf(lane.lane).center().x(), boxOf(lane.lane).bottom()), end);
}

void RequestFigure::drawSectors(QPainter &painter, const QRectF &room)
{
    // Where each begins, in sector widths. Those that nobody asks for shrink to a gap.
    constexpr double gap = 0.3;
    std::map<std::uint64_t, double> starts;
    for (const LaneAccess &lane : m_request.lanes)
        starts[lane.sector()] = 0;
    double length = 0;
    for (auto &[sector, start] : starts) {
        start = length + (length > 0 && !starts.contains(sector - 1) ? gap : 0);
        length = start + 1;
    }
    const double width = std::min(room.width() / length, std::max(m_laneSize.width() * 8, 112.0));
    const double line = painter.fontMetrics().height();
    const double inset = std::min(width / 14, 3.0);
    const auto boxOfSector = [&](std::uint64_t sector) {
        return QRectF(room.center().x() + ((starts.at(sector) - (length / 2)) * width) + inset, room.top(),
                      width - (2 * inset), std::min(room.height() - line - 4, 70 * typeScale()));
    };
    for (const auto &entry : starts)
        painter.fillRect(boxOfSector(entry.first), Theme::current().border);
    std::vector<LaneAccess> lanes = m_request.lanes;
    std::ranges::stable_sort(lanes, {}, &LaneAccess::address);
    double labelsEnd = 0;
    std::uint64_t lastSector = UINT64_MAX;
    for (const LaneAccess &lane : lanes) {
        const QRectF box = boxOfSector(lane.sector());
        const double byte = box.width() / GpuModel::sectorBytes;
        const QRectF used(box.left() + (byte * static_cast<double>(lane.address % GpuModel::sectorBytes)), box.top(),
                          std::max(byte * lane.size, 1.0), box.height());
        const double seam = used.width() > 5 ? 0.5 : 0;
        painter.fillRect(used.adjusted(seam, 0, -seam, 0), tintFor(Space::Global).ink);
        drawLink(painter, lane, {used.center().x(), used.top()});
        m_spots.push_back({describe(lane), used});
        const QString name = QString::fromStdString(cellOf(*m_trace, lane));
        const double nameEnd = used.left() + painter.fontMetrics().horizontalAdvance(name);
        if (std::exchange(lastSector, lane.sector()) != lane.sector() && used.left() >= labelsEnd &&
            nameEnd < rect().right()) {
            painter.setPen(Theme::current().text);
            painter.drawText(QPointF(used.left(), box.bottom() + line), name);
            labelsEnd = nameEnd + 10;
        }
    }
    for (const auto &entry : starts)
        m_spots.push_back({Text::tr("Bytes that are moved but not used"), boxOfSector(entry.first)});
}

void RequestFigure::drawBanks(QPainter &painter, const QRectF &room)
{
    const Theme &theme = Theme::current();
    const bool isLocal = m_request.space == Space::Local;
    const std::uint32_t columns = isLocal ? m_model.banks : 1;
    const double line = isLocal ? painter.fontMetrics().height() : 0;
    const QSizeF cell(std::min(room.width() / columns, (isLocal ? 56 : 160) * typeScale()),
                      std::min((room.height() - line - 2) / m_request.cost, 24 * typeScale()));
    const double left = room.center().x() - (cell.width() * columns / 2);
    const std::uint32_t step = numberingStep(painter, cell.width());
    for (std::uint32_t bank = 0; bank < columns; ++bank) {
        const QRectF column(left + (bank * cell.width()), room.top(), cell.width(), cell.height() * m_request.cost);
        painter.fillRect(column.adjusted(0.5, 0, -0.5, 0), tintFor(m_request.space).wash);
        if (bank % step == 0) {
            writeIn(painter, {column.left() - cell.width(), column.bottom() + 1, 3 * cell.width(), line},
                    QString::number(bank), theme.text);
        }
    }
    const QFont ofAxis = painter.font();
    QFont ofCells = ofAxis;
    ofCells.setPixelSize(fittingPixelSize(cell.width(), 9, ofAxis));
    painter.setFont(ofCells);
    const std::uint32_t wordsForLabel = numberingStep(painter, cell.width());
    // The lanes that each pass serves from each bank.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<const LaneAccess *>> served;
    for (const LaneAccess &lane : m_request.lanes)
        served[{lane.pass, isLocal ? lane.bank(m_model) : 0}].push_back(&lane);
    for (const auto &[where, lanes] : served) {
        const LaneAccess &first = *lanes.front();
        const std::uint32_t words =
            std::min((first.size + GpuModel::bankBytes - 1) / GpuModel::bankBytes, columns - where.second);
        const QRectF box(left + (where.second * cell.width()), room.top() + (where.first * cell.height()),
                         cell.width() * words, cell.height());
        const double seam = std::min(cell.height() / 6, 0.5);
        painter.fillRect(box.adjusted(0.5, seam, -0.5, -seam),
                         first.waits ? theme.warning.ink : tintFor(m_request.space).ink);
        const QString label = lanes.size() > 1 ? u"+"_s : QString::number(first.lane);
        if (words >= wordsForLabel)
            writeIn(painter, box, isLocal ? label : QString::fromStdString(cellOf(*m_trace, first)), theme.surface);
        for (const LaneAccess *lane : lanes)
            drawLink(painter, *lane, {box.center().x(), room.top()});
        const Text others = Text::tr("Shared with %n other lane(s)", nullptr, std::ssize(lanes) - 1);
        m_spots.push_back({Text::joined({describe(first), lanes.size() > 1 ? others : Text()}, u"\n"_s), box});
    }
    painter.setFont(ofAxis);
}

Figure::Spot RequestFigure::spotAt(QPointF position) const
{
    const auto found = std::ranges::find_if(m_spots, [&](const Spot &spot) { return spot.place.contains(position); });
    return found == m_spots.end() ? Spot() : *found;
}

} // namespace clatelier
