#include "devices/device_tree.h"

#include "devices/device_facts.h"
#include "devices/device_text.h"
#include "ui/live.h"
#include "ui/theme.h"

namespace clatelier {

DeviceTree::DeviceTree(QWidget *parent) : QTreeWidget(parent)
{
    setObjectName("deviceTree");
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item != nullptr && item->parent() != nullptr) {
            m_picked = item->data(0, Qt::UserRole).toInt();
            Q_EMIT selectedDeviceChanged();
        }
    });
    onLanguageChange(this, [this] { fill(); });
    onThemeChange(this, [this] { fill(); });
}

void DeviceTree::setDevices(const std::vector<Device> &devices)
{
    if (const Device *before = m_picked ? selectedDevice() : nullptr) {
        const auto same = std::ranges::find_if(devices, [before](const Device &device) {
            return device.driver == before->driver && device.platformName == before->platformName &&
                   device.indexInPlatform == before->indexInPlatform;
        });
        m_picked = same != devices.end() ? std::optional(same->index) : std::nullopt;
    }
    m_devices = devices;
    fill();
}

void DeviceTree::setChosenDevice(int index)
{
    m_chosen = index;
    fill();
}

const Device *DeviceTree::selectedDevice() const
{
    if (m_devices.empty())
        return nullptr;
    const auto found = std::ranges::find(m_devices, m_picked.value_or(m_chosen), &Device::index);
    return found != m_devices.end() ? &*found : &m_devices.front();
}

QModelIndex DeviceTree::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex target = QTreeWidget::moveCursor(action, modifiers);
    if (!target.isValid() || target.parent().isValid())
        return target;
    return action == MoveUp && target.row() > 0 ? indexAbove(target) : indexBelow(target);
}

QItemSelectionModel::SelectionFlags DeviceTree::selectionCommand(const QModelIndex &index,
                                                                 const QEvent * /*event*/) const
{
    return index.parent().isValid() ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                                    : QItemSelectionModel::NoUpdate;
}

void DeviceTree::fill()
{
    const QSignalBlocker blocker(this);
    setAccessibleName(tr("Platforms and devices"));
    clear();
    const int line = fontMetrics().height();
    QTreeWidgetItem *platform = nullptr;
    for (const Device &device : m_devices) {
        if (platform == nullptr || device.indexInPlatform == 0) {
            platform = new QTreeWidgetItem(this, {device.platformName});
            platform->setFlags(Qt::ItemIsEnabled);
            platform->setForeground(0, Theme::current().mutedText);
            platform->setSizeHint(0, {0, line + 14});
            platform->setToolTip(0, device.items("CL_PLATFORM_VERSION").value(0));
            platform->setExpanded(true);
        }
        const QString type = titleOf(device.type).toString();
        const bool isChosen = device.index == m_chosen;
        auto *item = new QTreeWidgetItem(
            platform, {labelOf(device) + u'\n' + (isChosen ? tr("%1 · ✓ runs your kernels").arg(type) : type)});
        item->setData(0, Qt::UserRole, device.index);
        item->setToolTip(0, device.name);
        item->setSizeHint(0, {0, (2 * line) + 14});
        QFont strong = font();
        strong.setWeight(isChosen ? QFont::DemiBold : QFont::Normal);
        item->setFont(0, strong);
        if (&device == selectedDevice())
            setCurrentItem(item);
    }
}

} // namespace clatelier
