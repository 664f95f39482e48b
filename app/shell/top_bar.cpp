#include "shell/top_bar.h"

#include "devices/remote.h"
#include "ui/actions.h"
#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace clatelier {

TopBar::TopBar(const Actions &actions, QWidget *parent) : QFrame(parent), m_pages(new QTabBar), m_devices(new QComboBox)
{
    setRole(this, "bar");
    auto *name = new QLabel(u"Clatelier"_s);
    setRole(name, "title");
    m_pages->setObjectName(u"pages"_s);
    m_pages->setExpanding(false);
    m_pages->setUsesScrollButtons(false);
    m_devices->setObjectName(u"device"_s);
    m_devices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_devices->setMinimumContentsLength(26);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 0, 12, 1);
    layout->addWidget(name);
    layout->addSpacing(14);
    layout->addWidget(m_pages, 0, Qt::AlignBottom);
    layout->addStretch();
    layout->addWidget(m_devices);
    setCommands(actions.at("file.examples"), {actions.at("run.stop"), actions.at("run.run")});

    connect(m_pages, &QTabBar::currentChanged, this, &TopBar::pageChosen);
    connect(m_devices, &QComboBox::activated, this, &TopBar::deviceChosen);
    onLanguageChange(this, [this] { translate(); });
}

void TopBar::addPage(const Text &title)
{
    m_pageTitles.push_back(title);
    m_pages->addTab(title.toString());
}

void TopBar::setCommands(QAction *before, const QList<QAction *> &after)
{
    for (QPushButton *button : std::exchange(m_buttons, {})) {
        // It may be the one whose click led here. Unless it is hidden, a pending show would make it a window.
        button->hide();
        button->setParent(nullptr);
        button->deleteLater();
    }
    auto *row = qobject_cast<QBoxLayout *>(layout());
    m_buttons.append(makeButton(before));
    row->insertWidget(row->indexOf(m_devices), m_buttons.last());
    for (QAction *action : after) {
        m_buttons.append(makeButton(action));
        row->addWidget(m_buttons.last());
    }
    for (QPushButton *button : std::as_const(m_buttons))
        button->setMinimumWidth(76);
    setRole(m_buttons.last(), "primary");
}

void TopBar::hidePage(int index)
{
    m_pages->setTabVisible(index, false);
}

void TopBar::setPage(int index)
{
    if (!m_pages->isTabVisible(index)) {
        m_pages->setTabVisible(index, true);
        // Qt does not tell the layout that the bar has grown.
        m_pages->updateGeometry();
    }
    m_pages->setCurrentIndex(index);
}

void TopBar::setDevices(const std::vector<Device> &devices, int chosen)
{
    m_isLooking = false;
    m_devices->clear();
    for (const Device &device : devices) {
        // The box cuts off the end of a long name, which is where that of another machine stands.
        const QString machine = device.remote ? device.remote->name : QString();
        m_devices->addItem(device.remote
                               ? machine + u" · "_s + device.name.left(device.name.lastIndexOf(" ("_L1 + machine))
                               : device.name);
        m_devices->setItemData(device.index, device.name + u'\n' + device.platformName, Qt::ToolTipRole);
    }
    m_devices->setCurrentIndex(chosen);
    translate();
}

void TopBar::translate()
{
    for (int index = 0; index < m_pages->count(); ++index)
        m_pages->setTabText(index, m_pageTitles[static_cast<std::size_t>(index)].toString());
    m_pages->setAccessibleName(tr("Pages"));
    m_devices->setAccessibleName(tr("Device"));
    m_devices->setToolTip(tr("The device that Run and Check use"));
    m_devices->setPlaceholderText(m_isLooking ? tr("Looking for devices…") : tr("No device"));
}

} // namespace clatelier
