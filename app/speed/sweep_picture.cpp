#include "speed/sweep_picture.h"

#include "limits/limit_words.h"
#include "speed/break_even.h"

#include <cmath>
#include <set>

namespace clatelier {

namespace {

constexpr std::size_t mostHeatMaps = 12;

double valueOfPoint(const SweepPoint &point, SpeedMeasure measure)
{
    if (measure == SpeedMeasure::Time)
        return point.hasTimes() ? std::max(static_cast<double>(point.times.kernel.median.count()), 1.0) : 0;
    return measure == SpeedMeasure::Bandwidth ? point.gigabytesPerSecond() : point.gigaflopsPerSecond();
}

std::optional<qsizetype> planeAxisOf(const std::vector<SweepAxis> &axes)
{
    const auto isPlane = [](const QString &value) { return value.count(u'x') == 1; };
    const auto found = std::ranges::find_if(axes, [&](const SweepAxis &axis) {
        return axis.kind == SweepAxis::Kind::LocalSize &&
               std::ranges::count_if(axis.values, isPlane) + axis.values.count("auto"_L1) == axis.values.size() &&
               std::ranges::any_of(axis.values, isPlane);
    });
    return found == axes.end() ? std::nullopt : std::optional(found - axes.begin());
}

Text withoutTicks(const Text &text)
{
    return text.isEmpty() ? Text() : Text::verbatim(text.toString().remove(u'`'));
}

Text readingOfPoint(const SweepPoint &point)
{
    std::vector<Text> lines = {Text::verbatim(point.label)};
    if (point.hasTimes()) {
        const Spread &spread = point.times.kernel;
        lines.push_back(Text::tr("Median %1, middle half %2 to %3", "three times")
                            .args(Text::duration(spread.median), Text::duration(spread.lowerQuartile),
                                  Text::duration(spread.upperQuartile)));
        for (const SpeedMeasure rate : {SpeedMeasure::Bandwidth, SpeedMeasure::Arithmetic})
            lines.push_back(describeValue(rate, valueOfPoint(point, rate)));
    }
    if (const Finding *reason = point.reason())
        lines.push_back(withoutTicks(Text::joined({reason->title, reason->hint}, u" "_s)));
    else
        lines.push_back(Text::tr("Result: %1", "such as: as expected").args(shortCheckOf(point)));
    return Text::joined(lines, u"\n"_s);
}

SweepPicture::Mark markOfPoint(const SweepPoint &point, SpeedMeasure measure)
{
    SweepPicture::Mark mark{.value = point.isValid() ? valueOfPoint(point, measure) : 0,
                            .isFaulty = !point.isValid() && point.status != PointStatus::NotRun,
                            .check = withoutTicks(shortCheckOf(point)),
                            .reading = readingOfPoint(point)};
    if (mark.value > 0) {
        for (const Duration quartile : {point.times.kernel.lowerQuartile, point.times.kernel.upperQuartile}) {
            const double ratio =
                std::max(static_cast<double>(quartile.count()), 1.0) / valueOfPoint(point, SpeedMeasure::Time);
            mark.spread.include(measure == SpeedMeasure::Time ? mark.value * ratio : mark.value / ratio);
        }
    }
    return mark;
}

qsizetype indexAdding(QStringList &names, const QString &name)
{
    if (!names.contains(name))
        names.append(name);
    return names.indexOf(name);
}

/// What tells a point from others, apart from the axes that its place on the chart shows.
QString restOfLabel(const SweepResult &result, const SweepPoint &point, const QList<qsizetype> &shownAxes)
{
    const SweepSeries &series = result.series[point.series];
    QStringList parts;
    if (result.series.back().experiment > 0)
        parts.append(series.file);
    for (qsizetype axis = 0; axis < point.values.size(); ++axis) {
        if (!shownAxes.contains(axis))
            parts.append(result.axes[static_cast<std::size_t>(axis)].name + u'=' + point.values[axis]);
    }
    if (result.series.back().device > 0)
        parts.append(series.deviceName);
    return parts.join(", "_L1);
}

void addCurves(SweepPicture &picture, SweepPicture::Panel panel, const SweepResult &result,
               std::optional<std::size_t> best)
{
    QStringList names;
    for (std::size_t index = 0; index < result.points.size(); ++index) {
        const SweepPoint &point = result.points[index];
        const QString name = restOfLabel(result, point, {0});
        const auto curve = static_cast<std::size_t>(indexAdding(names, u"%1 %2"_s.arg(point.series).arg(name)));
        if (curve == panel.curves.size())
            panel.curves.push_back({Text::verbatim(name.isEmpty() ? result.series[point.series].file : name)});
        SweepPicture::Mark &mark = panel.curves[curve].marks[indexAdding(picture.columns, point.values.value(0))];
        mark = markOfPoint(point, picture.measure);
        mark.isBest = index == best;
    }
    picture.panels.push_back(std::move(panel));
}

/// The widths or the heights of two-dimensional groups, rising.
QStringList sidesOfGroups(const SweepAxis &axis, std::size_t dimension)
{
    std::set<std::uint64_t> sides;
    for (const QString &value : axis.values) {
        if (const QStringList parts = value.split(u'x'); parts.size() == 2)
            sides.insert(parts[static_cast<qsizetype>(dimension)].toULongLong());
    }
    QStringList names;
    for (const std::uint64_t side : sides)
        names.append(QString::number(side));
    return names;
}

void addHeatMaps(SweepPicture &picture, const SweepPicture::Panel &empty, const SweepResult &result,
                 std::optional<std::size_t> best)
{
    const std::optional<qsizetype> plane = planeAxisOf(result.axes);
    picture.columnTitle = Text::verbatim(plane ? u"local x"_s : result.axes[0].name);
    picture.rowTitle = Text::verbatim(plane ? u"local y"_s : result.axes[1].name);
    const std::size_t first = picture.panels.size();
    QStringList slices;
    QStringList rows;
    if (plane) {
        const SweepAxis &groups = result.axes[static_cast<std::size_t>(*plane)];
        rows = sidesOfGroups(groups, 1);
        if (picture.columns.isEmpty())
            picture.columns = sidesOfGroups(groups, 0);
    }
    for (std::size_t index = 0; index < result.points.size(); ++index) {
        const SweepPoint &point = result.points[index];
        const QString slice = restOfLabel(result, point, plane ? QList{*plane} : QList<qsizetype>{0, 1});
        const std::size_t at = first + static_cast<std::size_t>(indexAdding(slices, slice));
        if (at == picture.panels.size()) {
            picture.panels.emplace_back(empty).title =
                Text::joined({empty.title, slice.isEmpty() ? Text() : Text::verbatim(slice)}, u" · "_s);
        }
        const QStringList place = plane ? point.values[*plane].split(u'x') : point.values.first(2);
        const auto row = static_cast<std::size_t>(indexAdding(rows, place.last().trimmed()));
        std::vector<SweepPicture::Curve> &curves = picture.panels[at].curves;
        while (curves.size() <= row)
            curves.push_back({Text::verbatim(rows[std::ssize(curves)])});
        SweepPicture::Mark &mark = curves[row].marks[indexAdding(picture.columns, place.first().trimmed())];
        mark = markOfPoint(point, picture.measure);
        mark.isBest = index == best;
    }
}

void addBreakEvenCurves(SweepPicture &picture, SweepPicture::Panel panel, const SweepResult &result)
{
    picture.columns = result.axes.front().values;
    panel.curves = {{Text::tr("serial")}, {Text::tr("parallel")}, {Text::tr("with transfers")}};
    const qsizetype sizes = picture.columns.size();
    for (qsizetype size = 0; size < sizes; ++size) {
        const SweepPoint &parallel = result.points[static_cast<std::size_t>(size)];
        panel.curves[0].marks[size] =
            markOfPoint(result.points[static_cast<std::size_t>(sizes + size)], SpeedMeasure::Time);
        panel.curves[1].marks[size] = markOfPoint(parallel, SpeedMeasure::Time);
        if (!parallel.isValid())
            continue;
        panel.curves[2].marks[size] = {.value = std::max(static_cast<double>(timeWithTransfers(parallel).count()), 1.0),
                                       .reading = Text::tr("%1\nUpload %2, kernel %3, download %4")
                                                      .args(parallel.label, Text::duration(parallel.times.upload),
                                                            Text::duration(parallel.times.kernel.median),
                                                            Text::duration(parallel.times.download))};
    }
    for (const bool countsTransfers : {false, true}) {
        if (const Crossing crossing = crossingOf(result, countsTransfers); crossing.kind == Crossing::Kind::Between)
            panel.overtakings.push_back({countsTransfers ? 2U : 1U, crossing.lastLoss, crossing.firstWin});
    }
    picture.panels.push_back(std::move(panel));
}

void chooseScales(SweepPicture &picture, const SweepRuns &runs)
{
    for (const QString &column : std::as_const(picture.columns)) {
        if (const std::optional<double> number = numberOf(column))
            picture.numbers.push_back(*number);
    }
    if (std::cmp_not_equal(picture.numbers.size(), picture.columns.size()))
        picture.numbers.clear();
    if (picture.allowsLogAcross()) {
        const auto [least, most] = std::ranges::minmax(picture.numbers);
        picture.isLogAcross = most / least > static_cast<double>(picture.numbers.size());
    }
    // By what is planned and not by what has come, or the scale would change under the user's eyes.
    const std::vector<SweepAxis> &axes = runs.results().front()->axes;
    picture.isLogUp = picture.kind == SweepPicture::Kind::Lines && picture.measure == SpeedMeasure::Time &&
                      (runs.mode == SpeedMode::BreakEven || runs.sizeAxes.contains(axes.front().name));
}

} // namespace

std::vector<const SweepResult *> SweepRuns::results() const
{
    std::vector<const SweepResult *> all;
    if (own)
        all.push_back(&*own);
    if (recorded)
        all.push_back(&recorded->result);
    return all;
}

bool SweepRuns::has(SpeedMeasure measure) const
{
    bool isTimed = false;
    for (const SweepResult *result : results()) {
        for (const SweepPoint &point : result->points) {
            if (valueOfPoint(point, measure) > 0)
                return true;
            isTimed |= point.hasTimes();
        }
    }
    return !isTimed;
}

bool SweepRuns::hasTwoDimensionalGroups() const
{
    return !results().empty() && planeAxisOf(results().front()->axes);
}

bool SweepRuns::fitsHeatMap() const
{
    if (results().empty() || mode != SpeedMode::Sweep)
        return false;
    const SweepResult &result = *results().front();
    const std::optional<qsizetype> plane = planeAxisOf(result.axes);
    if (!plane && result.axes.size() < 2)
        return false;
    const qsizetype cells = plane ? result.axes[static_cast<std::size_t>(*plane)].values.size()
                                  : result.axes[0].values.size() * result.axes[1].values.size();
    return result.points.size() <= mostHeatMaps * static_cast<std::size_t>(cells);
}

Range SweepPicture::Panel::values() const
{
    Range range;
    for (const Curve &curve : curves) {
        for (const auto &[column, mark] : curve.marks) {
            if (mark.value > 0)
                range.include(mark.value);
        }
    }
    return range;
}

bool SweepPicture::allowsLogAcross() const
{
    return kind == Kind::Lines && !numbers.empty() && std::ranges::min(numbers) > 0;
}

SweepPicture pictureOf(const SweepRuns &runs, SpeedMeasure measure, bool wantsHeatMap)
{
    SweepPicture picture{.measure = measure};
    if (runs.results().empty())
        return picture;
    const std::vector<SweepAxis> &axes = runs.results().front()->axes;
    if (axes.empty())
        picture.kind = SweepPicture::Kind::Bars;
    else if (wantsHeatMap && runs.fitsHeatMap())
        picture.kind = SweepPicture::Kind::HeatMap;
    else
        picture.columnTitle = Text::verbatim(axes.front().name);
    for (const SweepResult *result : runs.results()) {
        SweepPicture::Panel panel{.isRecorded = runs.recorded && result == &runs.recorded->result};
        if (panel.isRecorded)
            panel.title = runs.recorded->label();
        else if (result->series.back().device == 0 || runs.mode == SpeedMode::BreakEven)
            panel.title = Text::verbatim(result->series.front().deviceName);
        if (runs.mode == SpeedMode::BreakEven)
            addBreakEvenCurves(picture, panel, *result);
        else if (picture.kind == SweepPicture::Kind::HeatMap)
            addHeatMaps(picture, panel, *result, winnerOf(*result, runs.sizeAxes));
        else
            addCurves(picture, panel, *result, winnerOf(*result, runs.sizeAxes));
    }
    chooseScales(picture, runs);
    return picture;
}

std::optional<std::size_t> winnerOf(const SweepResult &result, const QStringList &sizeAxes,
                                    std::optional<std::size_t> series)
{
    const auto sizesOf = [&](const SweepPoint &point) {
        std::vector<double> sizes;
        for (std::size_t axis = 0; axis < result.axes.size(); ++axis) {
            if (!sizeAxes.contains(result.axes[axis].name))
                continue;
            const auto param = point.params.find(result.axes[axis].name);
            sizes.push_back(param != point.params.end()
                                ? param->second.toReal()
                                : numberOf(point.values[static_cast<qsizetype>(axis)]).value_or(0));
        }
        return sizes;
    };
    std::map<std::vector<double>, std::set<const SweepPoint *>> contests;
    for (const SweepPoint &point : result.points) {
        if (point.isValid() && point.series == series.value_or(point.series))
            contests[sizesOf(point)].insert(&point);
    }
    for (auto contest = contests.rbegin(); contest != contests.rend(); ++contest) {
        if (contest->second.size() > 1)
            return bestAmong(result, [&](const SweepPoint &point) { return contest->second.contains(&point); });
    }
    return std::nullopt;
}

std::vector<LaunchTiming> kernelsOfSweep(const SweepResult &result)
{
    std::vector<LaunchTiming> kernels;
    for (const SweepPoint &point : result.points) {
        if (!point.isValid())
            continue;
        const QString &file = result.series[point.series].file;
        const QString prefix = result.series.size() > 1 ? file + ": "_L1 : QString();
        for (const LaunchTiming &launch : point.times.launches)
            kernels.emplace_back(launch).kernel = point.times.launches.size() > 1 ? prefix + launch.kernel : file;
    }
    return kernels;
}

Text titleOf(SpeedMeasure measure)
{
    if (measure == SpeedMeasure::Time)
        return Text::tr("Time", "how long a kernel takes");
    return Text::verbatim(measure == SpeedMeasure::Bandwidth ? u"GB/s"_s : u"GFLOP/s"_s);
}

Text describeValue(SpeedMeasure measure, double value)
{
    if (value <= 0)
        return {};
    if (measure == SpeedMeasure::Time)
        return Text::duration(Duration(std::llround(value)));
    return measure == SpeedMeasure::Bandwidth ? describeBandwidth(value) : describeCompute(value);
}

Text bareValue(SpeedMeasure measure, double value)
{
    if (measure == SpeedMeasure::Time && value > 0)
        return describeValue(measure, value);
    return value >= 100 ? Text::grouped(static_cast<std::uint64_t>(std::llround(value))) : Text::real(value, 3);
}

Text shortCheckOf(const SweepPoint &point)
{
    const bool isUnexplained = point.findings.empty() && !point.isValid() && point.status != PointStatus::NotRun;
    return isUnexplained ? Text::tr("not valid", "a point of a sweep") : checkOfPoint(point);
}

} // namespace clatelier
