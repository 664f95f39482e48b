// The strip across the top of the window: the pages, the device, and the chief commands.
#pragma once

#include "devices/device.h"

#include <QFrame>

class QComboBox;
class QPushButton;
class QTabBar;

namespace clatelier {

class Actions;

class TopBar : public QFrame
{
    Q_OBJECT

public:
    explicit TopBar(const Actions &actions, QWidget *parent = nullptr);

    void addPage(const Text &title);
    /// Buttons for one command before the device, and for others after it, of which the last stands out.
    void setCommands(QAction *before, const QList<QAction *> &after);
    /// Its tab is hidden until setPage() asks for it.
    void hidePage(int index);
    void setPage(int index);
    /// `chosen` is -1 for none. Until this is called it says that it is looking.
    void setDevices(const std::vector<Device> &devices, int chosen);

Q_SIGNALS:
    void pageChosen(int index);
    void deviceChosen(int index);

private:
    void translate();

    QTabBar *m_pages;
    QComboBox *m_devices;
    QList<QPushButton *> m_buttons;
    std::vector<Text> m_pageTitles;
    bool m_isLooking = true;
};

} // namespace clatelier
