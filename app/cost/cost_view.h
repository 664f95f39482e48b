// What each line of a trace would cost on a model GPU: a table, and a drawing of the chosen line's requests.
#pragma once

#include "editor/line_note.h"
#include "source/flat_source.h"
#include "trace/cost_model.h"
#include "ui/job_lane.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;
class QTreeWidget;

namespace clatelier {

class EmptyView;
class RequestFigure;

class CostView : public QWidget
{
    Q_OBJECT

public:
    explicit CostView(QWidget *parent = nullptr);
    CostView(const CostView &) = delete;
    CostView &operator=(const CostView &) = delete;
    ~CostView() override;

    /// Null empties the view. The chosen line stays chosen if the new trace has it.
    void setTrace(std::shared_ptr<const Trace> trace, const FlatSource &source);
    /// Chooses the costliest row of that line, if it has any, at its worst request.
    void showLine(const Place &place);
    /// Nothing is being worked out.
    [[nodiscard]] bool isSettled() const { return !m_tableLane.isBusy() && !m_requestLane.isBusy(); }
    /// The drawing as .png or .svg, or the table as .csv. Throws a Failure.
    void exportTo(const QString &path);

Q_SIGNALS:
    void notesChanged(const std::vector<clatelier::LineNote> &notes);
    /// A row was clicked, or Enter was pressed on it.
    void placeChosen(const clatelier::Place &place);
    /// The first event of the request that is drawn.
    void momentChosen(clatelier::EventId event);

private:
    /// One line's accesses to one space. Totals have no place.
    struct Row
    {
        Place place;
        Space space = Space::Global;
        LineCost cost;
        std::vector<std::uint32_t> flatLines;
    };

    /// All that is worked out of one trace for one model.
    struct Table
    {
        std::shared_ptr<const Trace> trace;
        GpuModel model;
        std::vector<Row> rows;
        std::vector<LineNote> notes;
    };

    static Table tableOf(std::shared_ptr<const Trace> trace, const FlatSource &source, const GpuModel &model,
                         const std::stop_token &stop);

    QWidget *makeContent();
    QBoxLayout *makeStepper();
    void translate();
    void compute();
    void showTable(Table table);
    void labelRows();
    /// The costliest of the rows that are `wanted`; false if none is.
    bool chooseRow(const std::function<bool(const Row &)> &wanted);
    [[nodiscard]] const Row *chosenRow() const;
    void loadRequests();
    void showRequest(std::size_t index);
    [[nodiscard]] QByteArray csv() const;
    std::function<void()> prepareExport(const QString &path);

    QStackedWidget *m_pages;
    EmptyView *m_empty;
    QComboBox *m_lanes;
    QComboBox *m_banks;
    QLabel *m_caveat;
    QTreeWidget *m_list;
    QToolButton *m_previous;
    QToolButton *m_next;
    QToolButton *m_worst;
    QToolButton *m_showMoment;
    QLabel *m_position;
    RequestFigure *m_figure;
    QLabel *m_meaning;

    /// The latest, which `m_table` lags behind while it is being worked out.
    std::shared_ptr<const Trace> m_trace;
    std::shared_ptr<const FlatSource> m_source;
    Table m_table;
    /// Asked for while the table was being worked out.
    std::optional<Place> m_wantedPlace;
    LineRequests m_requests;
    std::size_t m_shownRequest = 0;
    JobLane m_tableLane;
    JobLane m_requestLane;
};

} // namespace clatelier
