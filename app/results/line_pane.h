// A buffer's values against their index.
#pragma once

#include "charts/chart.h"
#include "results/pane.h"

namespace clatelier {

class LinePane : public Pane
{
public:
    LinePane();

    [[nodiscard]] Figure *figure() const override { return m_chart; }

protected:
    void rebuild() override;
    void clear() override { m_chart->setPlot({}); }
    void resizeEvent(QResizeEvent *event) override;

private:
    Chart *m_chart;
    Span m_shown;
    /// The number of elements that m_shown is a part of.
    std::uint64_t m_total = 0;
    /// Into how many the cells were last gathered.
    std::uint64_t m_columns = 0;
};

} // namespace clatelier
