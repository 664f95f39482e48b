// What the Playground and a lesson share: an editor whose source is checked and simulated as it is typed and run on
// request, with its problems below it and the views beside it.
#pragma once

#include "editor/document.h"
#include "editor/lesson_link.h"
#include "playground/host_session.h"
#include "playground/workspace.h"
#include "runtime/runner.h"
#include "speed/sweep.h"
#include "ui/job_lane.h"

#include <QSplitter>
#include <QTimer>

#include <mutex>

class QTabWidget;

namespace clatelier {

class Actions;
class EditorPane;
class LogView;
class ProblemsView;
class ResultsView;
class RooflineView;
class SpeedView;
class TimelineView;
class SweepView;
class TracePanel;
struct TraceOutcome;

/// It starts no helper until it is first shown or asked to run.
class Workbench : public QSplitter
{
    Q_OBJECT

public:
    Workbench(const Workbench &) = delete;
    Workbench &operator=(const Workbench &) = delete;
    ~Workbench() override;

    [[nodiscard]] EditorPane &editor() const { return *m_editor; }
    [[nodiscard]] RooflineView &roofline() const { return *m_roofline; }

    /// Until one of these two is called, a run waits.
    void setDevice(const Device &device);
    void setNoDevice(const Finding &why);
    [[nodiscard]] const std::optional<Device> &device() const { return m_device; }
    /// Those that a sweep can compare the device with.
    void setAllDevices(std::vector<Device> devices);
    void setRunSettings(const RunSettings &settings) { m_settings = settings; }
    void setLessonFinder(LessonFinder finder);

    void run();
    virtual void stop();
    /// From run() until its outcome is shown, or stop(). A sweep counts too.
    [[nodiscard]] virtual bool isRunning() const
    {
        return m_runWanted || m_runLane.isBusy() || m_sweeping || m_host.isBusy();
    }
    /// Null while no source is open.
    [[nodiscard]] const Workspace *workspace() const;
    /// The source whose workspace is shown: the current tab, unless that is a header or belongs to a host program.
    [[nodiscard]] Document *active() const { return m_active; }
    [[nodiscard]] bool isHostActive() const;
    /// For the run of the active host program, which gets the open tabs, and is isolated if its text is lent.
    [[nodiscard]] virtual HostOrderFitter hostOrderFitter() const { return {}; }

    /// As the list of problems shows them.
    [[nodiscard]] Findings findings() const;

    /// For a projector: the code and one view, and the messages only while there is something in them.
    virtual void setPresenting(bool presents);
    [[nodiscard]] bool isPresenting() const { return !m_deskLayout.isEmpty(); }
    /// While presenting, it takes the place of the code.
    void toggleSideColumn();
    /// A further tab among the views, which this takes over.
    void addView(QWidget *view, const Text &title);
    void setViewOffered(QWidget *view, bool isOffered);
    void showView(QWidget *view);

    /// The positions of the splitters, as they are while not presenting.
    [[nodiscard]] QByteArray saveLayout() const;
    void restoreLayout(const QByteArray &layout);

Q_SIGNALS:
    void runningChanged(bool isRunning);
    /// For the status bar.
    void activityChanged(const clatelier::Text &activity);
    /// The one that explains a finding.
    void lessonChosen(const QString &lessonId);
    /// The document is closing, and its workspace is still there.
    void aboutToForget(const clatelier::Document *document);

protected:
    /// Fits a launch to the kernels as they are now. It is called on another thread, and may throw a Failure.
    using LaunchFitter = std::function<Experiment(const Signatures &kernels)>;
    /// Does what an order still lacks. It is called on another thread, and may throw a Failure.
    using OrderFinisher = std::function<void(SweepOrder &order, const std::stop_token &stop)>;

    /// `side` is the first column.
    Workbench(Actions &actions, QWidget *side, QWidget *parent);

    /// For the active source.
    [[nodiscard]] virtual LaunchFitter launchFitter() const = 0;
    /// Another source is active, or none.
    virtual void activated() {}
    /// A check has read the kernels of the active source, and fitted its launch to them.
    virtual void launchFitted(bool /*hasChanged*/) {}
    /// The active source has been simulated as it is now. Null where its errors keep it from that.
    virtual void simulated(const TraceOutcome * /*outcome*/) {}
    /// False calls the run off.
    virtual bool prepareRun() { return true; }
    /// The device, or the lack of one, is known or has changed.
    virtual void deviceChanged() {}
    /// The launch of the active source as it is kept, and a person's edit of that.
    [[nodiscard]] virtual Experiment ownLaunch() const { return workspace()->launch.experiment(); }
    virtual void editLaunch(const Experiment &launch);
    /// What the points of a sweep of the active source are checked against, if anything.
    [[nodiscard]] virtual std::optional<SweepModel> modelOfLaunch() const { return {}; }
    /// The lesson's measurement that this page shows is wanted anew.
    virtual void measureAgain(SpeedMode /*mode*/) {}

    /// Puts the last run of the active source into the views.
    virtual void showOutcome();

    void showEvent(QShowEvent *event) override;

    [[nodiscard]] Workspace &spaceOf(const Document *document) { return m_workspaces.at(document); }
    [[nodiscard]] const Workspace &spaceOf(const Document *document) const { return m_workspaces.at(document); }
    [[nodiscard]] bool isDeviceKnown() const { return m_device || m_whyNoDevice; }
    [[nodiscard]] ProblemsView &problems() const { return *m_problems; }
    [[nodiscard]] TracePanel &tracePanel() const { return *m_trace; }
    [[nodiscard]] ResultsView &results() const { return *m_results; }
    [[nodiscard]] SpeedView &speedView() const { return *m_speed; }
    [[nodiscard]] TimelineView &timeline() const { return *m_timeline; }
    /// Null for the roofline.
    [[nodiscard]] SweepView *sweepView(SpeedMode mode) const;
    [[nodiscard]] QTabWidget &messageTabs() const { return *m_messageTabs; }
    [[nodiscard]] QTabWidget &viewTabs() const { return *m_viewTabs; }

    /// An empty column is hidden.
    void setColumnsFilled(bool hasCode, bool hasView);
    /// Makes the messages high enough for a report, unless the user has placed their divider.
    void lendRoomToMessages();
    void takeRoomFromMessages();
    void activate(Document *document);
    /// The active source or its launch has changed. check() follows after a pause.
    void noteEdit();
    void check();
    void showFindings();
    /// Makes `outcome` the results of a source, as of its `revision`.
    void takeOutcome(Document *document, std::uint64_t revision, const RunOutcome &outcome);
    /// The same for a host program: its findings, its output and its timeline.
    void takeHostOutcome(Document *program, std::uint64_t revision, const std::shared_ptr<const HostOutcome> &outcome);
    /// Opens a tab that belongs to a host program, behind the tab in front: the program stays active while it is shown.
    Document *lendCompanion(Document *program, const QString &path, const QString &text, Document::Custody custody);
    void showTimeline();
    /// That of a finding of the active host program's last run, in the Memory view. False if it has none.
    bool showHostMoment(const Finding &finding);
    void announce(const Text &activity);
    /// Into the page of its mode. The chosen device comes before those that `order` has.
    void startSweep(const SweepOrder &order, const OrderFinisher &finish);

private:
    struct Check;

    // workbench.cpp: the widgets, and what they show
    void fillEditorColumn();
    void fillViewColumn();
    void connectEditor();
    void connectTrace();
    void addActions();
    void adopt(Document *document);
    void forget(Document *document);
    void showHistory();
    void showNextProblem();
    void focusNextPane();

    // workbench_columns.cpp: what is in sight
    void arrangeColumns();
    void arrangeMessages();

    // workbench_runs.cpp: checking as the user types, and running
    void takeCheck(const Check &check);
    void simulate();
    void warmUp();
    void startRunIfReady();
    void finishRun(Document *document, const QString &source, const RunOutcome &outcome);

    // workbench_host.cpp: host programs
    /// The source to activate while `current` is the current tab.
    [[nodiscard]] Document *sourceFor(Document *current) const;
    void connectHost();
    void showViewsThatApply();
    void showHostOutcome();
    /// Only a kernel file of it, if one is in front.
    void checkHostProgram();
    void startHostRun();

    // workbench_sweeps.cpp: the Speed tab
    void addSweepViews();
    void showSweepLaunch();
    void applyPoint(const std::vector<SweepAxis> &axes, const QStringList &values);
    /// Without launches if they have yet to be guessed. Throws a Failure.
    [[nodiscard]] Experiment launchOfRival(const QString &path) const;
    void startWishedSweep(SweepView &view);
    void startSweepIfReady();
    void runSweepOnDevice(SweepOrder order, const OrderFinisher &finish);
    void tellOfSweep(const Text &activity);
    void showSweepPoints(const SweepResult &soFar, std::size_t pointsDone);
    void finishSweep(const SweepResult &result);
    void failSweep(const Finding &finding);
    void endSweep(const Text &note);

    Actions &m_actions;
    EditorPane *m_editor;
    ProblemsView *m_problems;
    LogView *m_output;
    LogView *m_buildLog;
    QTabWidget *m_messageTabs;
    QSplitter *m_editorColumn;
    TracePanel *m_trace;
    ResultsView *m_results;
    TimingsView *m_timings;
    SpeedView *m_speed;
    RooflineView *m_roofline;
    TimelineView *m_timeline;
    std::vector<SweepView *> m_sweepViews;
    QTabWidget *m_viewTabs;
    /// The view that was in front when a host program became active.
    QWidget *m_kernelView = nullptr;
    bool m_showsHostViews = false;
    bool m_hasCode = true;
    bool m_hasView = true;
    bool m_isSideHidden = false;
    bool m_sideReplacesCode = false;
    /// What to go back to. Empty unless presenting.
    QByteArray m_deskLayout;
    /// The editor's column as it was before it lent room. Empty unless it has.
    QByteArray m_rowsBeforeLoan;
    bool m_areRowsChosen = false;

    std::map<const Document *, Workspace> m_workspaces;
    Document *m_active = nullptr;
    /// The source that is running.
    Document *m_running = nullptr;
    std::optional<Device> m_device;
    std::optional<Finding> m_whyNoDevice;
    std::vector<Device> m_allDevices;
    /// From startSweep() to endSweep().
    std::optional<SpeedMode> m_sweeping;
    /// It waits for the devices.
    std::function<void()> m_wantedSweep;
    /// While applying a point can be undone.
    std::optional<Experiment> m_appliedLaunch;
    RunSettings m_settings;
    bool m_isAwake = false;
    bool m_runWanted = false;
    QTimer m_checkTimer;
    /// While it runs, errors are held back in m_showErrors, since they may be of a half-typed word.
    QTimer m_graceTimer;
    std::function<void()> m_showErrors;

    HostSession m_host;
    /// Of the host program that is running.
    std::uint64_t m_hostRevision = 0;

    // These are used in the lanes alone.
    SourceService m_sources;
    Runner m_runner;
    std::mutex m_runnerInUse;
    JobLane m_checkLane;
    JobLane m_runLane;
    JobLane m_sweepLane;
    JobLane m_warmUpLane;
};

} // namespace clatelier
