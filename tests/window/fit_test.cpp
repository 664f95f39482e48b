// On a small screen, no word is cut off in any language.
#include "devices/discovery.h"
#include "findings/language.h"
#include "window/tour.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QStyleOptionComboBox>
#include <QTabBar>

#include <set>

namespace clatelier {

namespace {

/// Whether what holds it hides a part that no scrolling down would show.
bool isClipped(const QWidget &widget)
{
    bool scrolls = false;
    for (const QWidget *holder = &widget; !holder->isWindow();) {
        holder = holder->parentWidget();
        scrolls = scrolls || qobject_cast<const QScrollArea *>(holder->parentWidget()) != nullptr;
        const QRect place(widget.mapTo(holder, QPoint()), widget.size());
        if (place.left() < 0 || place.right() >= holder->width() || (!scrolls && !holder->rect().contains(place)))
            return true;
    }
    return false;
}

QStringList cutItemsOf(const QComboBox &box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int room =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box).width();
    QStringList cut;
    for (int index = 0; index < box.count(); ++index) {
        if (box.fontMetrics().horizontalAdvance(box.itemText(index)) > room)
            cut << box.itemText(index);
    }
    return cut;
}

bool isCut(const QLabel &label)
{
    if (!label.wordWrap())
        return label.sizeHint().width() > label.width();
    return label.minimumSizeHint().width() > label.width() || label.heightForWidth(label.width()) > label.height();
}

bool isCut(const QAbstractButton &button)
{
    if (button.hasHeightForWidth())
        return button.heightForWidth(button.width()) > button.height();
    if (button.minimumSize() == button.maximumSize())
        return button.fontMetrics().horizontalAdvance(button.text()) > button.width();
    // One that shortens its own words keeps the whole of them for those who cannot see it.
    const bool isElided =
        button.text().contains(u'…') && !button.accessibleName().isEmpty() && !button.accessibleName().contains(u'…');
    return isElided || button.sizeHint().width() > button.width() || button.sizeHint().height() > button.height();
}

/// The words of `widget` that cannot be read in full.
QStringList cutWordsOf(const QWidget &widget)
{
    QStringList cut;
    if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
        if (!label->text().isEmpty() && (isCut(*label) || isClipped(widget)))
            cut << label->text();
    } else if (const auto *button = qobject_cast<const QAbstractButton *>(&widget)) {
        if (widget.objectName() == "qt_menubar_ext_button"_L1)
            cut << u"the menus"_s;
        else if (!(button->text() + button->accessibleName()).isEmpty() && (isCut(*button) || isClipped(widget)))
            cut << button->text() + u' ' + button->accessibleName();
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        cut = isClipped(widget) ? QStringList{box->currentText()} : cutItemsOf(*box);
    } else if (const auto *bar = qobject_cast<const QTabBar *>(&widget)) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isTabVisible(tab) && (bar->sizeHint().width() > bar->width() || isClipped(widget)))
                cut << bar->tabText(tab);
        }
    } else if (const auto *header = qobject_cast<const QHeaderView *>(&widget)) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            if (!header->isSectionHidden(section) && header->sectionSizeHint(section) > header->sectionSize(section))
                cut << header->model()->headerData(section, Qt::Horizontal).toString();
        }
    } else if (const auto *line = qobject_cast<const QLineEdit *>(&widget)) {
        constexpr int frame = 12;
        if (line->text().isEmpty() &&
            line->fontMetrics().horizontalAdvance(line->placeholderText()) + frame > line->width())
            cut << line->placeholderText();
    }
    return cut;
}

class SmallScreen : public Tour
{
protected:
    void look(const QString &stop, QWidget &shown) override
    {
        const QString place = currentLanguage() + u'/' + stop;
        EXPECT_TRUE(QRect(0, 0, 1280, 720).contains(shown.rect()))
            << qPrintable(place) << ' ' << shown.width() << 'x' << shown.height();
        for (const QWidget *widget : shown.findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->window() != &shown)
                continue;
            QStringList cut = cutWordsOf(*widget);
            cut.removeIf([this](const QString &words) { return isNameOfDevice(words); });
            const QString what = u"%1 %2: %3"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                                    widget->objectName(), cut.join(" | "_L1));
            if (!cut.isEmpty() && m_reported.insert(what).second)
                ADD_FAILURE() << qPrintable(
                    u"%1: %2 (%3x%4)"_s.arg(place, what).arg(widget->width()).arg(widget->height()));
        }
    }

private:
    /// It is the driver's, in every language, and of any length: no layout can promise it room.
    [[nodiscard]] bool isNameOfDevice(const QString &words) const
    {
        return std::ranges::any_of(m_devices, [&words](const Device &device) {
            return words == device.name || words == u"%1 · %2"_s.arg(device.index).arg(device.name);
        });
    }

    std::vector<Device> m_devices = discoverDevices().devices;
    std::set<QString> m_reported;
};

TEST_F(SmallScreen, NothingIsCutOffInAnyLanguage)
{
    const QString wanted = qEnvironmentVariable("CLATELIER_TEST_LANGUAGES");
    takeTour(wanted.isEmpty() ? Language::available() : wanted.split(u','));
}

} // namespace

} // namespace clatelier
