// The Timeline tab: when the host called and the device worked, as lanes and as a list, with the details of one item.
#pragma once

#include "charts/export_button.h"
#include "host/timeline_subject.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QSplitter;
class QStackedWidget;
class QTableView;

namespace clatelier {

class CallModel;
class EmptyView;
class LaneFigure;

class TimelineView : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineView(QWidget *parent = nullptr);

    /// The same observation again keeps the zoom and the choice.
    void setSubject(const TimelineSubject &subject);
    /// The code has changed since.
    void setStale(bool isStale);
    /// Changes what an empty view says.
    void setRunning(bool isRunning);
    /// Chooses the first marked call on that line, if there is one.
    void showProblemAt(const Place &place);
    /// Chooses it without a signal.
    void select(const TimelineItem &item);
    [[nodiscard]] LaneFigure &figure() const { return *m_figure; }

    /// By the ending of `path`; a CSV file holds the commands. May throw a Failure.
    [[nodiscard]] ExportButton::Writer prepareExport(const QString &path) const;

Q_SIGNALS:
    /// The user has chosen a call that is on this line.
    void placeChosen(const clatelier::Place &place);
    /// Or a launch that has no call.
    void kernelChosen(const QString &name);
    /// For one of the subject's `traceable`.
    void traceWanted(int command);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeContent();
    QLayout *makeToolRow(Banner *banner);
    QWidget *makeViewButton();
    QWidget *makeLaneArea();
    void setUpList();
    void choose(const TimelineItem &item);
    void showEmptyTexts();
    void showSummary();
    void showDetails();
    void fitParts();

    QStackedWidget *m_pages;
    EmptyView *m_empty;
    QLabel *m_stale;
    QLabel *m_summary;
    QSplitter *m_parts;
    LaneFigure *m_figure;
    QScrollArea *m_laneArea;
    CallModel *m_model;
    QTableView *m_list;
    QLabel *m_details;
    /// The user has moved the splitter.
    bool m_isDivided = false;
    bool m_isRunning = false;
};

} // namespace clatelier
