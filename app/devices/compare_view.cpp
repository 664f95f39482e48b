#include "devices/compare_view.h"

#include "devices/fact_browser.h"
#include "ui/empty_view.h"
#include "ui/live.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace clatelier {

CompareView::CompareView(QWidget *parent) : QStackedWidget(parent), m_other(new QComboBox), m_facts(new FactBrowser)
{
    m_other->setObjectName("otherDevice");
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(30);
    auto *label = new QLabel;
    label->setBuddy(m_other);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(16, 8, 16, 0);
    bar->setSpacing(8);
    bar->addWidget(label);
    bar->addWidget(m_other);
    bar->addStretch();
    auto *pair = new QWidget;
    auto *layout = new QVBoxLayout(pair);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_facts, 1);
    addWidget(new EmptyView(Text::tr("There is only one device"),
                            Text::tr("Two devices appear here side by side, with their differences marked. The Set-up "
                                     "tab says how to add the simulator or a driver for your graphics card.")));
    addWidget(pair);

    connect(m_other, &QComboBox::currentIndexChanged, this, &CompareView::showPair);
    onLanguageChange(this, [this, label] {
        label->setText(tr("Compare with"));
        m_other->setAccessibleName(label->text());
    });
}

void CompareView::setDevices(const Device &first, const std::vector<Device> &devices)
{
    const QSignalBlocker blocker(m_other);
    const QString before = m_other->currentText();
    m_first = first;
    m_others = devices;
    std::erase_if(m_others, [&first](const Device &device) { return device.index == first.index; });
    m_other->clear();
    for (const Device &device : m_others)
        m_other->addItem(labelOf(device));
    m_other->setCurrentIndex(std::max(0, m_other->findText(before)));
    showPair();
}

void CompareView::setLimitsStore(const LimitsStore *store)
{
    m_facts->setLimitsStore(store);
}

void CompareView::focusSearch()
{
    m_facts->focusSearch();
}

void CompareView::showPair()
{
    setCurrentIndex(m_others.empty() ? 0 : 1);
    if (!m_others.empty())
        m_facts->setDevices({m_first, m_others.at(m_other->currentIndex())});
}

} // namespace clatelier
