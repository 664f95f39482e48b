#include "speed/cross_check.h"

#include "system/machine.h"

#include <cmath>

namespace clatelier {

namespace {

/// Wider than that of `expect`: another group size adds floats in another order, and neither sum is the exact one.
constexpr double toleranceBetweenPoints = 1e-3;
/// Each may hold a file descriptor.
constexpr std::size_t mostKeptBuffers = 256;
constexpr std::uint64_t elementsBetweenStops = 1U << 16U;

struct Disagreement
{
    QString cell;
    QString ours;
    QString theirs;
};

double meanMagnitude(const Buffer &buffer, std::size_t leaf)
{
    double sum = 0;
    const std::uint64_t count = buffer.count();
    for (std::uint64_t element = 0; element < count; ++element) {
        const double value = buffer.value(element, leaf).value_or(Number()).toReal();
        sum += std::isfinite(value) ? std::abs(value) : 0;
    }
    return sum / static_cast<double>(count);
}

std::optional<Disagreement> disagreementOf(const Buffer &ours, const Buffer &theirs, std::optional<double> tolerance,
                                           const std::stop_token &stop)
{
    if (ours.bytes.hasSameBytes(theirs.bytes))
        return std::nullopt;
    for (std::size_t leaf = 0; leaf < ours.type.leaves.size(); ++leaf) {
        const Scalar scalar = ours.type.leaves[leaf].scalar;
        const double allowed = tolerance.value_or(isFloating(scalar) ? toleranceBetweenPoints : 0);
        // A value that nearly cancels carries the rounding of its larger terms.
        const double usual = allowed > 0 ? meanMagnitude(theirs, leaf) : 0;
        const auto isClose = [&](double first, double second) {
            if (!std::isfinite(first) || !std::isfinite(second))
                return std::isnan(first) && std::isnan(second);
            return (allowed > 0 || isFloating(scalar)) &&
                   std::abs(first - second) <= allowed * std::max(usual, std::abs(second));
        };
        const auto written = [scalar](const std::optional<Number> &value) {
            return value ? formatNumber(scalar, *value) : u"?"_s;
        };
        for (std::uint64_t element = 0, count = ours.count(); element < count; ++element) {
            if (element % elementsBetweenStops == 0 && stop.stop_requested())
                throw Stopped();
            const std::optional<Number> first = ours.value(element, leaf);
            const std::optional<Number> second = theirs.value(element, leaf);
            if (first != second && !(first && second && isClose(first->toReal(), second->toReal())))
                return Disagreement{ours.cellName(element, leaf), written(first), written(second)};
        }
    }
    return std::nullopt;
}

std::optional<Disagreement> disagreementOf(const Experiment &experiment, const std::vector<Buffer> &ours,
                                           const std::vector<Buffer> &theirs, const std::stop_token &stop = {})
{
    for (std::size_t index = 0; index < ours.size(); ++index) {
        std::optional<double> tolerance;
        if (const Value &given = experiment.findBuffer(ours[index].name)->tolerance; !given.isMissing())
            tolerance = std::abs(Evaluator(experiment).number(given).toReal());
        if (auto found = disagreementOf(ours[index], theirs[index], tolerance, stop))
            return found;
    }
    return std::nullopt;
}

/// Where the experiment names its result, the other outputs may be partial sums, which depend on the groups.
std::vector<Buffer> resultsOf(const RunOutcome &outcome)
{
    std::vector<Buffer> results;
    for (const BufferResult &buffer : outcome.buffers) {
        if (buffer.isOutput && buffer.after.name == outcome.show)
            return {buffer.after};
        if (buffer.isOutput)
            results.push_back(buffer.after);
    }
    std::ranges::sort(results, {}, &Buffer::name);
    return results;
}

bool setsOnlyGroups(const SweepAxis &axis, const Experiment &experiment)
{
    const auto isInLocal = [&axis](const LaunchSpec &launch) { return launch.local.names().contains(axis.name); };
    const auto isInInput = [&axis](const BufferSpec &buffer) {
        return !buffer.isUnset() && (buffer.shape.names() + buffer.fill.names()).contains(axis.name);
    };
    return axis.kind == SweepAxis::Kind::LocalSize ||
           (std::ranges::any_of(experiment.launches, isInLocal) && std::ranges::none_of(experiment.buffers, isInInput));
}

QString inputShapesOf(const Experiment &experiment)
{
    const Evaluator evaluator(experiment);
    QStringList shapes;
    for (const BufferSpec &buffer : experiment.buffers) {
        if (!buffer.isUnset() && !buffer.shape.isMissing())
            shapes.append(formatShape(evaluator.sizes(buffer.shape, buffer.name)));
    }
    shapes.sort();
    return shapes.join(u',');
}

QString poolNameOf(const SweepOrder &order, const SweepResult &result, const SweepPoint &point)
{
    if (order.wantsSameResults && order.mode != SpeedMode::BreakEven) {
        try {
            return inputShapesOf(experimentAt(order, result, point));
        } catch (const Failure &) {
            // Its run meets the same fault, and reports it.
            return {};
        }
    }
    const std::size_t experiment = result.series[point.series].experiment;
    QStringList parts = {QString::number(order.mode == SpeedMode::BreakEven ? 0 : experiment)};
    for (std::size_t axis = 0; axis < order.axes.size(); ++axis) {
        if (order.mode == SpeedMode::BreakEven || !setsOnlyGroups(order.axes[axis], order.experiments[experiment]))
            parts.append(point.values[static_cast<qsizetype>(axis)]);
    }
    return parts.join(u'\n');
}

Finding resultsDiffer(const Disagreement &found, const QString &otherPoint)
{
    return {
        FindingKind::WrongResult,
        "results-differ"_L1,
        Text::tr("`%1` is %2 here, but %3 at the point `%4`.").args(found.cell, found.ours, found.theirs, otherPoint),
        {},
        Text::tr("If the results may differ, give the buffer an `expect` or a wider `tolerance`.")};
}

} // namespace

std::optional<Finding> departureFrom(const SweepModel &model, const RunOutcome &right, const RunOutcome &outcome,
                                     const std::stop_token &stop)
{
    for (const BufferResult &theirs : right.buffers) {
        const auto ours = std::ranges::find_if(
            outcome.buffers, [&theirs](const BufferResult &buffer) { return buffer.after.name == theirs.after.name; });
        if (!model.buffers.contains(theirs.after.name) || ours == outcome.buffers.end())
            continue;
        if (const auto found = disagreementOf(model.experiment, {ours->after}, {theirs.after}, stop)) {
            return Finding{FindingKind::WrongResult, "differs-from-model"_L1,
                           Text::tr("%1: expected %2, found %3").args(found->cell, found->theirs, found->ours)};
        }
    }
    return std::nullopt;
}

CrossCheck::CrossCheck(const SweepOrder &order, SweepResult &result) : m_order(order), m_result(result)
{
    for (const SweepPoint &point : result.points)
        ++m_pools[m_poolOfPoint.emplace_back(poolNameOf(order, result, point))].awaited;
}

void CrossCheck::add(std::size_t point, const RunOutcome &outcome, const std::stop_token &stop)
{
    Pool &pool = m_pools[m_poolOfPoint[point]];
    const PointStatus status = m_result.points[point].status;
    const std::vector<Buffer> results = resultsOf(outcome);
    // A correct point vouches for those of an experiment without `expect`.
    const bool isWitness =
        status == PointStatus::Correct && (m_order.wantsSameResults || m_order.mode == SpeedMode::BreakEven);
    if ((status == PointStatus::Unchecked || isWitness) && !results.empty()) {
        QString form;
        for (const Buffer &buffer : results)
            form += u"%1 %2[%3];"_s.arg(buffer.type.name, buffer.name, formatShape(buffer.shape));
        std::vector<Party> &parties = pool.parties[form];
        const Experiment experiment = experimentOf(point);
        const auto same = std::ranges::find_if(
            parties, [&](const Party &party) { return !disagreementOf(experiment, results, party.results, stop); });
        if (same != parties.end())
            same->points.push_back(point);
        else if (parties.size() == 1 || hasRoomFor(results))
            parties.push_back({results, {point}});
    }
    if (--pool.awaited == 0)
        settle(pool);
}

void CrossCheck::finish()
{
    for (auto &[name, pool] : m_pools)
        settle(pool);
}

void CrossCheck::settle(Pool &pool)
{
    for (const auto &[form, parties] : std::exchange(pool.parties, {}))
        judge(parties);
}

void CrossCheck::judge(const std::vector<Party> &parties)
{
    for (const Party &party : parties) {
        for (const std::size_t index : party.points) {
            SweepPoint &point = m_result.points[index];
            if (point.status != PointStatus::Unchecked)
                continue;
            const Party *trusted = trustedOn(deviceOf(index), parties);
            if (trusted != &party)
                point.status = PointStatus::Wrong;
            else if (party.points.size() > 1)
                point.status = PointStatus::Agrees;

            const Party *other = trusted != nullptr ? trusted : &parties[&party == parties.data() ? 1 : 0];
            // Devices may round differently, and a kernel may magnify that, so between them it is only a warning.
            if (trusted == &party)
                other = trustedOn(deviceOf(parties.front().points.front()), parties);
            if (other == nullptr || other == &party)
                continue;
            const Experiment experiment = experimentOf(party.points.front());
            if (const auto found = disagreementOf(experiment, party.results, other->results)) {
                const Finding finding = resultsDiffer(*found, m_result.points[other->points.front()].label);
                point.findings.insert(point.findings.begin(), trusted == &party ? finding.asWarning() : finding);
            } else {
                point.status = PointStatus::Unchecked;
            }
        }
    }
}

/// The party of a correct point, else that of the experiment as written, else the largest. Null on a tie.
const CrossCheck::Party *CrossCheck::trustedOn(std::size_t device, const std::vector<Party> &parties) const
{
    const auto isHere = [&](std::size_t point) { return deviceOf(point) == device; };
    const auto isCorrect = [this](std::size_t point) { return m_result.points[point].status == PointStatus::Correct; };
    const auto isOriginal = [&](std::size_t point) { return isHere(point) && isAsWritten(point); };
    if (parties.size() == 1)
        return parties.data();
    const Party *trusted = nullptr;
    std::tuple<bool, bool, std::size_t> highest;
    for (const Party &party : parties) {
        if (std::ranges::none_of(party.points, isHere))
            continue;
        const std::tuple rank(std::ranges::any_of(party.points, isCorrect),
                              std::ranges::any_of(party.points, isOriginal), party.points.size());
        if (rank >= highest)
            trusted = rank == highest ? nullptr : &party;
        highest = std::max(highest, rank);
    }
    return trusted;
}

bool CrossCheck::hasRoomFor(const std::vector<Buffer> &results) const
{
    std::size_t count = 0;
    std::uint64_t bytes = 0;
    const auto take = [&](const std::vector<Buffer> &buffers) {
        count += buffers.size();
        for (const Buffer &buffer : buffers)
            bytes += buffer.byteCount();
    };
    take(results);
    for (const auto &[name, pool] : m_pools) {
        for (const auto &[form, parties] : pool.parties) {
            for (const Party &party : parties)
                take(party.results);
        }
    }
    return count <= mostKeptBuffers && bytes <= usableMemoryBytes() / 4;
}

/// Whether its groups are those that the first experiment of its pool has without the sweep.
bool CrossCheck::isAsWritten(std::size_t point) const
{
    const SweepPoint &swept = m_result.points[point];
    const std::size_t index = m_result.series[swept.series].experiment;
    if ((m_order.wantsSameResults || m_order.mode == SpeedMode::BreakEven) && index != 0)
        return false;
    const Experiment &written = m_order.experiments[index];
    try {
        const Evaluator evaluator(written);
        return std::ranges::equal(
            written.launches, swept.times.launches, [&](const LaunchSpec &spec, const LaunchTiming &run) {
                return run.local == (spec.local.isMissing() ? Shape() : evaluator.sizes(spec.local, u"local"_s));
            });
    } catch (const Failure &) {
        return false;
    }
}

std::size_t CrossCheck::deviceOf(std::size_t point) const
{
    // The two sides of a break-even sweep are there to be compared, wherever they run.
    return m_order.mode == SpeedMode::BreakEven ? 0 : m_result.series[m_result.points[point].series].device;
}

Experiment CrossCheck::experimentOf(std::size_t point) const
{
    return experimentAt(m_order, m_result, m_result.points[point]);
}

} // namespace clatelier
