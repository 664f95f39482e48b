#include "devices/memory_shapes.h"

#include "ui/live.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace clatelier {

namespace {

class PaintedShape : public QWidget
{
public:
    using Painting = std::function<void(QPainter &painter, const QRectF &area, const Theme &theme)>;

    explicit PaintedShape(Painting painting) : m_painting(std::move(painting)) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_painting(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), Theme::current());
    }

private:
    Painting m_painting;
};

void paintUnitTile(QPainter &painter, const QRectF &tile, const Theme &theme)
{
    constexpr int workItems = 3;
    const double gap = tile.height() / 8;
    painter.setPen(tile.height() < 30 ? theme.border : theme.mutedText);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(tile, gap, gap);
    const auto paintPart = [&](const QRectF &part, AddressSpace space) {
        // Too small for an outline, a part is shown by its ink.
        const bool isTiny = part.height() < 10;
        painter.setPen(isTiny ? QPen(Qt::NoPen) : QPen(theme.of(space).ink));
        painter.setBrush(isTiny ? theme.of(space).ink : theme.of(space).wash);
        painter.drawRoundedRect(part, gap / 3, gap / 3);
    };
    const QRectF inside = tile.adjusted(gap, gap, -gap, -gap);
    const double height = (inside.height() - gap) / 2;
    const double width = (inside.width() - ((workItems - 1) * gap)) / workItems;
    paintPart({inside.left(), inside.top(), inside.width(), height}, AddressSpace::Local);
    for (int item = 0; item < workItems; ++item)
        paintPart({inside.left() + (item * (width + gap)), inside.bottom() - height, width, height},
                  AddressSpace::Private);
}

} // namespace

MemoryBox::MemoryBox(std::optional<AddressSpace> space) : m_space(space), m_contents(new QVBoxLayout(this))
{
    m_contents->setContentsMargins(12, 9, 12, 10);
    m_contents->setSpacing(5);
}

void MemoryBox::setHeading(const Text &caption, const Text &size)
{
    auto *row = new QHBoxLayout;
    QLabel *captionLabel = makeLabel(caption, "heading");
    if (m_space) {
        onThemeChange(captionLabel, [captionLabel, space = *m_space] {
            captionLabel->setStyleSheet("color: "_L1 + Theme::current().of(space).ink.name());
        });
    }
    row->addWidget(captionLabel, 1);
    if (!size.isEmpty()) {
        QLabel *sizeLabel = makeLabel(size, "title");
        sizeLabel->setWordWrap(false);
        row->addWidget(sizeLabel);
    }
    m_contents->insertLayout(0, row);
}

void MemoryBox::addLine(const Text &text, const char *role)
{
    m_contents->addWidget(makeLabel(text, role));
}

void MemoryBox::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const Tint tint = m_space ? theme.of(*m_space) : Tint{m_isHollow ? theme.border : theme.mutedText, theme.surface};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(tint.ink, 1, m_isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(m_isHollow ? QBrush() : QBrush(tint.wash));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QWidget *makeFlowArrow(Qt::Orientation orientation, std::optional<AddressSpace> space, bool isTwoWay)
{
    constexpr int length = 28;
    auto *arrow = new PaintedShape([=](QPainter &painter, const QRectF &area, const Theme &theme) {
        constexpr double tip = (length / 2.0) - 2;
        constexpr double head = 7;
        const QColor ink = space ? theme.of(*space).ink : theme.mutedText;
        painter.translate(area.center());
        painter.rotate(orientation == Qt::Vertical ? 90 : 0);
        painter.setPen(QPen(ink, 2));
        painter.drawLine(QPointF(isTwoWay ? head - tip : -tip, 0), QPointF(tip - head, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        for (int end = 0; end < (isTwoWay ? 2 : 1); ++end) {
            painter.drawPolygon(QPolygonF({{tip, 0}, {tip - head, -4.5}, {tip - head, 4.5}}));
            painter.rotate(180);
        }
    });
    arrow->setFixedSize(length, length);
    return arrow;
}

QWidget *makeShareBar(double share)
{
    auto *bar = new PaintedShape([share](QPainter &painter, QRectF area, const Theme &theme) {
        painter.setPen(theme.of(AddressSpace::Global).ink);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(area, 3, 3);
        area.setWidth(area.width() * std::clamp(share, 0.0, 1.0));
        painter.setBrush(theme.of(AddressSpace::Global).ink);
        painter.drawRoundedRect(area, 3, 3);
    });
    bar->setFixedHeight(10);
    return bar;
}

QWidget *makeCells(AddressSpace space)
{
    constexpr int side = 18;
    constexpr int step = side + 4;
    auto *cells = new PaintedShape([space](QPainter &painter, const QRectF &area, const Theme &theme) {
        QColor edge = theme.of(space).ink;
        edge.setAlphaF(0.5F);
        painter.setPen(edge);
        painter.setBrush(theme.surface);
        for (int top = 0; top + side <= area.height(); top += step) {
            for (int left = 0; left + side <= area.width(); left += step)
                painter.drawRoundedRect(QRectF(area.left() + left, area.top() + top, side, side), 3, 3);
        }
    });
    cells->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return cells;
}

QWidget *makeUnitTiles(std::uint64_t count)
{
    auto *tiles = new PaintedShape([count](QPainter &painter, const QRectF &area, const Theme &theme) {
        constexpr double aspect = 1.4;
        constexpr double shortestStep = 8;
        double step = 76;
        const auto columns = [&] { return static_cast<std::uint64_t>(std::max(1.0, area.width() / (step * aspect))); };
        const auto room = [&] { return columns() * static_cast<std::uint64_t>(area.height() / step); };
        while (room() < count && step > shortestStep)
            step -= 1;
        const double gap = std::ceil(step / 9);
        for (std::uint64_t unit = 0; unit < std::min(count, room()); ++unit) {
            const std::uint64_t row = unit / columns();
            const QPointF corner(static_cast<double>(unit % columns()) * std::floor(step * aspect),
                                 static_cast<double>(row) * step);
            paintUnitTile(painter, {area.topLeft() + corner, QSizeF(std::floor(step * aspect) - gap, step - gap)},
                          theme);
        }
    });
    tiles->setMinimumSize(110, 80);
    tiles->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return tiles;
}

} // namespace clatelier
