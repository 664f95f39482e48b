// The window. It hosts the pages, and holds what they share: the actions, the devices and the preferences.
#pragma once

#include "devices/discovery.h"
#include "findings/language.h"
#include "shell/settings.h"
#include "ui/actions.h"
#include "ui/job_lane.h"

#include <QMainWindow>

class QStackedWidget;

namespace clatelier {

class DevicesPage;
class PlaygroundPage;
class TopBar;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens `paths`; with none, what was open last time, or else the first example.
    explicit MainWindow(const QStringList &paths = {});
    MainWindow(const MainWindow &) = delete;
    MainWindow &operator=(const MainWindow &) = delete;
    ~MainWindow() override;

    [[nodiscard]] PlaygroundPage &playground() const { return *m_playground; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void addThemeActions();
    QMenu *makeRecentMenu();
    QMenu *makeLanguageMenu();
    void addStatusBar();
    void openAtStart(const QStringList &paths, const WindowState &state);
    void showPage(int index);
    void findDevices();
    void useDevice(int index);
    void applyPreferences();

    Preferences m_preferences = Preferences::load();
    Language m_language{m_preferences.language};
    Actions m_actions{this};
    QStackedWidget *m_pages = nullptr;
    PlaygroundPage *m_playground = nullptr;
    DevicesPage *m_devicesPage = nullptr;
    TopBar *m_topBar = nullptr;
    DeviceList m_devices;
    JobLane m_discovery;
};

} // namespace clatelier
