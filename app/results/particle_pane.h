// The elements of a buffer as points in a plane.
#pragma once

#include "charts/figure.h"
#include "results/pane.h"

#include <QImage>

namespace clatelier {

/// The leaf of the first floating `.x` that a `.y` follows.
std::optional<std::size_t> positionLeaf(const DataType &type);

struct Swarm
{
    Buffer buffer;
    std::size_t leaf = 0;
    /// Equally wide.
    Range x;
    Range y;
    /// Of a few particles, each with its place in fractions of the frame, from the top left.
    std::vector<std::pair<std::uint64_t, QPointF>> points;
    /// Of many, how densely they lie.
    QImage density;
    std::uint64_t outside = 0;
    Summary summary;
};

class SwarmFigure : public Figure
{
public:
    SwarmFigure() : Figure(Zoom::Both) {}

    void setSwarm(std::optional<Swarm> swarm);
    [[nodiscard]] const std::optional<Swarm> &swarm() const { return m_swarm; }

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF /*position*/) const override { return m_area; }
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override { return {6, 6}; }

private:
    [[nodiscard]] QPointF pixelOf(QPointF fraction) const;
    void drawGrid(QPainter &painter) const;

    std::optional<Swarm> m_swarm;
    QRectF m_area;
};

class ParticlePane : public Pane
{
public:
    ParticlePane();

    [[nodiscard]] Figure *figure() const override { return m_figure; }
    [[nodiscard]] bool canShowInputs(const Subject & /*subject*/) const override { return false; }
    [[nodiscard]] Span leavesOf(const Subject &subject) const override;

protected:
    void rebuild() override;
    void clear() override { m_figure->setSwarm({}); }

private:
    SwarmFigure *m_figure;
    /// A square, in fractions of the frame that fits the run.
    QRectF m_window{0, 0, 1, 1};
    /// The buffer that m_window was chosen for.
    QString m_name;
};

} // namespace clatelier
