// The platforms, each with its devices, and a mark on the one that Run uses.
#pragma once

#include "devices/device.h"

#include <QTreeWidget>

namespace clatelier {

class DeviceTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit DeviceTree(QWidget *parent = nullptr);

    /// Keeps the selection if that device is still there. Emits nothing.
    void setDevices(const std::vector<Device> &devices);
    /// Also selects it, unless the user has selected a device.
    void setChosenDevice(int index);
    /// Null if there is none.
    [[nodiscard]] const Device *selectedDevice() const;

Q_SIGNALS:
    void selectedDeviceChanged();

protected:
    // A platform is only a heading, which the keys skip and the mouse cannot select.
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index,
                                                                       const QEvent *event) const override;

private:
    void fill();

    std::vector<Device> m_devices;
    int m_chosen = -1;
    /// The one that the user selected.
    std::optional<int> m_picked;
};

} // namespace clatelier
