// Draws one request: the lanes of a warp against the sectors or the banks that they ask for.
#pragma once

#include "charts/figure.h"
#include "trace/cost_model.h"

namespace clatelier {

class RequestFigure : public Figure
{
public:
    RequestFigure() : Figure(Zoom::None) {}

    void setRequest(std::shared_ptr<const Trace> trace, const Request &request, const GpuModel &model);
    /// Shows `message` instead.
    void clear(const Text &message = {});
    [[nodiscard]] bool hasRequest() const { return m_trace != nullptr; }

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF /*position*/) const override { return m_area; }
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override { return m_laneSize; }

private:
    [[nodiscard]] QRectF boxOf(std::uint32_t lane) const;
    [[nodiscard]] Text describe(const LaneAccess &lane) const;
    void drawLanes(QPainter &painter);
    void drawSectors(QPainter &painter, const QRectF &room);
    void drawBanks(QPainter &painter, const QRectF &room);
    void drawLink(QPainter &painter, const LaneAccess &lane, QPointF end) const;

    std::shared_ptr<const Trace> m_trace;
    Request m_request;
    GpuModel m_model;
    Text m_message;
    /// As last drawn. The lanes are along the top of the area.
    QRectF m_area;
    QSizeF m_laneSize;
    std::vector<Spot> m_spots;
};

} // namespace clatelier
