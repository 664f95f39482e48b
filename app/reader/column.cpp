#include "reader/column.h"

#include "findings/text.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace clatelier {

Column::Column(const char *name, int widest, int margin) : m_widest(widest), m_margin(margin)
{
    setObjectName(QLatin1StringView(name));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would have every line wrapped anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setStyleSheet(u"QScrollBar::handle:disabled { background: transparent; }"_s);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    setRole(this, "panel");
}

void Column::refill(Position position, const std::function<void(QVBoxLayout &)> &fill)
{
    QScrollBar *bar = verticalScrollBar();
    const double fraction = widget() != nullptr ? bar->value() / std::max<double>(widget()->height(), 1) : 0;
    QString focused;
    if (QWidget *old = widget()) {
        if (const QWidget *focus = window()->focusWidget(); old->isAncestorOf(focus)) {
            focused = focus->objectName();
            setFocus();
        }
        discard(old);
        takeWidget();
    }

    auto *contents = new QFrame(viewport());
    setRole(contents, "panel");
    contents->setMinimumWidth(1);
    auto *layout = new QVBoxLayout(contents);
    layout->setSpacing(10);
    fitMargins(*contents);
    fill(*layout);
    layout->addStretch(1);
    setWidget(contents);
    if (position == Position::Top)
        return;
    bar->setValue(qRound(fraction * contents->height()));
    if (const auto namesakes = contents->findChildren<QWidget *>(focused); !focused.isEmpty() && namesakes.size() == 1)
        namesakes.first()->setFocus();
}

void Column::reveal(QWidget *part)
{
    QTimer::singleShot(0, part, [part] {
        Column *column = around(part);
        if (column == nullptr)
            return;
        // Each pass takes the new size one parent further up.
        for (const QWidget *level = part; level != column; level = level->parentWidget())
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const int top = part->mapTo(column->widget(), QPoint()).y() - column->m_margin;
        const int bottom = top + part->height() + (2 * column->m_margin);
        QScrollBar *bar = column->verticalScrollBar();
        bar->setValue(std::min(top, std::max(bar->value(), bottom - column->viewport()->height())));
    });
}

Column *Column::around(const QWidget *part)
{
    for (QWidget *parent = part->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto *column = qobject_cast<Column *>(parent))
            return column;
    }
    return nullptr;
}

void Column::fitMargins(QWidget &contents) const
{
    const int bar = verticalScrollBar()->sizeHint().width();
    const int side = std::max(m_margin, (width() - qRound(m_widest * typeScale())) / 2);
    contents.layout()->setContentsMargins(side, m_margin, std::max(side - bar, 2), m_margin);
}

void Column::resizeEvent(QResizeEvent *event)
{
    if (widget() != nullptr)
        fitMargins(*widget());
    QScrollArea::resizeEvent(event);
}

void Column::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    else if (event->key() == Qt::Key_Space)
        verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    else
        QScrollArea::keyPressEvent(event);
}

FlowLayout::FlowLayout(int tileWidth) : m_tileWidth(tileWidth)
{
    setContentsMargins({});
    setSpacing(6);
}

QPushButton *FlowLayout::addButton(const char *name, const QString &label, const std::function<void()> &command)
{
    auto *button = new QPushButton(QString(label).remove(u'`').replace(u'&', "&&"_L1));
    button->setObjectName(QLatin1StringView(name));
    // So that Enter presses it too.
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, button, command);
    addWidget(button);
    return button;
}

std::vector<std::pair<QLayoutItem *, QRect>> FlowLayout::placesIn(int width) const
{
    const int gap = spacing();
    const int columns = std::max(1, (width + gap) / (m_tileWidth + gap));
    std::vector<std::pair<QLayoutItem *, QRect>> places;
    std::size_t rowStart = 0;
    QPoint corner;
    int rowHeight = 0;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const int wide = m_tileWidth > 0 ? ((width + gap) / columns) - gap : std::min(item->sizeHint().width(), width);
        if (corner.x() > 0 && corner.x() + wide > width) {
            corner = {0, corner.y() + std::exchange(rowHeight, 0) + gap};
            rowStart = places.size();
        }
        rowHeight =
            std::max(rowHeight, item->hasHeightForWidth() ? item->heightForWidth(wide) : item->sizeHint().height());
        places.emplace_back(item, QRect(corner, QSize(wide, 0)));
        for (std::size_t index = rowStart; index < places.size(); ++index)
            places[index].second.setHeight(rowHeight);
        corner.rx() += wide + gap;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    const auto places = placesIn(width);
    return places.empty() ? 0 : places.back().second.bottom() + 1;
}

void FlowLayout::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area);
    for (const auto &[item, place] : placesIn(area.width()))
        item->setGeometry(place.translated(area.topLeft()));
}

void discard(QWidget *widget)
{
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace clatelier
