#include "ui/tab_order.h"

#include <QCoreApplication>
#include <QFocusEvent>
#include <QFormLayout>
#include <QGridLayout>
#include <QVariant>
#include <QWidget>

#include <map>

namespace clatelier {

namespace {

constexpr auto tabFollowerProperty = "tabFollower";

/// Its row and its column.
std::pair<int, int> placeInLayout(const QLayout &layout, int index)
{
    std::pair place(index, 0);
    if (const auto *grid = qobject_cast<const QGridLayout *>(&layout)) {
        int span = 0;
        grid->getItemPosition(index, &place.first, &place.second, &span, &span);
    } else if (const auto *form = qobject_cast<const QFormLayout *>(&layout)) {
        QFormLayout::ItemRole role = QFormLayout::LabelRole;
        form->getItemPosition(index, &place.first, &role);
        place.second = role;
    }
    return place;
}

void addWidgetsOf(const QLayout &layout, QWidgetList &widgets)
{
    std::multimap<std::pair<int, int>, QLayoutItem *> items;
    for (int index = 0; QLayoutItem *item = layout.itemAt(index); ++index)
        items.emplace(placeInLayout(layout, index), item);
    for (const auto &[place, item] : items) {
        if (item->widget() != nullptr)
            widgets.append(item->widget());
        else if (item->layout() != nullptr)
            addWidgetsOf(*item->layout(), widgets);
    }
}

QWidgetList childrenInReadingOrder(const QWidget &parent)
{
    QWidgetList ordered;
    if (parent.layout() != nullptr)
        addWidgetsOf(*parent.layout(), ordered);
    // Splitters, tabs and scroll areas place their children themselves.
    QWidgetList others = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    others.removeIf([&ordered](const QWidget *child) { return child->isWindow() || ordered.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget *child) { return std::pair(child->y(), child->x()); });
    return ordered + others;
}

/// `present` is among them in any case: it may take no Tab, or have just been hidden.
void addTabStops(const QWidget &parent, const QWidget *present, QWidgetList &stops)
{
    for (QWidget *child : childrenInReadingOrder(parent)) {
        const bool isUsable = child->isVisible() && child->isEnabled();
        if (child == present ||
            (isUsable && (child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr))
            stops.append(child);
        if (isUsable || child->isAncestorOf(present))
            addTabStops(*child, present, stops);
    }
}

/// A button that is disabled while its work goes on gets the focus back afterwards, unless the user has gone on.
class FocusLoan : public QObject
{
public:
    explicit FocusLoan(QWidget *lender) : QObject(lender), m_lender(lender)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        const bool isDue = watched == m_lender && type == QEvent::EnabledChange && m_lender->isEnabled();
        // Qt itself moves the focus on from each further button that is disabled.
        const bool isPlaced = type == QEvent::FocusIn && watched->isWidgetType() &&
                              static_cast<QFocusEvent *>(event)->reason() == Qt::OtherFocusReason;
        if (isDue || isPlaced || type == QEvent::KeyPress || type == QEvent::MouseButtonPress) {
            QCoreApplication::instance()->removeEventFilter(this);
            deleteLater();
        }
        if (isDue && m_lender->isVisible())
            m_lender->setFocus();
        return false;
    }

private:
    QWidget *m_lender;
};

} // namespace

void tabStraightOn(QWidget &first, QWidget &second)
{
    first.setProperty(tabFollowerProperty, QVariant::fromValue(&second));
}

bool focusInReadingOrder(QWidget &window, bool isNext)
{
    QWidget *present = window.focusWidget();
    QWidgetList stops;
    addTabStops(window, present, stops);
    for (QWidget *stop : QWidgetList(stops)) {
        if (auto *follower = stop->property(tabFollowerProperty).value<QWidget *>(); stops.removeOne(follower))
            stops.insert(stops.indexOf(stop) + 1, follower);
    }
    if (!isNext)
        std::ranges::reverse(stops);
    QWidget *next = stops.value(stops.indexOf(present) + 1, stops.value(0));
    if (next == nullptr || next == present)
        return false;
    next->setFocus(isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    if (present != nullptr && !present->isEnabled())
        new FocusLoan(present);
    return true;
}

} // namespace clatelier
