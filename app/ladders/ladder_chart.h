// A bar for each rung of a ladder: as measured on the left, and as recorded on the right.
#pragma once

#include "charts/figure.h"
#include "ladders/climb.h"

namespace clatelier {

class LadderChart : public Figure
{
    Q_OBJECT

public:
    explicit LadderChart(QWidget *parent = nullptr);

    void setClimb(const Climb &climb, std::size_t chosenRung);

Q_SIGNALS:
    void rungChosen(std::size_t rung);

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF /*position*/) const override { return m_rows; }
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// The bars of one device, on a scale of their own: a GPU's would leave nothing to see of a CPU's.
    struct Panel
    {
        Text title;
        Text subtitle;
        std::vector<double> rates;
        bool isRecorded = false;
    };

    [[nodiscard]] std::vector<Panel> panels() const;
    void drawPanel(QPainter &painter, const Panel &panel, double left, double room) const;
    [[nodiscard]] QRectF rowOf(std::size_t rung) const;
    [[nodiscard]] std::size_t rungAt(QPointF position) const;

    std::optional<Climb> m_climb;
    std::size_t m_chosen = 0;
    QRectF m_rows;
};

} // namespace clatelier
