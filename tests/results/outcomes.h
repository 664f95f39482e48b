// Outcomes built by hand, and a Results view to show them in.
#pragma once

#include "results/results_view.h"
#include "support/findings.h"
#include "ui/tab_order.h"

#include "support/widgets.h"

namespace clatelier {

/// `fill` is given the index of each value: element by element, and leaf by leaf.
Buffer filled(const QString &name, const QString &type, const Shape &shape,
              const std::function<double(std::uint64_t)> &fill);
Buffer withUnset(Buffer buffer, Span values);
BufferResult inputOf(const Buffer &buffer);
BufferResult outputOf(const Buffer &buffer, const QString &view = {});

inline double ownIndex(std::uint64_t index)
{
    return static_cast<double>(index);
}

class ResultsTest : public testing::Test
{
protected:
    ResultsTest();

    void present(RunOutcome outcome);
    void choose(const QString &name);
    /// Waits for the background work, and paints.
    void settle();

    InReadingOrder<ResultsView> view;
};

} // namespace clatelier
