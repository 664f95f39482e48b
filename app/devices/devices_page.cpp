#include "devices/devices_page.h"

#include "devices/compare_view.h"
#include "devices/device_json.h"
#include "devices/device_text.h"
#include "devices/device_tree.h"
#include "devices/fact_browser.h"
#include "devices/memory_diagram.h"
#include "devices/remotes_dialog.h"
#include "devices/set_up_view.h"
#include "experiment/files.h"
#include "limits/limits_store.h"
#include "limits/limits_view.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>

namespace clatelier {

DevicesPage::DevicesPage(QWidget *parent)
    : QWidget(parent),
      m_limitsStore(new LimitsStore(this)),
      m_stack(new QStackedLayout(this)),
      m_tree(new DeviceTree),
      m_status(makeLabel({}, "muted")),
      m_refresh(new QPushButton),
      m_export(new QPushButton),
      m_remotes(new QPushButton),
      m_name(makeLabel({}, "title")),
      m_summary(makeLabel({}, "muted")),
      m_use(new QPushButton),
      m_banner(new Banner),
      m_tabs(new QTabWidget),
      m_diagram(new MemoryDiagram),
      m_properties(new FactBrowser),
      m_limits(new LimitsView(m_limitsStore)),
      m_compare(new CompareView),
      m_setUp(new SetUpView)
{
    setObjectName("devicesPage");
    auto *looking = new EmptyView(Text::tr("Looking for devices…"),
                                  Text::tr("Each OpenCL driver on this computer is being asked what it offers. Its "
                                           "platforms and devices will appear here."));
    looking->setObjectName("looking");
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeSidebar());
    splitter->addWidget(makeDetails());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({16 * fontMetrics().height(), 1});
    m_stack->addWidget(looking);
    m_stack->addWidget(splitter);

    connect(m_tree, &DeviceTree::selectedDeviceChanged, this, &DevicesPage::showSelectedDevice);
    connect(m_tabs, &QTabWidget::currentChanged, this, &DevicesPage::fillCurrentTab);
    connect(m_export, &QPushButton::clicked, this, &DevicesPage::askWhereToExport);
    connect(m_remotes, &QPushButton::clicked, this, &DevicesPage::showRemotes);
    connect(m_refresh, &QPushButton::clicked, this, [this] {
        setLiveText(m_status, Text::tr("Looking for devices…"));
        Q_EMIT refreshRequested();
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        const int index = m_tree->selectedDevice()->index;
        setChosenDevice(index);
        Q_EMIT deviceChosen(index);
    });
    onLanguageChange(this, [this] { retranslate(); });
}

QWidget *DevicesPage::makeSidebar()
{
    m_status->setObjectName("status");
    m_refresh->setObjectName("refresh");
    m_export->setObjectName("export");
    m_remotes->setObjectName("remotes");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_refresh);
    buttons->addWidget(m_export);
    auto *sidebar = new QFrame;
    setRole(sidebar, "panel");
    auto *layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(12, 14, 12, 12);
    layout->addWidget(makeLabel(Text::tr("Platforms and devices"), "heading"));
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_status);
    layout->addLayout(buttons);
    layout->addWidget(m_remotes);
    return sidebar;
}

QWidget *DevicesPage::makeDetails()
{
    m_name->setObjectName("deviceName");
    m_use->setObjectName("useDevice");
    setRole(m_use, "primary");
    m_tabs->setObjectName("deviceTabs");
    m_properties->setObjectName("properties");
    m_compare->setObjectName("compare");
    m_compare->setLimitsStore(m_limitsStore);
    for (QWidget *tab : std::initializer_list<QWidget *>{m_diagram, m_properties, m_limits, m_compare, m_setUp})
        m_tabs->addTab(tab, {});

    auto *header = new QGridLayout;
    header->setContentsMargins(16, 12, 16, 4);
    header->setVerticalSpacing(2);
    header->setHorizontalSpacing(12);
    header->addWidget(m_name, 0, 0);
    header->addWidget(m_summary, 1, 0);
    header->addWidget(m_use, 0, 1, 2, 1);
    header->addWidget(m_banner, 2, 0, 1, 2);
    header->setColumnStretch(0, 1);
    auto *details = new QWidget;
    auto *layout = new QVBoxLayout(details);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_tabs, 1);
    return details;
}

void DevicesPage::setDevices(const DeviceList &list)
{
    m_devices = list.devices;
    m_tree->setDevices(m_devices);
    m_setUp->setDevices(list);
    m_export->setEnabled(!m_devices.empty());
    for (int tab = 0; tab < m_tabs->indexOf(m_setUp); ++tab)
        m_tabs->setTabEnabled(tab, !m_devices.empty());
    const auto broken = std::ranges::count_if(list.problems, std::not_fn(isHarmless));
    setLiveText(m_status, Text::joined({Text::tr("%n device(s) found.", nullptr, std::ssize(m_devices)),
                                        broken > 0 ? Text::tr("%n driver(s) failed.", nullptr, broken) : Text()},
                                       u" "_s));
    if (broken > 0 || std::ranges::count(m_devices, DeviceType::Simulator, &Device::type) == std::ssize(m_devices))
        m_tabs->setCurrentWidget(m_setUp);
    showSelectedDevice();
    m_stack->setCurrentIndex(1);
}

void DevicesPage::setChosenDevice(int index)
{
    const Device *before = m_tree->selectedDevice();
    m_chosen = index;
    m_tree->setChosenDevice(index);
    if (m_tree->selectedDevice() != before)
        showSelectedDevice();
    updateUseButton();
}

void DevicesPage::exportTo(const QString &path)
{
    try {
        writeFile(path, devicesToJson(m_devices));
        m_banner->say("info", Text::tr("Saved %n device(s) in `%1`.", nullptr, std::ssize(m_devices)).args(path));
    } catch (const Failure &failure) {
        m_banner->say(failure.finding());
    }
}

void DevicesPage::focusSearch()
{
    if (m_devices.size() > 1 && m_tabs->currentWidget() == m_compare) {
        m_compare->focusSearch();
    } else if (!m_devices.empty()) {
        m_tabs->setCurrentWidget(m_properties);
        m_properties->focusSearch();
    }
}

void DevicesPage::showRemotes()
{
    auto *dialog = new RemotesDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RemotesDialog::remotesChanged, m_refresh, &QPushButton::click);
    dialog->open();
}

void DevicesPage::retranslate()
{
    m_refresh->setText(tr("Look again"));
    m_remotes->setText(tr("Other machines…"));
    m_export->setText(tr("Export…"));
    m_export->setToolTip(tr("Save all that every device reports, as JSON"));
    m_tabs->tabBar()->setAccessibleName(tr("Views of the selected device"));
    m_tabs->setTabText(m_tabs->indexOf(m_diagram), tr("Memory model"));
    m_tabs->setTabText(m_tabs->indexOf(m_properties), tr("Properties"));
    m_tabs->setTabText(m_tabs->indexOf(m_limits), Text::tr("Measured limits").toString());
    m_tabs->setTabText(m_tabs->indexOf(m_compare), tr("Compare"));
    m_tabs->setTabText(m_tabs->indexOf(m_setUp), tr("Set-up"));
    updateUseButton();
}

void DevicesPage::showSelectedDevice()
{
    updateUseButton();
    const Device *device = m_tree->selectedDevice();
    if (device == nullptr) {
        setLiveText(m_name, Text::tr("No OpenCL device was found"));
        setLiveText(
            m_summary,
            Text::tr("Once a driver works, its devices appear on the left, with their memory and properties here."));
        return;
    }
    setLiveText(m_name, Text::verbatim(device->name));
    setLiveText(m_summary, summaryOf(*device));
    m_staleTabs = {m_diagram, m_properties, m_limits, m_compare};
    fillCurrentTab();
}

void DevicesPage::fillCurrentTab()
{
    const Device *device = m_tree->selectedDevice();
    const QWidget *tab = m_tabs->currentWidget();
    if (device == nullptr || std::erase(m_staleTabs, tab) == 0)
        return;
    if (tab == m_diagram)
        m_diagram->setDevice(*device);
    else if (tab == m_properties)
        m_properties->setDevices({*device});
    else if (tab == m_limits)
        m_limits->setDevice(*device);
    else
        m_compare->setDevices(*device, m_devices);
}

void DevicesPage::updateUseButton()
{
    const Device *device = m_tree->selectedDevice();
    const bool isChosen = device != nullptr && device->index == m_chosen;
    m_use->setVisible(device != nullptr);
    m_use->setEnabled(!isChosen);
    m_use->setText(isChosen ? tr("Kernels run on this device") : tr("Run kernels on this device"));
}

void DevicesPage::askWhereToExport()
{
    auto *dialog = new QFileDialog(this, tr("Export the devices"), {}, tr("JSON files (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"json"_s);
    dialog->selectFile(u"devices.json"_s);
    connect(dialog, &QFileDialog::fileSelected, this, &DevicesPage::exportTo);
    dialog->open();
}

} // namespace clatelier
