#include "ui/wrapping_row.h"

#include <QWidget>

namespace clatelier {

WrappingRow::WrappingRow(QWidget *parent) : QLayout(parent)
{
    setContentsMargins({});
}

void WrappingRow::addItem(QLayoutItem *item)
{
    m_items.emplace_back(item);
}

int WrappingRow::count() const
{
    return static_cast<int>(m_items.size());
}

QLayoutItem *WrappingRow::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem *WrappingRow::takeAt(int index)
{
    if (itemAt(index) == nullptr)
        return nullptr;
    QLayoutItem *item = m_items[static_cast<std::size_t>(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

int WrappingRow::heightForWidth(int width) const
{
    int height = 0;
    for (const Line &line : linesWithin(width))
        height += line.size.height();
    return height;
}

QSize WrappingRow::sizeHint() const
{
    return linesWithin(QWIDGETSIZE_MAX).front().size;
}

QSize WrappingRow::minimumSize() const
{
    QSize size(0, 0);
    for (const auto &item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void WrappingRow::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    int top = rect.top() + ((rect.height() - heightForWidth(rect.width())) / 2);
    for (const Line &line : linesWithin(rect.width())) {
        int left = rect.left() + std::max(rect.width() - line.size.width(), 0);
        for (QLayoutItem *item : line.items) {
            const int width = std::min(item->sizeHint().width(), rect.width());
            item->setGeometry({left, top, width, line.size.height()});
            left += width;
        }
        top += line.size.height();
    }
}

std::vector<WrappingRow::Line> WrappingRow::linesWithin(int width) const
{
    std::vector<Line> lines(1);
    for (const auto &item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint();
        if (!lines.back().items.empty() && lines.back().size.width() + size.width() > width)
            lines.emplace_back();
        Line &line = lines.back();
        line.items.push_back(item.get());
        line.size = {line.size.width() + size.width(), std::max(line.size.height(), size.height())};
    }
    return lines;
}

} // namespace clatelier
