// Draws a sweep as lines, bars or heat maps, each panel under the one before.
#pragma once

#include "charts/figure.h"
#include "speed/sweep_picture.h"

namespace clatelier {

class SweepChart : public Figure
{
    Q_OBJECT

public:
    explicit SweepChart(QWidget *parent = nullptr);

    void setPicture(SweepPicture picture);
    [[nodiscard]] const SweepPicture &picture() const { return m_picture; }

    /// Where it was last drawn; null for one that was not.
    [[nodiscard]] QRectF placeOf(const SweepPicture::Mark &mark) const;

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF /*position*/) const override { return rect(); }
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override;

private:
    struct Drawn
    {
        QRectF place;
        const SweepPicture::Mark *mark = nullptr;
    };

    /// These take their room from the top of `room`.
    static void drawTitle(QPainter &painter, const SweepPicture::Panel &panel, QRectF &room);
    static void drawCurveKey(QPainter &painter, const SweepPicture::Panel &panel, QRectF &room);

    void drawLines(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room);
    void drawCurves(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &area,
                    const std::vector<double> &columns, const std::function<double(double)> &heightOf);
    void drawBars(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room);
    void drawHeatMap(QPainter &painter, const SweepPicture::Panel &panel, const QRectF &room);
    /// Under `area`, and then the title.
    void drawColumnLabels(QPainter &painter, const QRectF &area, const std::vector<double> &columns) const;
    [[nodiscard]] std::vector<double> columnsIn(const QRectF &area) const;

    SweepPicture m_picture;
    std::vector<Drawn> m_drawnMarks;
};

} // namespace clatelier
