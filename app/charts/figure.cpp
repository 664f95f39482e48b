#include "charts/figure.h"

#include "experiment/files.h"
#include "findings/finding.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QMouseEvent>
#include <QPainter>
#include <QSvgGenerator>
#include <QToolButton>
#include <QVBoxLayout>

namespace clatelier {

Figure::Figure(Zoom zoom, QWidget *parent) : QWidget(parent), m_zoom(zoom), m_showAll(new QToolButton)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 150);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->addWidget(m_showAll, 0, Qt::AlignTop | Qt::AlignRight);
    m_showAll->setObjectName("showAll"_L1);
    m_showAll->hide();
    connect(m_showAll, &QToolButton::clicked, this, [this] {
        setFocus();
        Q_EMIT wholeRequested();
    });
    m_clickDelay.setSingleShot(true);
    connect(&m_clickDelay, &QTimer::timeout, this, [this] { Q_EMIT elementChosen(m_clicked); });
    onThemeChange(this, [this] { redraw(); });
    onLanguageChange(this, [this] {
        m_showAll->setText(tr("Show all"));
        describeAloud({});
        redraw();
    });
}

void Figure::setZoomed(bool isZoomed)
{
    m_showAll->setVisible(isZoomed);
}

QString Figure::readout() const
{
    return pointedSpot().words.toString();
}

std::function<void()> Figure::snapshot(const QString &path)
{
    if (path.endsWith(".png"_L1, Qt::CaseInsensitive)) {
        // Sharp enough for a slide or a report.
        const double scale = std::max(devicePixelRatioF(), 2.0);
        QImage image(size() * scale, QImage::Format_RGB32);
        image.setDevicePixelRatio(scale);
        drawOn(image);
        return [image, path] {
            QBuffer bytes;
            image.save(&bytes, "PNG");
            writeFile(path, bytes.data());
        };
    }
    if (!path.endsWith(".svg"_L1, Qt::CaseInsensitive)) {
        throw Failure(badInput("unknown-format",
                               Text::tr("%1 does not name a format that this view can be saved in.").args(path),
                               Text::tr("End the name in `.png`, `.svg` or `.csv`.")));
    }
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(logicalDpiY());
    svg.setSize(size());
    svg.setViewBox(rect());
    svg.setTitle(accessibleName());
    svg.setDescription({});
    drawOn(svg);
    return [text = bytes.data(), path] { writeFile(path, text); };
}

void Figure::describeAloud(const QString &words)
{
    if (!words.isEmpty())
        setAccessibleDescription(words);
    else if (m_zoom == Zoom::None)
        setAccessibleDescription(tr("The arrow keys go from part to part."));
    else
        setAccessibleDescription(tr("The arrow keys go from part to part, + and − zoom, and 0 shows all."));
}

void Figure::redraw()
{
    m_drawn = {};
    update();
}

void Figure::drawOn(QPaintDevice &device)
{
    QPainter painter(&device);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    // In pixels, so that text has one size on the screen and in a file.
    QFont small = font();
    small.setPixelSize(std::max(fontInfo().pixelSize() - 1, 9));
    painter.setFont(small);
    draw(painter);
}

void Figure::paintEvent(QPaintEvent * /*event*/)
{
    if (m_drawn.isNull() || m_drawn.devicePixelRatio() != devicePixelRatioF()) {
        QPixmap fresh(size() * devicePixelRatioF());
        fresh.setDevicePixelRatio(devicePixelRatioF());
        drawOn(fresh);
        m_drawn = fresh;
    }
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawn);
    painter.setPen(hasFocus() ? theme.accent.ink : theme.border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (const QRectF dragged = draggedRect(); !dragged.isEmpty()) {
        QColor veil = theme.accent.ink;
        painter.setPen(veil);
        veil.setAlpha(50);
        painter.setBrush(veil);
        painter.drawRect(dragged);
    } else {
        drawReadout(painter);
    }
}

void Figure::drawReadout(QPainter &painter) const
{
    const Spot spot = pointedSpot();
    if (spot.words.isEmpty())
        return;
    const Theme &theme = Theme::current();
    for (const QPen &pen : {QPen(theme.surface), QPen(theme.text, 1, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(spot.place.toRect());
    }
    const QString words = spot.words.toString() + (spot.element ? u'\n' + tr("Click to see who wrote it.") : QString());
    QRectF box = painter.boundingRect(QRectF(0, 0, width() - 20, height()), Qt::TextWordWrap, words);
    box.adjust(-6, -4, 6, 4);
    const auto beside = [](double pointer, double length, double room) {
        return pointer + 14 + length < room ? pointer + 14 : std::max(pointer - 14 - length, 2.0);
    };
    box.moveTo(beside(m_pointer->x(), box.width(), width()), beside(m_pointer->y(), box.height(), height()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.mutedText);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme.text);
    painter.drawText(box.adjusted(6, 4, -5, 0), Qt::TextWordWrap, words);
}

Figure::Spot Figure::pointedSpot() const
{
    return m_pointer && areaAt(*m_pointer).contains(*m_pointer) ? spotAt(*m_pointer) : Spot();
}

QRectF Figure::draggedRect() const
{
    constexpr double leastDrag = 5;
    if (!m_dragStart || !m_pointer)
        return {};
    const QRectF area = areaAt(*m_dragStart);
    QRectF dragged = QRectF(*m_dragStart, *m_pointer).normalized();
    if (m_zoom == Zoom::Across)
        dragged = {dragged.left(), area.top(), dragged.width(), area.height()};
    return std::min(dragged.width(), dragged.height()) < leastDrag ? QRectF() : dragged & area;
}

void Figure::resizeEvent(QResizeEvent * /*event*/)
{
    redraw();
}

void Figure::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (event->button() == Qt::LeftButton && m_zoom != Zoom::None)
        m_dragStart = m_pointer;
    update();
}

void Figure::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    update();
}

void Figure::mouseReleaseEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (const QRectF dragged = draggedRect(); !dragged.isEmpty()) {
        const QRectF area = areaAt(*m_dragStart);
        requestZoom({(dragged.left() - area.left()) / area.width(), (dragged.top() - area.top()) / area.height(),
                     dragged.width() / area.width(), dragged.height() / area.height()});
    } else if (m_dragStart && QLineF(*m_dragStart, *m_pointer).length() < 5) {
        if (const std::optional<std::uint64_t> element = pointedSpot().element) {
            m_clicked = *element;
            m_clickDelay.start(m_showAll->isHidden() ? 0 : QApplication::doubleClickInterval());
        }
    }
    m_dragStart.reset();
    update();
}

void Figure::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    m_clickDelay.stop();
    Q_EMIT wholeRequested();
}

void Figure::leaveEvent(QEvent * /*event*/)
{
    m_pointer.reset();
    update();
}

void Figure::focusOutEvent(QFocusEvent * /*event*/)
{
    if (!underMouse())
        m_pointer.reset();
    update();
}

void Figure::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const auto along = [key](int less, int more) { return (key == more ? 1.0 : 0.0) - (key == less ? 1.0 : 0.0); };
    const QPointF direction(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        requestZoom({direction / 2, QSizeF(1, 1)});
    else if (!direction.isNull())
        movePointer(direction * (event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        zoomBy(0.5);
    else if (key == Qt::Key_Minus)
        zoomBy(2);
    else if (key == Qt::Key_0 || key == Qt::Key_Home)
        Q_EMIT wholeRequested();
    else if (const auto element = pointedSpot().element; element && (key == Qt::Key_Return || key == Qt::Key_Enter))
        Q_EMIT elementChosen(*element);
    else
        QWidget::keyPressEvent(event);
}

void Figure::movePointer(QPointF steps)
{
    const QRectF area = areaAt(m_pointer.value_or(QPointF()));
    const QSizeF step = keyStep().expandedTo({1, 1}).boundedTo(area.size());
    const QRectF reach = area.adjusted(step.width() / 2, step.height() / 2, -step.width() / 2, -step.height() / 2);
    QPointF moved = reach.topLeft();
    if (m_pointer && area.contains(*m_pointer))
        moved = *m_pointer + QPointF(steps.x() * step.width(), steps.y() * step.height());
    m_pointer = {std::max(reach.left(), std::min(moved.x(), reach.right())),
                 std::max(reach.top(), std::min(moved.y(), reach.bottom()))};
    describeAloud(readout());
    update();
}

void Figure::zoomBy(double factor)
{
    QPointF fixed(0.5, 0.5);
    if (const QRectF area = areaAt(m_pointer.value_or(QPointF())); m_pointer && area.contains(*m_pointer))
        fixed = {(m_pointer->x() - area.left()) / area.width(), (m_pointer->y() - area.top()) / area.height()};
    requestZoom({fixed * (1 - factor), QSizeF(factor, factor)});
}

void Figure::requestZoom(QRectF part)
{
    if (m_zoom == Zoom::Across)
        part = {part.left(), 0, part.width(), 1};
    if (m_zoom != Zoom::None)
        Q_EMIT zoomRequested(part);
}

} // namespace clatelier
