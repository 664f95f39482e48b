#include "speed/sweep_words.h"

#include "speed/break_even.h"

namespace clatelier {

namespace {

/// The table has them all.
constexpr qsizetype mostReasons = 2;

Text sentenceOnWinner(const SweepResult &result, const QStringList &sizeAxes, SpeedMeasure measure)
{
    const std::optional<std::size_t> best = winnerOf(result, sizeAxes);
    if (!best)
        return {};
    const SweepPoint &point = result.points[*best];
    const double rate = measure == SpeedMeasure::Bandwidth ? point.gigabytesPerSecond() : point.gigaflopsPerSecond();
    const Text figure = measure == SpeedMeasure::Time || rate <= 0 ? Text::duration(point.times.kernel.median)
                                                                   : describeValue(measure, rate);
    return Text::tr("The best point is `%1`, with %2.", "a time or a rate").args(point.label, figure);
}

std::vector<Text> reasonsOfSweep(const SweepResult &result)
{
    std::vector<Text> lines;
    QStringList told;
    std::int64_t untold = 0;
    for (const SweepPoint &point : result.points) {
        if (point.isValid() || point.findings.empty())
            continue;
        const Text reason = checkOfPoint(point);
        if (told.size() >= mostReasons || told.contains(reason.toString())) {
            ++untold;
            continue;
        }
        told.append(reason.toString());
        lines.push_back(sentenceOnFault(point));
    }
    if (untold > 0)
        lines.push_back(Text::tr("The table says why %n more point(s) did not count.", nullptr, untold));
    return lines;
}

} // namespace

Text sentenceOnFault(const SweepPoint &point)
{
    return Text::tr("× `%1`: %2", "a point, and why it is not valid").args(point.label, checkOfPoint(point));
}

Text verdictOfSweep(const SweepRuns &runs, SpeedMeasure measure, bool isOwnDone)
{
    std::vector<Text> lines;
    for (const SweepResult *result : runs.results()) {
        Text line = sentenceOnWinner(*result, runs.sizeAxes, measure);
        if (runs.mode == SpeedMode::BreakEven)
            line = crossingOf(*result, false).kind == Crossing::Kind::Unknown ? Text() : breakEvenVerdict(*result);
        const bool isRecorded = runs.recorded && result == &runs.recorded->result;
        if (!line.isEmpty() && (isRecorded || isOwnDone))
            lines.push_back(isRecorded ? Text::tr("Recorded: %1").args(line) : line);
    }
    return Text::joined(lines, u"\n"_s);
}

Text notesOfSweep(const SweepRuns &runs)
{
    std::vector<Text> lines;
    if (runs.own) {
        const SweepResult &result = *runs.own;
        lines = reasonsOfSweep(result);
        const auto unchecked = std::ranges::count(result.points, PointStatus::Unchecked, &SweepPoint::status);
        const bool isAwaited = std::ranges::any_of(result.points, [](const SweepPoint &point) {
            return point.status == PointStatus::NotRun && point.findings.empty();
        });
        // A later point may yet agree with them.
        if (unchecked > 0 && !isAwaited) {
            lines.push_back(Text::joined({Text::tr("Nothing checks the result of %n point(s).", nullptr, unchecked),
                                          Text::tr("Give an output buffer an `expect`.")},
                                         u" "_s));
        } else if (std::ranges::all_of(result.points, &SweepPoint::isValid)) {
            lines.push_back(Text::tr("Every point's result was checked."));
        }
        if (std::ranges::any_of(result.series, &SweepSeries::isSimulated))
            lines.push_back(Text::tr("These times are the simulator's, and say nothing about a real device."));
        if (runs.mode == SpeedMode::BreakEven)
            lines.push_back(sidesOfBreakEven(result));
    }
    if (runs.recorded && runs.mode == SpeedMode::BreakEven)
        lines.push_back(Text::tr("Recorded: %1").args(sidesOfBreakEven(runs.recorded->result)));
    return Text::joined(lines, u"\n"_s);
}

} // namespace clatelier
