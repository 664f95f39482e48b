// The Memory view: draws a traced run step by step, forwards and backwards, and tells where each value came from.
#pragma once

#include "findings/finding.h"
#include "trace/trace.h"
#include "ui/job_lane.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QScrollArea;
class QSplitter;
class QStackedLayout;
class QTabBar;

namespace clatelier {

class Actions;
class EmptyView;
class ExportButton;
class Inspector;
class MemoryCanvas;
class Scrubber;
struct AnimationFrame;
struct Experiment;
struct MemoryCell;
struct Footprint;
struct Target;
struct TraceOutcome;
struct Viewpoint;

class MemoryView : public QWidget
{
    Q_OBJECT

public:
    /// The step that is shown and what is selected, as numbers that hold in any trace of the same run.
    struct Bearing
    {
        std::uint32_t position = 0;
        std::uint32_t lane = 0;
        bool isInspecting = false;
        RegionId region = noId;
        std::int64_t cellOffset = 0;
        std::uint32_t cellSize = 0;
    };

    /// Adds the actions debug.play, .step, .stepBack, .nextBarrier, .previousBarrier, .continue, .continueBack,
    /// .toStart and .toEnd.
    explicit MemoryView(Actions &actions, QWidget *parent = nullptr);
    ~MemoryView() override;

    /// Keeps the order, the zoom, the selection and, as near as can be, the position. May be null.
    void setOutcome(std::shared_ptr<const TraceOutcome> outcome);
    void setEmptyTexts(const Text &title, const Text &advice);
    /// The picture is of an older source than the editor's.
    void setStale(bool isStale);
    void setBreakpoints(const std::vector<Place> &places);
    /// Goes to before the first launch and lets go of the selection, so that the picture tells nothing of what the
    /// kernel will do. Without an outcome, the next one opens there.
    void showStart();
    /// While it is set, every new outcome opens as after showStart().
    void setStartsAtBeginning(bool startsAtBeginning) { m_startsAtBeginning = startsAtBeginning; }
    /// Goes to after the last launch of the latest outcome.
    void showEnd();
    /// Goes to an event of the latest outcome, and marks its cell and the work-items involved.
    void showMoment(EventId event);
    /// The same, but a low view tells the cell's story only if that covers nothing of the picture.
    void showPictureOf(EventId event);
    /// Lets go of the selected cell, and in a low view closes its story.
    void letGo();
    /// Goes to the store that made an element of a result, counted flat. False if no store did.
    bool showWriterOf(const QString &buffer, std::uint64_t element);
    /// The same, through the swaps of the traced experiment. With a `frame`, of the result as it is in that.
    bool showWriterOf(const QString &buffer, std::uint64_t element, const Experiment &experiment,
                      const AnimationFrame *frame);
    [[nodiscard]] Bearing bearing() const;
    /// Takes as much of it as fits the latest outcome.
    void setBearing(const Bearing &bearing);
    /// No timeline is being built, and no file written.
    [[nodiscard]] bool isSettled() const;
    /// Writes the picture as .svg or .png in the background. Throws a Failure for a path that cannot be used.
    void exportTo(const QString &path);

Q_SIGNALS:
    /// Of the step that is shown; empty when there is none.
    void lineChanged(const clatelier::Place &place);
    /// One of its actions was used.
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Replay;

    void addActions(Actions &actions);
    QBoxLayout *makeTopRow();
    QBoxLayout *makeButtonRow(Actions &actions);
    void connectParts();
    void retranslate();

    void build();
    void adopt(std::shared_ptr<const Replay> replay);
    /// Now, or once the timeline that is being built is there.
    void whenBuilt(std::function<void()> command);
    void markMoment(EventId event);
    void seek(std::int64_t position);
    void goTo(EventId event, const MemoryCell &cell);
    void bringIntoSight(const MemoryCell &cell);
    void choose(const Target &target);
    void setPlaying(bool isPlaying);
    void advance();
    [[nodiscard]] bool isBreakpoint(std::uint32_t position) const;
    void continueToBreakpoint(int direction);
    void refresh();
    /// Shares the room between the picture and the story of the selection.
    void divide();
    void reveal(const QRectF &place);
    void announceLine();

    std::shared_ptr<const TraceOutcome> m_outcome;
    std::shared_ptr<const Replay> m_replay;
    std::unique_ptr<Viewpoint> m_view;
    std::unique_ptr<Footprint> m_footprint;
    std::function<void()> m_pending;
    std::vector<Place> m_breakpoints;
    /// By line of the flat source.
    std::vector<bool> m_stopsAt;
    Place m_line;
    bool m_isStale = false;
    bool m_startsAtBeginning = false;
    /// showStart() waits for a timeline.
    bool m_owesStart = false;
    QList<QAction *> m_actions;
    QTimer m_clock;

    QStackedLayout *m_pages;
    EmptyView *m_empty;
    QTabBar *m_pictures;
    QLabel *m_note;
    ExportButton *m_export = nullptr;
    QSplitter *m_splitter;
    QScrollArea *m_scroll;
    MemoryCanvas *m_canvas = nullptr;
    Inspector *m_inspector;
    QLabel *m_sentence;
    Scrubber *m_scrubber;
    QComboBox *m_speed;
    QComboBox *m_order;
    JobLane m_lane;
};

} // namespace clatelier
