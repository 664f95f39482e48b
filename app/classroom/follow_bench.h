// A read-only workbench that shows what the lecturer does. The code lies in a foreign folder, so it is checked,
// simulated and run in the sandbox, and all words are in the student's own language.
#pragma once

#include "classroom/scene.h"
#include "classroom/shared_timeline.h"
#include "classroom/view_mirror.h"
#include "playground/workbench.h"

namespace clatelier {

class FollowBench : public Workbench
{
    Q_OBJECT

public:
    /// `folder` is within a foreign one, and is emptied. `side` is the first column.
    FollowBench(Actions &actions, QString folder, QWidget *side, QWidget *parent = nullptr);
    FollowBench(const FollowBench &) = delete;
    FollowBench &operator=(const FollowBench &) = delete;
    ~FollowBench() override;

    /// It takes the CPU, and not the chosen one: nobody is asked before a run here, and a GPU may be shared, or drive
    /// the screen.
    void setDevices(const std::vector<Device> &devices);
    void askIfThereIsNoSandbox();
    void follow(const Board &board, BoardParts changed);
    [[nodiscard]] HostOrderFitter hostOrderFitter() const override;

protected:
    [[nodiscard]] LaunchFitter launchFitter() const override;
    void simulated(const TraceOutcome *outcome) override;
    void measureAgain(SpeedMode mode) override;
    void showOutcome() override;
    void showEvent(QShowEvent *event) override;

private:
    void showScene(const ClassScene &scene);
    void openScene();
    void showLine();
    void showViews();
    void showRuns();
    void takeTimeline();
    /// Results are worked out here, since a picture for each of hundreds of students would not fit the network.
    void runIfLecturerHas();

    QString m_folder;
    ViewMirror m_mirror{*this};
    ClassScene m_scene;
    Experiment m_launch;
    int m_line = 0;
    QJsonObject m_views;
    RunHistory m_runs;
    SharedTimeline m_lecturersRun;
    /// The own run of the program whose findings mark the lecturer's timeline.
    std::shared_ptr<const HostOutcome> m_marking;
    std::optional<Device> m_simulator;
    /// Names the lecturer's outcome that was last worked out here.
    QString m_ran;
    /// The file in front, and the one that is run: the same, or the host program that it belongs to.
    Document *m_document = nullptr;
    Document *m_source = nullptr;
    bool m_isChangingScene = false;
};

} // namespace clatelier
