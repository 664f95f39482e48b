// Draws the lanes of a timeline, and lets the user move about in them and choose an item.
#pragma once

#include "charts/axis.h"
#include "charts/figure.h"
#include "timeline/lanes.h"

namespace clatelier {

class LaneFigure : public Figure
{
    Q_OBJECT

public:
    explicit LaneFigure(QWidget *parent = nullptr);

    /// Shows all of it, with nothing chosen.
    void setSubject(const TimelineSubject &subject);
    [[nodiscard]] const TimelineSubject &subject() const { return m_subject; }
    [[nodiscard]] const Lanes &lanes() const { return m_lanes; }

    void setFolding(bool folds);
    /// The part of the axis from 0 to 1 that is in view.
    [[nodiscard]] Range view() const { return m_view; }
    void setView(Range view);
    /// Below 1 it zooms in, about the chosen item if that is in view.
    void zoom(double factor);
    void zoomToChosen();

    [[nodiscard]] TimelineItem chosen() const { return m_chosen; }
    /// Brings it into view.
    void choose(const TimelineItem &item);
    /// Where its command, or else its call, is drawn.
    [[nodiscard]] QRectF rectOf(const TimelineItem &item) const;

Q_SIGNALS:
    /// By the user.
    void itemChosen(const clatelier::TimelineItem &item);
    void viewChanged();
    void heightChanged();

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF position) const override;
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override { return {1, 1}; }

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The heights at which the parts of a lane begin, and at which it ends.
    struct Band
    {
        double title = 0;
        double waits = 0;
        double bars = 0;
        double bottom = 0;
    };

    /// A call in a thread's lane or a command in a queue's.
    struct Seat
    {
        std::size_t lane = 0;
        int index = noIndex;
    };

    // lane_figure.cpp: where things are, and the user's moves
    void arrange();
    [[nodiscard]] double xOf(Duration time) const;
    [[nodiscard]] Duration timeAt(double x) const;
    [[nodiscard]] double barHeight() const { return fontMetrics().height() + 4; }
    [[nodiscard]] QRectF barOf(std::size_t lane, std::size_t row, Period period) const;
    [[nodiscard]] Seat seatOf(const TimelineItem &item) const;
    [[nodiscard]] Seat seatAt(QPointF position) const;
    [[nodiscard]] TimelineItem itemOf(Seat seat) const;
    [[nodiscard]] Period periodOf(Seat seat) const;
    [[nodiscard]] QRectF rectOfSeat(Seat seat) const;
    void take(Seat seat);
    void chooseByHand(Seat seat);
    void describeChosen();
    void stepAlong(int step);
    void stepAcross(int step);
    void zoomAt(double x, double factor);
    void panBy(double pixels);

    // lane_painting.cpp
    /// Calls `visit` for the spans in view, but for those that would add nothing to the picture.
    void forEachInView(const LaneRow &row, double pitch, const std::function<void(const LaneSpan &)> &visit) const;
    void drawRuler(QPainter &painter) const;
    void drawWaits(QPainter &painter, std::size_t lane) const;
    /// Adds the commands that it draws to `drawn`.
    void drawBars(QPainter &painter, std::size_t lane, std::vector<int> &drawn) const;
    void drawMarked(QPainter &painter, std::size_t lane) const;
    void drawArrows(QPainter &painter, const std::vector<int> &drawn) const;
    void drawChosen(QPainter &painter) const;
    /// Returns its height. Without a painter it only measures.
    double drawLegend(QPainter *painter, double top) const;

    static constexpr double waitPitch = 5;

    TimelineSubject m_subject;
    Lanes m_lanes;
    TimeScale m_scale;
    bool m_folds = true;
    Range m_view{0, 1};
    std::vector<Band> m_bands;
    /// Of all lanes, below the ruler.
    QRectF m_area;
    TimelineItem m_chosen;
    /// The half of the chosen item from which the keys move on.
    Seat m_seat;
    QPointF m_pressed;
};

} // namespace clatelier
