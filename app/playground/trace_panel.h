// Simulates the experiment as it is typed, and holds the views of its trace.
#pragma once

#include "tracing/tracer.h"
#include "ui/job_lane.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace clatelier {

class Actions;
class CostView;
class EditorPane;
class MemoryView;
class ProgramTraces;
struct SimulatedRun;

/// It is itself the page of the Memory view, under a row that says how much is simulated.
class TracePanel : public QWidget
{
    Q_OBJECT

public:
    /// Marks lines in `editor`, and takes breakpoints from it.
    TracePanel(Actions &actions, EditorPane &editor, QWidget *parent = nullptr);

    [[nodiscard]] MemoryView &memoryView() const { return *m_memory; }
    /// Has no parent until it is put somewhere.
    [[nodiscard]] CostView &costView() const { return *m_cost; }

    /// For an experiment whose source and launch have no errors.
    void trace(const Experiment &experiment, const std::map<QString, QString> &openFiles);
    /// Shows a trace of `experiment` that was made elsewhere, as though it were the answer to trace().
    void adopt(const Experiment &experiment, const std::map<QString, QString> &openFiles,
               const std::shared_ptr<const TraceOutcome> &outcome);
    /// That is what is shown, or being simulated.
    [[nodiscard]] bool isOf(const Experiment &experiment, const std::map<QString, QString> &openFiles) const;
    /// Null unless it is of the source as it is now.
    [[nodiscard]] const TraceOutcome *outcome() const { return m_order && !m_isWanted ? m_outcome.get() : nullptr; }
    /// How long the last simulation of this source took.
    [[nodiscard]] std::optional<Duration> lastDuration() const { return m_lastDuration; }
    /// Puts `widget` in the place of the row, for a launch that the user cannot change.
    void replaceScopeRow(QWidget *widget);

    /// For a host program, until clear(). `run` is null unless it has run on the simulator.
    void showProgram(std::shared_ptr<const SimulatedRun> run, bool isStale);
    /// Chooses among the launches of that run.
    [[nodiscard]] ProgramTraces &programTraces() const { return *m_program; }

    /// After an edit. What is shown stays, marked as out of date.
    void setStale();
    /// For another source.
    void clear();
    /// While a kernel is timed, the simulator must not take the processor from it.
    void setPaused(bool isPaused);
    /// The last trace() has not been answered yet.
    [[nodiscard]] bool isBusy() const { return m_isWanted; }

    /// Shows the store that made an element of a run with these params. Returns why it cannot, or nothing.
    Text showWriterOf(const QString &buffer, std::uint64_t element, const Params &params,
                      const AnimationFrame *frame = nullptr);

Q_SIGNALS:
    /// With what only a trace can find, and what it could not check.
    void traced(const clatelier::Findings &findings);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Scope : std::uint8_t { SmallSize, FullSize, ChosenGroups };

    void setOrder(const Experiment &experiment, const std::map<QString, QString> &openFiles);
    void showScopeRow();
    void chooseScope();
    void start();
    void take(const std::shared_ptr<const TraceOutcome> &outcome);
    void connectProgram();
    /// Gives the views `outcome`, or why it has no trace.
    void present(const std::shared_ptr<const TraceOutcome> &outcome, const Findings &findings);
    /// Brings the file with the line of the step to the front.
    void followLine();
    void translate();

    EditorPane &m_editor;
    MemoryView *m_memory;
    CostView *m_cost;
    ProgramTraces *m_program;
    /// Holds the row for an experiment, or what has replaced it.
    QWidget *m_experimentRows;
    QWidget *m_scopeRow;
    QComboBox *m_scope;
    QLineEdit *m_groups;
    QLabel *m_summary;
    /// Nothing while the source has errors.
    std::optional<TraceOrder> m_order;
    std::shared_ptr<const TraceOutcome> m_outcome;
    std::optional<Duration> m_lastDuration;
    Place m_line;
    bool m_hasScopeRow = true;
    /// By the user, for this source.
    bool m_isScopeChosen = false;
    bool m_isWanted = false;
    bool m_isPaused = false;
    /// Used in the lane alone.
    Tracer m_tracer;
    JobLane m_lane;
};

/// The findings of a check or a run together with those of a trace, each fault once, from whichever says more.
Findings mergeFindings(const Findings &checkedOrRun, const Findings &traced);

} // namespace clatelier
