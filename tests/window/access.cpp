#include "window/access.h"

#include "charts/figure.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace clatelier {

namespace {

QString identityOf(const QWidget &widget)
{
    QString identity = QString::fromLatin1(widget.metaObject()->className()) + u' ' + widget.objectName();
    if (!widget.isWindow() && (widget.objectName().isEmpty() || widget.objectName().startsWith("qt_"_L1)))
        identity += " in "_L1 + identityOf(*widget.parentWidget()).section(" in "_L1, -1);
    return identity;
}

QString spokenNameOf(QWidget &widget)
{
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(&widget);
    if (qobject_cast<QComboBox *>(&widget) == nullptr && qobject_cast<QTabBar *>(&widget) == nullptr)
        return face->text(QAccessible::Name);
    // These give their present choice as their name, which does not tell what it is a choice of.
    const auto labels = face->relations(QAccessible::Label);
    return labels.isEmpty() ? widget.accessibleName() : labels.front().first->text(QAccessible::Name);
}

QWidgetList controlsOf(const QWidget &window)
{
    QWidgetList controls = window.findChildren<QWidget *>();
    controls.removeIf([&window](const QWidget *widget) {
        return widget->window() != &window || !widget->isVisible() || !widget->isEnabled() ||
               widget->focusProxy() != nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    return controls;
}

/// In the innermost widget that holds both, where the part that holds `next` lies against that which holds `first`.
bool leadsBack(const QWidget *first, const QWidget *next)
{
    if (first->isAncestorOf(next) || next->isAncestorOf(first))
        return next->isAncestorOf(first);
    while (!first->parentWidget()->isAncestorOf(next))
        first = first->parentWidget();
    while (next->parentWidget() != first->parentWidget())
        next = next->parentWidget();
    const QRect from = first->geometry();
    const QRect to = next->geometry();
    return to.top() <= from.bottom() && to.left() <= from.left() && to.topLeft() != from.topLeft();
}

} // namespace

QWidgetList AccessCheck::goRound(QWidget &window, Qt::Key key, QStringList &faults)
{
    constexpr int mostPresses = 600;
    QWidgetList stops;
    for (int press = 0; press < mostPresses; ++press) {
        QWidget *left = window.focusWidget();
        const bool isNew = !stops.isEmpty() && window.isActiveWindow() && !m_compared.contains(identityOf(*left));
        const QImage focused = isNew ? left->grab().toImage() : QImage();
        QTest::keyClick(left != nullptr ? left : &window, key);
        QWidget *reached = window.focusWidget();
        // A text keeps it for each of its links.
        if (reached == left && !stops.isEmpty())
            continue;
        if (isNew) {
            m_compared.insert(identityOf(*left));
            if (left->grab().toImage() == focused)
                faults << identityOf(*left) + " does not show the focus"_L1;
        }
        if (stops.contains(reached))
            return stops;
        stops.append(reached);
    }
    if (stops.size() > 1)
        faults << identityOf(*stops.back()) + " keeps the focus"_L1;
    return stops;
}

QStringList AccessCheck::faultsOf(QWidget &window)
{
    const QWidgetList controls = controlsOf(window);
    if (controls.isEmpty())
        return {};
    QStringList faults;
    for (QWidget *control : controls) {
        const QString name = spokenNameOf(*control);
        if (std::ranges::none_of(name, [](QChar sign) { return sign.isLetterOrNumber(); }))
            faults << identityOf(*control) + " has no name"_L1;
        else if (name.contains("</"_L1))
            faults << identityOf(*control) + " has markup in its name"_L1;
        if (qobject_cast<Figure *>(control) != nullptr && control->accessibleDescription().isEmpty())
            faults << identityOf(*control) + " has no description"_L1;
    }

    // With no window manager, closing another window leaves none active, and then no control hears of the focus.
    if (!window.isActiveWindow()) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            return {identityOf(window) + " does not become active"_L1};
    }
    QWidget *before = window.focusWidget();
    std::vector<std::pair<QScrollBar *, int>> scrolled;
    for (QScrollBar *bar : window.findChildren<QScrollBar *>())
        scrolled.emplace_back(bar, bar->value());
    // An editor in which one types keeps Tab, unless the focus came to it by that key.
    if (before != nullptr)
        before->clearFocus();
    controls.front()->setFocus(Qt::TabFocusReason);
    const QWidgetList stops = goRound(window, Qt::Key_Tab, faults);
    const QWidgetList stopsBack = goRound(window, Qt::Key_Backtab, faults);
    for (const QWidget *control : controls) {
        if (!stops.contains(control) || !stopsBack.contains(control))
            faults << identityOf(*control) + " is not reached by Tab and by Shift+Tab"_L1;
    }
    QStringList returns;
    for (qsizetype index = 0; index < stops.size(); ++index) {
        const QWidget *next = stops.value(index + 1, stops.front());
        if (stops.size() > 1 && leadsBack(stops[index], next))
            returns << identityOf(*stops[index]) + " to "_L1 + identityOf(*next);
    }
    // One leads from the end to the beginning.
    if (returns.size() > 1)
        faults << "Tab leads up or left from "_L1 + returns.join(", and from "_L1);

    before != nullptr ? before->setFocus() : window.focusWidget()->clearFocus();
    for (const auto &[bar, value] : scrolled)
        bar->setValue(value);
    faults.removeDuplicates();
    faults.removeIf([this](const QString &fault) { return m_told.contains(fault); });
    m_told.unite({faults.begin(), faults.end()});
    return faults;
}

} // namespace clatelier
