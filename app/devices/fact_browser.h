// A searchable table of all that one or two devices report, with what the current row means beside it.
#pragma once

#include "devices/device_facts.h"
#include "limits/limits_store.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTextBrowser;
class QTreeWidget;
class QTreeWidgetItem;

namespace clatelier {

class FactBrowser : public QWidget
{
    Q_OBJECT

public:
    explicit FactBrowser(QWidget *parent = nullptr);

    /// With two devices, their differences are marked. The search and the current row are kept.
    void setDevices(std::vector<Device> devices);
    /// What it knows of the devices comes first.
    void setLimitsStore(const LimitsStore *store);
    void focusSearch();

private:
    void retranslate();
    void fill();
    QTreeWidgetItem *addRow(QTreeWidgetItem *group, const DeviceFact &fact);
    void filter();
    void explain();
    void copyRow();
    [[nodiscard]] const DeviceFact *factOf(const QTreeWidgetItem *item) const;
    [[nodiscard]] QString columnTitle(std::size_t device) const;
    [[nodiscard]] bool isComparing() const { return m_devices.size() > 1; }

    std::vector<Device> m_devices;
    QPointer<const LimitsStore> m_limits;
    std::vector<FactGroup> m_groups;
    QLineEdit *m_search;
    QCheckBox *m_keyOnly;
    QCheckBox *m_differencesOnly;
    QLabel *m_count;
    QStackedWidget *m_stack;
    QTreeWidget *m_table;
    QTextBrowser *m_meaning;
    QAction *m_copy;
};

} // namespace clatelier
