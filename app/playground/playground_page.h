// The Playground: the launch form, the editor and the results side by side, and what passes between them.
#pragma once

#include "playground/workspace.h"
#include "runtime/runner.h"
#include "ui/job_lane.h"

#include <QSplitter>
#include <QTimer>

#include <mutex>

class QTabWidget;

namespace clatelier {

class Actions;
class Banner;
class Document;
class EditorPane;
class LaunchForm;
class LogView;
class ProblemsView;
class ResultsView;
class TracePanel;

class PlaygroundPage : public QSplitter
{
    Q_OBJECT

public:
    explicit PlaygroundPage(Actions &actions, QWidget *parent = nullptr);
    PlaygroundPage(const PlaygroundPage &) = delete;
    PlaygroundPage &operator=(const PlaygroundPage &) = delete;
    ~PlaygroundPage() override;

    /// A source, or an experiment with its source. A failure is shown, and gives false.
    bool open(const QString &path);
    /// Reopens what a killed program left.
    void recover();
    /// What open() needs to bring back the present tabs.
    [[nodiscard]] QStringList openPaths() const;
    [[nodiscard]] EditorPane &editor() const { return *m_editor; }

    /// Until one of these two is called, a run waits.
    void setDevice(const Device &device);
    void setNoDevice(const Finding &why);
    void setRunSettings(const RunSettings &settings) { m_settings = settings; }

    void run();
    void stop();
    /// From run() until its outcome is shown, or stop().
    [[nodiscard]] bool isRunning() const { return m_runWanted || m_runLane.isBusy(); }
    /// Null while no source is open.
    [[nodiscard]] const Workspace *workspace() const;

    /// As the list of problems shows them.
    [[nodiscard]] Findings findings() const;

    /// The positions of the splitters.
    [[nodiscard]] QByteArray saveLayout() const;
    void restoreLayout(const QByteArray &layout);

Q_SIGNALS:
    void runningChanged(bool isRunning);
    /// For the status bar.
    void activityChanged(const clatelier::Text &activity);

protected:
    bool event(QEvent *event) override;

private:
    struct Check;

    // playground_page.cpp: the widgets, and what they show
    QWidget *makeLaunchColumn();
    QWidget *makeEditorColumn();
    QWidget *makeViewColumn();
    void connectTrace();
    void addActions();
    void activate(Document *document);
    void showLaunch();
    void showFindings();
    void showOutcome();
    void showNextProblem();
    void focusNextPane();

    // playground_files.cpp: documents and experiment files
    void adopt(Document *document);
    void forget(Document *document);
    void chooseFile();
    void showGallery();
    void attachLaunch(Document *document);
    bool saveLaunch(Document &document);
    bool saveLaunchTo(Document &document, const QString &path);
    void saveExperiment();
    void followExperimentFile();
    bool openExperimentOf(Document *document);

    // playground_runs.cpp: checking as the user types, and running
    void noteEdit();
    void check();
    void takeCheck(Document *document, const Check &check);
    void simulate();
    void warmUp();
    void startRunIfReady();
    void takeOutcome(Document *document, std::uint64_t revision, const RunOutcome &outcome);
    void finishRun(Document *document, const QString &source, const RunOutcome &outcome);
    void announce(const Text &activity);

    Actions &m_actions;
    EditorPane *m_editor;
    LaunchForm *m_form;
    Banner *m_launchNote;
    ProblemsView *m_problems;
    LogView *m_output;
    LogView *m_buildLog;
    QTabWidget *m_messageTabs;
    QSplitter *m_editorColumn;
    TracePanel *m_trace;
    ResultsView *m_results;
    TimingsView *m_timings;
    QTabWidget *m_viewTabs;

    std::map<const Document *, Workspace> m_workspaces;
    /// The source whose workspace is shown: the current tab, unless that is a header.
    Document *m_active = nullptr;
    /// The source that is running.
    Document *m_running = nullptr;
    std::optional<Device> m_device;
    std::optional<Finding> m_whyNoDevice;
    RunSettings m_settings;
    bool m_runWanted = false;
    QTimer m_checkTimer;

    // These are used in the lanes alone.
    SourceService m_sources;
    Runner m_runner;
    std::mutex m_runnerInUse;
    JobLane m_checkLane;
    JobLane m_runLane;
    JobLane m_warmUpLane;
};

} // namespace clatelier
