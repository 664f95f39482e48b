#include "shell/main_window.h"

#include "devices/devices_page.h"
#include "editor/editor_pane.h"
#include "kernels/gallery.h"
#include "playground/playground_page.h"
#include "shell/command_search.h"
#include "shell/menus.h"
#include "shell/run_settings_dialog.h"
#include "shell/top_bar.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace clatelier {

namespace {

enum Page : std::uint8_t { Playground, Devices };

const Theme &themeFor(ThemeChoice choice)
{
    // Before Qt 6.5 only the palette that the program starts with tells of the desktop's theme.
    static const bool isSystemDark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    return choice == ThemeChoice::Dark || (choice == ThemeChoice::System && isSystemDark) ? Theme::dark()
                                                                                          : Theme::light();
}

} // namespace

MainWindow::MainWindow(const QStringList &paths)
{
    applyTheme(themeFor(m_preferences.theme));
    findDevices();
    m_playground = new PlaygroundPage(m_actions);
    m_devicesPage = new DevicesPage;
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_playground);
    m_pages->addWidget(m_devicesPage);
    addActions();
    m_topBar = new TopBar(m_actions);
    m_topBar->addPage(Text::tr("Playground"));
    m_topBar->addPage(Text::tr("Devices"));
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_pages, 1);
    setCentralWidget(content);
    addMenus(menuBar(), m_actions, makeRecentMenu(), makeLanguageMenu());
    addStatusBar();
    setAcceptDrops(true);

    const auto choose = [this](int index) {
        m_preferences.device = m_devices.devices.at(static_cast<std::size_t>(index)).name;
        m_preferences.save();
        useDevice(index);
    };
    connect(m_topBar, &TopBar::pageChosen, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_topBar, &TopBar::deviceChosen, this, choose);
    connect(m_devicesPage, &DevicesPage::deviceChosen, this, choose);
    connect(m_devicesPage, &DevicesPage::refreshRequested, this, &MainWindow::findDevices);
    const auto entitle = [this] {
        const Document *document = m_playground->editor().current();
        setWindowTitle(document == nullptr ? QString() : document->title());
    };
    connect(&m_playground->editor(), &EditorPane::opened, this,
            [this, entitle](const Document *document) { connect(document, &Document::pathChanged, this, entitle); });
    connect(&m_playground->editor(), &EditorPane::currentChanged, this, [this, entitle] {
        entitle();
        showPage(Playground);
    });
    connect(m_playground, &PlaygroundPage::runningChanged, this, [this](bool isRunning) {
        if (isRunning)
            showPage(Playground);
    });
    new QShortcut(QKeySequence::Find, m_devicesPage, m_devicesPage, &DevicesPage::focusSearch);
    applyPreferences();

    const WindowState state = WindowState::load();
    if (!restoreGeometry(state.geometry))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    m_playground->restoreLayout(state.playgroundLayout);
    openAtStart(paths, state);
}

MainWindow::~MainWindow()
{
    // The pages use the actions, which would otherwise go first.
    m_playground->editor().disconnect(this);
    delete m_playground;
}

void MainWindow::addActions()
{
    m_actions.add("file.quit", Text::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    m_actions.add("page.playground", Text::tr("&Playground"), {Qt::CTRL | Qt::Key_1}, [this] { showPage(Playground); });
    m_actions.add("page.devices", Text::tr("&Devices"), {Qt::CTRL | Qt::Key_2}, [this] { showPage(Devices); });
    m_actions.add("devices.refresh", Text::tr("&Look for devices again"), {}, [this] { findDevices(); });
    m_actions.add("run.settings", Text::tr("&Time limit and repeats…"), {}, [this] {
        if (askRunSettings(this, m_preferences)) {
            m_preferences.save();
            applyPreferences();
        }
    });
    m_actions.add("help.commands", Text::tr("Find a &command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] {
        auto *search = new CommandSearch(m_actions.all(), this);
        search->setAttribute(Qt::WA_DeleteOnClose);
        search->open();
    });
    m_actions.add("help.about", Text::tr("&About Clatelier"), {}, [this] {
        QMessageBox::about(this, tr("About Clatelier"),
                           tr("Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.\n\nIt is free "
                              "software under the GNU General Public "
                              "License, version 3, and comes without warranty. The examples are under the MIT licence.")
                               .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    });
    addThemeActions();
}

void MainWindow::addThemeActions()
{
    auto *group = new QActionGroup(this);
    const auto add = [&](const char *id, const Text &title, ThemeChoice choice) {
        QAction *action = group->addAction(m_actions.add(id, title, {}, [this, choice] {
            m_preferences.theme = choice;
            m_preferences.save();
            applyTheme(themeFor(choice));
        }));
        action->setCheckable(true);
        action->setChecked(m_preferences.theme == choice);
    };
    add("theme.system", Text::tr("Theme of the &system"), ThemeChoice::System);
    add("theme.light", Text::tr("&Light theme"), ThemeChoice::Light);
    add("theme.dark", Text::tr("&Dark theme"), ThemeChoice::Dark);
}

QMenu *MainWindow::makeRecentMenu()
{
    auto *menu = new QMenu(this);
    menu->setObjectName(u"recentFiles"_s);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString &path : m_playground->editor().recentFiles())
            menu->addAction(QString(path).replace(u'&', "&&"_L1), this, [this, path] { m_playground->open(path); });
        if (menu->isEmpty())
            menu->addAction(tr("Files that you open or save appear here"))->setEnabled(false);
    });
    return menu;
}

QMenu *MainWindow::makeLanguageMenu()
{
    auto *menu = new QMenu(this);
    auto *group = new QActionGroup(this);
    for (const QString &code : Language::available()) {
        // Each is named in itself, for those who cannot read the present one.
        const QString name = code == "en"_L1 ? u"English"_s : QLocale(code).nativeLanguageName();
        QAction *action = group->addAction(menu->addAction(name, this, [this, code] {
            m_preferences.language = code;
            m_preferences.save();
            m_language.select(code);
        }));
        action->setCheckable(true);
        action->setChecked(code == m_language.code());
    }
    return menu;
}

void MainWindow::addStatusBar()
{
    QLabel *activity = makeLabel({}, "muted");
    activity->setObjectName(u"activity"_s);
    activity->setWordWrap(false);
    activity->setIndent(8);
    activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel *cursor = makeLabel({}, "muted");
    cursor->setWordWrap(false);
    auto *progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(110, 10);
    statusBar()->addWidget(activity, 1);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(cursor);
    progress->hide();
    connect(m_playground, &PlaygroundPage::activityChanged, activity,
            [activity](const Text &text) { setLiveText(activity, text); });
    connect(m_playground, &PlaygroundPage::runningChanged, progress, &QWidget::setVisible);
    connect(&m_playground->editor(), &EditorPane::cursorMoved, cursor,
            [cursor](int line, int column) { setLiveText(cursor, Text::tr("Line %1, column %2").args(line, column)); });
}

void MainWindow::openAtStart(const QStringList &paths, const WindowState &state)
{
    for (const QString &path : paths.isEmpty() ? state.openPaths : QStringList()) {
        if (QFileInfo::exists(path))
            m_playground->open(path);
    }
    m_playground->recover();
    for (const QString &path : paths)
        m_playground->open(QFileInfo(path).absoluteFilePath());
    if (paths.isEmpty() && m_playground->editor().current() == nullptr)
        m_playground->open(galleryEntries().front().experimentPath());
}

void MainWindow::showPage(int index)
{
    m_topBar->setPage(index);
}

void MainWindow::findDevices()
{
    m_discovery.start([](const JobLane::Job &job) { return discoverDevices(job.stop()); },
                      [this](const DeviceList &found) {
                          m_devices = found;
                          m_devicesPage->setDevices(found);
                          const auto wished = std::ranges::find(found.devices, m_preferences.device, &Device::name);
                          try {
                              useDevice(wished == found.devices.end() ? chooseDevice(found, {}).index : wished->index);
                          } catch (const Failure &failure) {
                              m_topBar->setDevices(found.devices, -1);
                              m_playground->setNoDevice(failure.finding());
                          }
                      });
}

void MainWindow::useDevice(int index)
{
    m_topBar->setDevices(m_devices.devices, index);
    m_devicesPage->setChosenDevice(index);
    m_playground->setDevice(m_devices.devices.at(static_cast<std::size_t>(index)));
}

void MainWindow::applyPreferences()
{
    RunSettings settings{m_preferences.timeLimit};
    if (m_preferences.repeats > 0)
        settings.repeats = m_preferences.repeats;
    m_playground->setRunSettings(settings);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const WindowState state{saveGeometry(), m_playground->saveLayout(), m_playground->openPaths()};
    event->setAccepted(m_playground->editor().closeAll());
    if (event->isAccepted())
        state.save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_playground->open(url.toLocalFile());
    }
}

} // namespace clatelier
