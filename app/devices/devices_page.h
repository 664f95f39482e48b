// The Devices page: what each device is and can do, and what is wrong with the set-up.
#pragma once

#include "devices/discovery.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;
class QTabWidget;

namespace clatelier {

class Banner;
class CompareView;
class DeviceTree;
class FactBrowser;
class LimitsStore;
class LimitsView;
class MemoryDiagram;
class SetUpView;

class DevicesPage : public QWidget
{
    Q_OBJECT

public:
    /// Says that it is looking, until setDevices().
    explicit DevicesPage(QWidget *parent = nullptr);

    /// Brings the set-up to the front if there is no real device, or a driver is broken.
    void setDevices(const DeviceList &list);
    /// The index of the device that Run uses, or -1.
    void setChosenDevice(int index);
    /// Writes every device as JSON. A banner tells how it went.
    void exportTo(const QString &path);
    /// Moves the focus to the search field, for the window's Find command.
    void focusSearch();
    /// Opens the dialog in which other machines are added.
    void showRemotes();
    /// For the other views that show measured limits.
    [[nodiscard]] LimitsStore *limitsStore() const { return m_limitsStore; }

Q_SIGNALS:
    /// To be answered by setDevices().
    void refreshRequested();
    void deviceChosen(int index);

private:
    QWidget *makeSidebar();
    QWidget *makeDetails();
    void retranslate();
    void showSelectedDevice();
    void fillCurrentTab();
    void updateUseButton();
    void askWhereToExport();

    std::vector<Device> m_devices;
    int m_chosen = -1;
    /// A tab is filled when it comes to the front, which keeps a change of device quick.
    std::vector<const QWidget *> m_staleTabs;
    LimitsStore *m_limitsStore;
    QStackedLayout *m_stack;
    DeviceTree *m_tree;
    QLabel *m_status;
    QPushButton *m_refresh;
    QPushButton *m_export;
    QPushButton *m_remotes;
    QLabel *m_name;
    QLabel *m_summary;
    QPushButton *m_use;
    Banner *m_banner;
    QTabWidget *m_tabs;
    MemoryDiagram *m_diagram;
    FactBrowser *m_properties;
    LimitsView *m_limits;
    CompareView *m_compare;
    SetUpView *m_setUp;
};

} // namespace clatelier
