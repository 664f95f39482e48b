// The window. It hosts the pages, and holds what they share: the actions, the devices and the preferences.
#pragma once

#include "devices/discovery.h"
#include "findings/language.h"
#include "learn/learn_page.h"
#include "shell/settings.h"
#include "ui/actions.h"
#include "ui/job_lane.h"
#include "ui/tab_order.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace clatelier {

class ClassroomPage;
class CudaPage;
class DevicesPage;
class LiveClass;
class LaddersDialog;
class PlaygroundPage;
class Presenter;
class TeachingTools;
class TopBar;

class MainWindow : public InReadingOrder<QMainWindow>
{
    Q_OBJECT

public:
    /// Opens `paths` in the Playground; with none, the course, or else whichever of the two was in front last time.
    explicit MainWindow(const QStringList &paths = {}, const CourseChoice &course = {});
    MainWindow(const MainWindow &) = delete;
    MainWindow &operator=(const MainWindow &) = delete;
    ~MainWindow() override;

    [[nodiscard]] PlaygroundPage &playground() const { return *m_playground; }
    [[nodiscard]] LearnPage &learn() const { return *m_learn; }
    [[nodiscard]] LiveClass &liveClass() const { return *m_liveClass; }
    [[nodiscard]] Presenter &presenter() const { return *m_presenter; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum Page : std::uint8_t { Learn, Playground, Devices, Classroom, Cuda };

    static constexpr QLatin1StringView quickStartId{"quick-start"};

    void connectPages();
    void addCudaPage();
    void addActions();
    void addThemeActions();
    QMenu *makeRecentMenu();
    QMenu *makeLanguageMenu();
    void addStatusBar();
    void openAtStart(const QStringList &paths, const CourseChoice &course, const WindowState &state);
    void showPage(int index);
    void takePage(int index);
    /// Learn and the Playground have commands of the same names. The menus, keys and buttons serve one of them.
    void serveCommandsOf(bool isLearn);
    /// So has the workbench in which a student follows a class. Null gives them back to the Playground.
    void serveFollower(const Actions *commands);
    [[nodiscard]] QList<QAction *> servedCommands() const;
    void showLadders();
    void showButtons();
    void entitle();
    void findDevices();
    void preferDevice(int index);
    void useDevice(int index);
    void applyPreferences();

    Preferences m_preferences = Preferences::load();
    Language m_language{m_preferences.language};
    Actions m_actions{this};
    QStackedWidget *m_pages = nullptr;
    LearnPage *m_learn = nullptr;
    PlaygroundPage *m_playground = nullptr;
    DevicesPage *m_devicesPage = nullptr;
    ClassroomPage *m_classroom = nullptr;
    std::unique_ptr<LiveClass> m_liveClass;
    std::unique_ptr<Presenter> m_presenter;
    /// Made when it is first asked for.
    LaddersDialog *m_ladders = nullptr;
    CudaPage *m_cuda = nullptr;
    TeachingTools *m_teaching = nullptr;
    TopBar *m_topBar = nullptr;
    QLabel *m_activity = nullptr;
    QLabel *m_cursor = nullptr;
    bool m_servesLearn = false;
    const Actions *m_follower = nullptr;
    DeviceList m_devices;
    int m_usedDevice = -1;
    JobLane m_discovery;
};

} // namespace clatelier
