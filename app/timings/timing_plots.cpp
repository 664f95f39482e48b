#include "timings/timing_plots.h"

#include "timings/comparison.h"

#include <cmath>

namespace clatelier {

namespace {

constexpr std::size_t kernelColour = 0;
constexpr std::size_t otherColour = 4;
constexpr std::size_t markColour = 1;

double heightOf(Duration time, Axis::Scale scale)
{
    const auto nanoseconds = static_cast<double>(time.count());
    return scale == Axis::Scale::LogTime ? std::log10(std::max(nanoseconds, 1.0)) : nanoseconds;
}

/// From 0, so that noise looks as small as it is; logarithmic where the shortest time would be lost.
Axis timeAxis(Duration shortest, Duration longest)
{
    if (longest <= 30 * shortest || shortest == Duration())
        return {{0, std::max(heightOf(longest, Axis::Scale::Time), 1.0) * 1.08},
                Axis::Scale::Time,
                Text::tr("Kernel time")};
    constexpr auto scale = Axis::Scale::LogTime;
    return {Range{heightOf(shortest, scale), heightOf(longest, scale)}.padded(0.25), scale,
            Text::tr("Kernel time (logarithmic)")};
}

} // namespace

std::vector<Phase> phasesOf(const RunTimes &times)
{
    return {
        {"build"_L1, Text::tr("Build", "a phase"), Text::tr("The driver compiles the source, once for each edit."),
         times.build},
        {"upload"_L1, Text::tr("Upload"), Text::tr("The inputs are copied from the host to the device."), times.upload},
        {"kernel"_L1, Text::tr("Kernel"), Text::tr("The device runs your code. This is the time to tune."),
         times.kernel.median},
        {"download"_L1, Text::tr("Download"), Text::tr("The results are copied back to the host."), times.download}};
}

Plot phasesPlot(const RunHistory &history)
{
    constexpr auto scale = Axis::Scale::LogTime;
    const std::vector<Phase> phases = phasesOf(history.back().times);
    Range decades;
    for (const Phase &phase : phases) {
        if (phase.time > Duration())
            decades.include(heightOf(phase.time, scale));
    }
    if (decades.isEmpty())
        decades = {3, 4};
    decades.low = std::max(std::floor(decades.low - 0.3), 0.0);
    // Room for the longest bar's label.
    decades.high = std::max(decades.at(1.25), decades.low + 1);

    Plot plot{.x = {decades, scale, Text::tr("Time (logarithmic)")}, .y = {{-0.5, 3.5}}};
    for (auto phase = phases.rbegin(); phase != phases.rend(); ++phase) {
        const QPointF end(std::max(heightOf(phase->time, scale), decades.low),
                          static_cast<double>(plot.y.names.size()));
        plot.y.names.push_back(phase->title);
        plot.series.push_back({Series::Style::Bars, phase->id == "kernel"_L1 ? kernelColour : otherColour, {end}});
        plot.notes.push_back(
            {end, phase->time > Duration() ? Text::duration(phase->time) : Text::tr("none", "no time")});
    }
    return plot;
}

Plot repeatsPlot(const RunHistory &history)
{
    const RunTimes &times = history.back().times;
    const std::vector<Duration> &samples = times.kernelSamples;
    const Range repeats{0.5, static_cast<double>(std::max<std::size_t>(samples.size(), 1)) + 0.5};
    Plot plot{.x = {repeats, Axis::Scale::Whole, Text::tr("Repeat", "a noun")},
              .y = timeAxis(times.kernel.minimum, times.kernel.maximum),
              .key = {{Text::tr("each repeat"), kernelColour}, {Text::tr("median, and the middle half"), markColour}}};
    const auto addLevel = [&](Series::Style style, Duration time) {
        const double height = heightOf(time, plot.y.scale);
        plot.series.push_back({style, markColour, {{repeats.low, height}, {repeats.high, height}}});
    };
    addLevel(Series::Style::Dashes, times.kernel.lowerQuartile);
    addLevel(Series::Style::Dashes, times.kernel.upperQuartile);
    addLevel(Series::Style::Line, times.kernel.median);

    // Of very many repeats, the quickest and the slowest of each few.
    Series dots{Series::Style::Dots, kernelColour};
    const std::size_t few = (samples.size() / 250) + 1;
    for (std::size_t first = 0; first < samples.size(); first += few) {
        const auto [quick, slow] =
            std::minmax_element(samples.begin() + first, samples.begin() + std::min(first + few, samples.size()));
        for (const auto sample : {quick, slow})
            dots.points.append({static_cast<double>(sample - samples.begin() + 1), heightOf(*sample, plot.y.scale)});
    }
    dots.points.erase(std::unique(dots.points.begin(), dots.points.end()), dots.points.end());
    plot.series.push_back(dots);
    if (!samples.empty()) {
        plot.read = [samples](double x) {
            const double number = std::clamp(std::round(x), 1.0, static_cast<double>(samples.size()));
            const auto index = static_cast<std::size_t>(number) - 1;
            return Plot::Reading{Text::tr("Repeat %1: %2").args(index + 1, Text::duration(samples[index])),
                                 {number, number}};
        };
    }
    return plot;
}

Plot historyPlot(const RunHistory &history)
{
    constexpr std::size_t mostRuns = 30;
    std::vector<std::size_t> shown;
    Duration shortest = Duration::max();
    Duration longest{};
    // Simulated times would press real ones flat.
    const bool isSimulated =
        std::ranges::all_of(history, [](const RunRecord &run) { return run.isSimulated || !run.hasRun(); });
    for (std::size_t index = history.size(); index-- > 0 && shown.size() < mostRuns;) {
        if (!history[index].hasRun() || history[index].isSimulated != isSimulated)
            continue;
        shown.push_back(index);
        shortest = std::min(shortest, history[index].times.kernel.lowerQuartile);
        longest = std::max(longest, history[index].times.kernel.upperQuartile);
    }
    Plot plot{.y = timeAxis(std::min(shortest, longest), longest),
              .key = {{Text::tr("median, and the middle half"), kernelColour}}};
    Series medians{Series::Style::Dots, kernelColour};
    Range numbers;
    std::map<int, Text> readings;
    const auto pointOf = [&plot](const RunRecord &run) {
        return QPointF(run.number, heightOf(run.times.kernel.median, plot.y.scale));
    };
    for (const std::size_t index : shown) {
        const RunRecord &run = history[index];
        const Spread &spread = run.times.kernel;
        medians.points.append(pointOf(run));
        plot.series.push_back({Series::Style::Line,
                               kernelColour,
                               {{static_cast<double>(run.number), heightOf(spread.lowerQuartile, plot.y.scale)},
                                {static_cast<double>(run.number), heightOf(spread.upperQuartile, plot.y.scale)}}});
        numbers.include(run.number);
        const std::optional<Comparison> comparison = compareWithEarlier(history, index);
        if (comparison) {
            const RunRecord &earlier = *std::ranges::find(history, comparison->against, &RunRecord::number);
            if (earlier.number >= history[shown.back()].number)
                plot.series.push_back({Series::Style::Dashes, otherColour, {pointOf(earlier), pointOf(run)}});
        }
        readings[run.number] = Text::joined({Text::tr("Run %1: %2").args(run.number, Text::duration(spread.median)),
                                             Text::verbatim(run.deviceName), comparison ? comparison->gain : Text()},
                                            u"\n"_s);
    }
    plot.series.push_back(medians);
    if (isSimulated && !shown.empty())
        plot.key.push_back({Text::tr("simulated")});
    plot.x = {shown.empty() ? Range{0, 1} : Range{numbers.low - 0.5, numbers.high + 0.5}, Axis::Scale::Whole,
              Text::tr("Run", "a noun")};
    plot.read = [readings](double x) {
        const auto found = readings.find(qRound(x));
        return found == readings.end() ? Plot::Reading() : Plot::Reading{found->second, {std::round(x), std::round(x)}};
    };
    return plot;
}

} // namespace clatelier
