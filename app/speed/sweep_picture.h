// Sorts the points of a sweep into what its chart shows: panels, curves and marks.
#pragma once

#include "charts/axis.h"
#include "speed/recording.h"

namespace clatelier {

/// Where both are there, they have the same axes.
struct SweepRuns
{
    SpeedMode mode = SpeedMode::Sweep;
    std::optional<SweepResult> own;
    std::optional<RecordedRun> recorded;
    /// The names of the axes along which points are different tasks, and so no rivals.
    QStringList sizeAxes;

    /// The own one first.
    [[nodiscard]] std::vector<const SweepResult *> results() const;
    /// Whether some point has it. Every measure counts as there until a point has been timed.
    [[nodiscard]] bool has(SpeedMeasure measure) const;
    [[nodiscard]] bool hasTwoDimensionalGroups() const;
    [[nodiscard]] bool fitsHeatMap() const;
};

struct SweepPicture
{
    enum class Kind : std::uint8_t { Lines, Bars, HeatMap };

    struct Mark
    {
        /// 0 unless the point is valid.
        double value = 0;
        /// The middle half of the repeats.
        Range spread;
        bool isFaulty = false;
        bool isBest = false;
        Text check;
        Text reading;
    };

    /// A line, a bar, or a row of a heat map.
    struct Curve
    {
        Text name;
        /// By column.
        std::map<qsizetype, Mark> marks;
    };

    /// The curve overtakes the first one between two columns.
    struct Overtaking
    {
        std::size_t curve = 0;
        qsizetype from = 0;
        qsizetype to = 0;
    };

    /// Each has a scale of its own, since devices can be a thousandfold apart.
    struct Panel
    {
        Text title;
        bool isRecorded = false;
        std::vector<Curve> curves;
        std::vector<Overtaking> overtakings;

        [[nodiscard]] Range values() const;
    };

    Kind kind = Kind::Lines;
    SpeedMeasure measure = SpeedMeasure::Time;
    Text columnTitle;
    Text rowTitle;
    QStringList columns;
    /// Empty unless every column is a number.
    std::vector<double> numbers;
    std::vector<Panel> panels;
    bool isLogAcross = false;
    bool isLogUp = false;

    [[nodiscard]] bool allowsLogAcross() const;
};

/// Its axes are logarithmic where that suits the values.
SweepPicture pictureOf(const SweepRuns &runs, SpeedMeasure measure, bool wantsHeatMap);

/// The best point at the largest size that has a valid one, of one series or of all. Nothing without a rival.
std::optional<std::size_t> winnerOf(const SweepResult &result, const QStringList &sizeAxes,
                                    std::optional<std::size_t> series = {});

/// The launches of the valid points for a roofline, each named after its series.
std::vector<LaunchTiming> kernelsOfSweep(const SweepResult &result);

Text titleOf(SpeedMeasure measure);
/// With its unit. Empty for 0.
Text describeValue(SpeedMeasure measure, double value);
/// A rate without its unit, or a time.
Text bareValue(SpeedMeasure measure, double value);
/// As checkOfPoint(), and also for a recorded point, which has no findings.
Text shortCheckOf(const SweepPoint &point);

} // namespace clatelier
