// One run of a whole ladder: what is ordered for a device, and what is then known about each rung.
#pragma once

#include "kernels/ladder.h"
#include "speed/sweep.h"
#include "trace/cost_model.h"

namespace clatelier {

/// The first of the ladder's params for `tuning`. All of them get the size that the user chooses.
int tunedSizeOf(const Ladder &ladder, Tuning tuning);
/// One at which the bottom rung takes no more than seconds.
int defaultSizeOf(const Ladder &ladder, const Device &device);
/// Such as "width = height".
QString nameOfSize(const Ladder &ladder);

/// Tuned for the kind of device, unless that asks for larger groups than it has.
Experiment experimentFor(const Ladder &ladder, const Rung &rung, const Device &device, int size);

struct Climb
{
    Ladder ladder;
    /// Of the last run; empty before the first.
    QString deviceName;
    int size = 0;
    /// One for each rung.
    std::vector<SweepPoint> points = std::vector<SweepPoint>(ladder.rungs.size());
    std::vector<std::optional<LineCost>> costs = std::vector<std::optional<LineCost>>(ladder.rungs.size());
    /// The rung that is being timed.
    std::optional<std::size_t> running;

    /// In the ladder's unit; 0 unless the rung is valid.
    [[nodiscard]] double rateOf(std::size_t rung) const;
    [[nodiscard]] Text describeRate(double rate) const;
    /// In a word or two. Empty for a rung that has not run.
    [[nodiscard]] Text statusOf(std::size_t rung) const;
};

/// One count of the cost model, as a column of a table.
struct CostColumn
{
    /// Never translated.
    QLatin1StringView id;
    Text title;
    Text meaning;
    double (*of)(const LineCost &) = nullptr;
};

const std::vector<CostColumn> &costColumns();

/// A row for each rung, with decimal points whatever the locale.
QByteArray climbCsv(const Climb &climb);

} // namespace clatelier
