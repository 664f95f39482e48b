// Draws the roofs of one or two devices on logarithmic axes, and the launches under them.
#pragma once

#include "charts/chart.h"
#include "speed/roofline.h"

#include <QDate>

namespace clatelier {

struct Roofline
{
    struct Mark
    {
        RooflinePoint point;
        /// The number of its run, or 0.
        int run = 0;
        bool isEarlier = false;
    };

    DeviceLimits limits;
    /// When, if it was not measured here.
    std::optional<QDate> recorded;
    /// Oldest first. Only those that have an intensity are drawn.
    std::vector<Mark> marks;

    [[nodiscard]] Text title() const;
};

class RooflineChart : public Chart
{
    Q_OBJECT

public:
    explicit RooflineChart(QWidget *parent = nullptr);

    void setRooflines(std::vector<Roofline> rooflines);
    [[nodiscard]] const std::vector<Roofline> &rooflines() const { return m_rooflines; }
    /// Where it was last drawn.
    [[nodiscard]] QPointF pixelAt(double intensity, double gigaflopsPerSecond) const;

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override;

private:
    void drawRoofLabels(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const;
    void drawLaunches(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const;
    void drawNames(QPainter &painter, const Roofline &roofline, QList<QRectF> &taken) const;
    [[nodiscard]] QPointF centreOf(const Roofline::Mark &mark) const;

    std::vector<Roofline> m_rooflines;
};

} // namespace clatelier
