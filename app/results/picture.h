// Draws heat maps and images side by side, with their legends, values and marks.
#pragma once

#include "charts/figure.h"
#include "results/raster.h"

namespace clatelier {

class Picture : public Figure
{
public:
    struct Content
    {
        /// Of one plane. The last is the main one.
        std::vector<Raster> rasters;
        std::vector<KeyEntry> key;
    };

    Picture() : Figure(Zoom::Both) {}

    void setContent(Content content);
    [[nodiscard]] const Content &content() const { return m_content; }

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF position) const override;
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override;

private:
    void arrange(const QRectF &room, const QMarginsF &margins);
    [[nodiscard]] std::size_t panelAt(QPointF position) const;

    Content m_content;
    /// Where each raster was last drawn.
    std::vector<QRectF> m_areas;
};

} // namespace clatelier
