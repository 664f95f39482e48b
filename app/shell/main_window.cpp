#include "shell/main_window.h"

#include "classroom/classroom_page.h"
#include "classroom/live_class.h"
#include "cuda/cuda_page.h"
#include "devices/devices_page.h"
#include "editor/editor_pane.h"
#include "kernels/gallery.h"
#include "ladders/ladders_dialog.h"
#include "learn/known_courses.h"
#include "learn/lesson_bench.h"
#include "packs/pack_file.h"
#include "playground/playground_page.h"
#include "presenter/presenter.h"
#include "shell/caret_label.h"
#include "shell/menus.h"
#include "shell/settings_guard.h"
#include "shell/top_bar.h"
#include "speed/roofline_view.h"
#include "teaching/teaching_tools.h"
#include "ui/live.h"
#include "ui/motion.h"
#include "ui/theme.h"
#include "ui/wrapping_row.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace clatelier {

namespace {

/// The desktop does not tell the size of a title bar before the window is shown.
constexpr QSize roomForFrame(8, 40);

QAction *namesakeIn(const Actions &actions, const QAction *action)
{
    const auto found = std::ranges::find(actions.all(), action->objectName(), &QAction::objectName);
    return found == actions.all().end() ? nullptr : *found;
}

} // namespace

MainWindow::MainWindow(const QStringList &paths, const CourseChoice &course)
{
    const std::optional<Finding> damage = keepDamagedSettings();
    applyTheme(themeFor(m_preferences.theme));
    allowAnimation(m_preferences.isAnimated);
    findDevices();
    // Each is made in its place, since a new parent makes a widget and all within it work out their style again.
    auto *content = new QWidget(this);
    m_pages = new QStackedWidget(content);
    m_learn = new LearnPage(
        course.folder.isEmpty() && course.lesson.isEmpty() ? CourseChoice{lastCourseFolder()} : course, m_pages);
    m_playground = new PlaygroundPage(m_actions, m_pages);
    m_devicesPage = new DevicesPage(m_pages);
    m_classroom = new ClassroomPage(m_pages);
    m_pages->addWidget(m_learn);
    m_pages->addWidget(m_playground);
    m_pages->addWidget(m_devicesPage);
    m_pages->addWidget(m_classroom);
    m_liveClass = std::make_unique<LiveClass>(m_actions, *m_classroom, *m_playground, *m_learn);
    m_presenter = std::make_unique<Presenter>(*this, m_actions, *m_classroom, *m_playground, *m_learn);
    m_teaching = new TeachingTools(m_actions, *m_classroom, *m_playground, *m_learn, *m_liveClass);
    addActions();
    m_topBar = new TopBar(m_actions, content);
    m_topBar->addPage(Text::tr("Learn"));
    m_topBar->addPage(Text::tr("Playground"));
    m_topBar->addPage(Text::tr("Devices"));
    m_topBar->addPage(Text::tr("Classroom"));
    addCudaPage();
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_liveClass->notice());
    layout->addWidget(m_pages, 1);
    setCentralWidget(content);
    addMenus(menuBar(), m_actions, makeRecentMenu(), makeLanguageMenu(), &m_learn->commands(),
             m_teaching->makeCourseMenu(this));
    addStatusBar();
    m_presenter->setFurniture({menuBar(), m_topBar, m_cursor});
    setAcceptDrops(true);

    connect(m_topBar, &TopBar::pageChosen, this, &MainWindow::takePage);
    connect(m_topBar, &TopBar::deviceChosen, this, &MainWindow::preferDevice);
    connect(m_devicesPage, &DevicesPage::deviceChosen, this, &MainWindow::preferDevice);
    connect(m_devicesPage, &DevicesPage::refreshRequested, this, &MainWindow::findDevices);
    connect(m_classroom, &ClassroomPage::wanted, this, [this] { showPage(Classroom); });
    connect(m_classroom, &ClassroomPage::currentChanged, this, [this] { takePage(m_pages->currentIndex()); });
    connectPages();
    new QShortcut(QKeySequence::Find, m_devicesPage, m_devicesPage, &DevicesPage::focusSearch);
    applyPreferences();

    const WindowState state = WindowState::load();
    if (!restoreGeometry(state.geometry))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - roomForFrame));
    m_playground->restoreLayout(state.playgroundLayout);
    m_learn->bench().restoreLayout(state.lessonLayout);
    openAtStart(paths, course, state);
    const auto tell = [this](const Finding &fault) {
        (m_servesLearn ? m_learn->bench().editor() : m_playground->editor()).showProblem(fault);
    };
    if (damage)
        tell(*damage);
    new SettingsGuard(this, tell);
}

MainWindow::~MainWindow()
{
    // The pages use the actions, which would otherwise go first.
    m_playground->editor().disconnect(this);
    m_learn->disconnect(this);
    m_learn->commands().at("learn.back")->disconnect(this);
    // Or taking one page away would show the next, and wake it.
    m_pages->hide();
    m_classroom->disconnect(this);
    m_presenter.reset();
    m_liveClass.reset();
    delete m_classroom;
    delete m_cuda;
    delete m_playground;
    delete m_learn;
}

void MainWindow::connectPages()
{
    for (const Workbench *bench : std::initializer_list<Workbench *>{m_playground, &m_learn->bench()})
        bench->roofline().setLimitsStore(m_devicesPage->limitsStore());
    const auto showPlayground = [this] { showPage(Playground); };
    connect(&m_playground->editor(), &EditorPane::opened, this, [this](const Document *document) {
        connect(document, &Document::pathChanged, this, &MainWindow::entitle);
    });
    connect(&m_playground->editor(), &EditorPane::currentChanged, this, [this](const Document *document) {
        entitle();
        if (document != nullptr)
            showPage(Playground);
    });
    connect(m_playground, &PlaygroundPage::wanted, this, showPlayground);
    connect(m_playground, &PlaygroundPage::packWanted, m_learn,
            [this](const QString &path) { m_learn->openCourse({path}); });
    connect(m_teaching, &TeachingTools::told, this, [this](const Text &news) { setLiveText(m_activity, news); });
    connect(m_playground, &PlaygroundPage::laddersWanted, this, &MainWindow::showLadders);
    connect(m_playground, &Workbench::runningChanged, this, [this](bool isRunning) {
        if (isRunning)
            showPage(Playground);
    });
    connect(m_playground, &Workbench::lessonChosen, m_learn, &LearnPage::openLesson);
    const auto linkToLessons = [this] {
        m_playground->setLessonFinder([this](const Finding &finding) { return m_learn->lessonExplaining(finding); });
        // Another course need not have that page.
        m_actions.at("help.quickStart")->setVisible(m_learn->hasLesson(quickStartId));
    };
    connect(m_learn, &LearnPage::courseChanged, this, linkToLessons);
    linkToLessons();

    connect(m_learn->commands().at("learn.back"), &QAction::enabledChanged, this, &MainWindow::showButtons);
    connect(m_learn, &LearnPage::titleChanged, this, &MainWindow::entitle);
    connect(m_learn, &LearnPage::pageWanted, this, [this](const QString &page) {
        const QStringList names = {u"learn"_s, u"playground"_s, u"devices"_s};
        if (names.contains(page))
            showPage(static_cast<int>(names.indexOf(page)));
    });
    connect(m_learn, &LearnPage::playgroundWanted, m_playground, &PlaygroundPage::openCopy);
    m_learn->bench().editor().setOpener([this](const QString &path) { m_playground->open(path); });
}

void MainWindow::addCudaPage()
{
    m_cuda = new CudaPage(m_actions, m_pages);
    m_pages->addWidget(m_cuda);
    m_topBar->addPage(Text::verbatim(u"CUDA"_s));
    m_topBar->hidePage(Cuda);
    // It takes the place of Run while that page is in front.
    removeAction(m_actions.at("cuda.run"));
    connect(m_playground, &PlaygroundPage::cudaWanted, m_cuda, &CudaPage::open);
    connect(m_cuda, &CudaPage::runWanted, m_playground, &PlaygroundPage::runBeside);
    connect(m_cuda, &CudaPage::wanted, this, [this] {
        m_playground->editor().addRecentFile(m_cuda->path());
        showPage(Cuda);
        entitle();
    });
}

void MainWindow::addStatusBar()
{
    m_activity = makeLabel({}, "muted");
    m_activity->setObjectName(u"activity"_s);
    m_activity->setWordWrap(false);
    m_activity->setIndent(8);
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_cursor = makeLabel({}, "muted");
    m_cursor->setObjectName(u"caretPlace"_s);
    m_cursor->setWordWrap(false);
    m_cursor->setContentsMargins(0, 0, 8, 0);
    auto *progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(110, 10);
    statusBar()->addWidget(m_activity, 1);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(m_cursor);
    auto *strips = new QWidget;
    auto *row = new WrappingRow(strips);
    for (QWidget *strip : {m_liveClass->strip(), m_presenter->checkpoints().strip(), m_presenter->strip()}) {
        row->addWidget(strip);
        strip->hide();
    }
    statusBar()->addPermanentWidget(strips);
    statusBar()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress->hide();
    for (Workbench *bench : std::initializer_list<Workbench *>{m_playground, &m_learn->bench()}) {
        connect(bench, &Workbench::activityChanged, this, [this, bench](const Text &text) {
            if (m_servesLearn != (bench == m_playground))
                setLiveText(m_activity, text);
        });
        connect(bench, &Workbench::runningChanged, this,
                [this, progress] { progress->setVisible(m_playground->isRunning() || m_learn->bench().isRunning()); });
        showCaretOf(bench->editor(), *m_cursor);
    }
}

void MainWindow::openAtStart(const QStringList &paths, const CourseChoice &course, const WindowState &state)
{
    for (const QString &path : std::ranges::all_of(paths, isPackFile) ? state.openPaths : QStringList()) {
        if (QFileInfo::exists(path))
            m_playground->open(path);
    }
    const bool hasRecovered = m_playground->recover();
    for (const QString &path : paths)
        m_playground->open(QFileInfo(path).absoluteFilePath());
    if (std::ranges::all_of(paths, isPackFile) && m_playground->editor().current() == nullptr)
        m_playground->open(galleryEntries().front().experimentPath());
    const bool wantsCourse = !course.folder.isEmpty() || !course.lesson.isEmpty();
    const bool opensFiles = !paths.isEmpty() && !isPackFile(paths.back());
    const Page first =
        opensFiles || (paths.isEmpty() && !wantsCourse && (hasRecovered || state.isInPlayground)) ? Playground : Learn;
    showPage(m_cuda->path().isEmpty() ? first : Cuda);
    takePage(m_cuda->path().isEmpty() ? first : Cuda);
}

void MainWindow::showPage(int index)
{
    m_topBar->setPage(index);
}

void MainWindow::takePage(int index)
{
    const Actions *follower = index == Classroom ? m_liveClass->followerCommands() : nullptr;
    serveFollower(nullptr);
    // On the CUDA page, Run and its keys are for the port.
    QAction *run = m_actions.at("run.run");
    QAction *runPort = m_actions.at("cuda.run");
    if (!runPort->shortcuts().isEmpty())
        replaceAction(runPort, run);
    runPort->setShortcuts(index == Cuda ? run->shortcuts() : QList<QKeySequence>());
    if (index == Learn || index == Playground || index == Cuda || follower != nullptr)
        serveCommandsOf(index == Learn);
    if (index == Cuda)
        replaceAction(run, runPort);
    serveFollower(follower);
    m_pages->setCurrentIndex(index);
    m_cursor->setVisible((index == Learn || index == Playground) && !m_presenter->isOn());
    showButtons();
    entitle();
}

void MainWindow::serveCommandsOf(bool isLearn)
{
    if (std::exchange(m_servesLearn, isLearn) == isLearn)
        return;
    const Actions &lesson = m_learn->commands();
    for (QAction *ofLesson : lesson.all()) {
        if (QAction *own = namesakeIn(m_actions, ofLesson))
            replaceAction(isLearn ? own : ofLesson, isLearn ? ofLesson : own);
    }
    for (const char *id : {"file.saveExperiment", "file.export", "view.launch"})
        m_actions.at(id)->setVisible(!isLearn);
    // Each editor has its own box to tick for the one setting.
    (isLearn ? m_learn->bench().editor() : m_playground->editor()).followViewSettings();
    setLiveText(m_activity, {});
}

void MainWindow::serveFollower(const Actions *commands)
{
    const Actions *changing = commands != nullptr ? commands : m_follower;
    if (std::exchange(m_follower, commands) == commands)
        return;
    for (QAction *ofFollower : changing->all()) {
        if (QAction *own = namesakeIn(m_actions, ofFollower))
            replaceAction(commands != nullptr ? own : ofFollower, commands != nullptr ? ofFollower : own);
    }
    for (const char *id : {"file.saveExperiment", "file.export", "view.launch"})
        m_actions.at(id)->setVisible(commands == nullptr);
    setLiveText(m_activity, {});
}

void MainWindow::showLadders()
{
    if (m_ladders == nullptr) {
        m_ladders = new LaddersDialog(this);
        m_ladders->setDevices(m_devices.devices, m_usedDevice);
        applyPreferences();
        connect(m_ladders, &LaddersDialog::deviceChosen, this, &MainWindow::preferDevice);
        connect(m_ladders, &LaddersDialog::playgroundWanted, m_playground, &PlaygroundPage::openCopy);
    }
    m_ladders->show();
    m_ladders->raise();
    m_ladders->activateWindow();
}

void MainWindow::showButtons()
{
    if (m_follower != nullptr) {
        m_topBar->setCommands(m_follower->at("run.stop"), {m_follower->at("run.run"), m_actions.at("class.copy")});
        return;
    }
    if (m_pages->currentIndex() == Cuda) {
        m_topBar->setCommands(m_actions.at("file.open"), {m_actions.at("cuda.run")});
        return;
    }
    if (!m_servesLearn) {
        m_topBar->setCommands(m_actions.at("file.examples"), {m_actions.at("run.stop"), m_actions.at("run.run")});
        return;
    }
    const Actions &lesson = m_learn->commands();
    m_topBar->setCommands(lesson.at(lesson.at("learn.back")->isEnabled() ? "learn.back" : "learn.map"),
                          {lesson.at("run.stop"), lesson.at("run.run"), lesson.at("learn.check")});
}

QList<QAction *> MainWindow::servedCommands() const
{
    const Actions &front = m_follower != nullptr ? *m_follower : m_servesLearn ? m_learn->commands() : m_actions;
    QList<QAction *> commands = front.all();
    for (QAction *action : (&front != &m_actions ? m_actions : m_learn->commands()).all()) {
        if (namesakeIn(front, action) == nullptr)
            commands.append(action);
    }
    return commands;
}

void MainWindow::entitle()
{
    const Document *document = m_playground->editor().current();
    if (m_follower != nullptr)
        setWindowTitle({});
    else if (m_servesLearn)
        setWindowTitle(m_learn->title());
    else if (m_pages->currentIndex() == Cuda)
        setWindowTitle(QFileInfo(m_cuda->path()).fileName());
    else
        setWindowTitle(document == nullptr ? QString() : document->title());
}

void MainWindow::findDevices()
{
    m_discovery.start([](const JobLane::Job &job) { return discoverDevices(job.stop()); },
                      [this](const DeviceList &found) {
                          m_devices = found;
                          m_playground->setAllDevices(found.devices);
                          m_learn->bench().setAllDevices(found.devices);
                          m_devicesPage->setDevices(found);
                          m_liveClass->setDevices(found);
                          const auto wished = std::ranges::find(found.devices, m_preferences.device, &Device::name);
                          try {
                              useDevice(wished == found.devices.end() ? chooseDevice(found, {}).index : wished->index);
                          } catch (const Failure &failure) {
                              m_topBar->setDevices(found.devices, -1);
                              m_usedDevice = -1;
                              if (m_ladders != nullptr)
                                  m_ladders->setDevices(found.devices, -1);
                              m_playground->setNoDevice(failure.finding());
                              m_learn->setNoDevice(failure.finding());
                          }
                      });
}

void MainWindow::preferDevice(int index)
{
    m_preferences.device = m_devices.devices.at(static_cast<std::size_t>(index)).name;
    m_preferences.save();
    useDevice(index);
}

void MainWindow::useDevice(int index)
{
    m_usedDevice = index;
    if (m_ladders != nullptr)
        m_ladders->setDevices(m_devices.devices, index);
    m_topBar->setDevices(m_devices.devices, index);
    m_devicesPage->setChosenDevice(index);
    const Device &device = m_devices.devices.at(static_cast<std::size_t>(index));
    m_playground->setDevice(device);
    m_learn->setDevice(device);
    m_teaching->setDevice(device);
}

void MainWindow::applyPreferences()
{
    RunSettings settings{m_preferences.timeLimit};
    if (m_preferences.repeats > 0)
        settings.repeats = m_preferences.repeats;
    if (m_ladders != nullptr)
        m_ladders->setRunSettings(settings);
    m_playground->setRunSettings(settings);
    m_learn->bench().setRunSettings(settings);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const WindowState state{m_presenter->normalGeometry(), m_playground->saveLayout(), m_playground->openPaths(),
                            m_learn->bench().saveLayout(), !m_servesLearn};
    event->setAccepted(m_presenter->checkpoints().deck().mayLeave() && m_liveClass->mayLeave() && m_learn->mayClose() &&
                       m_playground->editor().closeAll());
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
