#include "timings/comparison.h"

#include <QHash>

namespace clatelier {

namespace {

QStringList kernelsOf(const RunRecord &run)
{
    QStringList names;
    for (const LaunchTiming &launch : run.times.launches)
        names.append(launch.kernel);
    return names;
}

bool areComparable(const RunRecord &earlier, const RunRecord &later)
{
    if (earlier.isSimulated || later.isSimulated || !earlier.hasRun() || !later.hasRun())
        return false;
    const QStringList kernels = kernelsOf(later);
    const auto isShared = [&kernels](const LaunchTiming &launch) { return kernels.contains(launch.kernel); };
    return std::ranges::any_of(earlier.times.launches, isShared) || earlier.source == later.source;
}

Text changedCode(const QString &earlier, const QString &later)
{
    if (earlier == later)
        return {};
    const QList<QStringView> before = QStringView(earlier).split(u'\n');
    const QList<QStringView> after = QStringView(later).split(u'\n');
    const qsizetype first = std::ranges::mismatch(before, after).in2 - after.begin();
    // For each line, how many more times it occurs than it did.
    QHash<QStringView, qsizetype> surplus;
    for (const QStringView line : after)
        ++surplus[line];
    for (const QStringView line : before)
        --surplus[line];
    qsizetype added = 0;
    qsizetype removed = 0;
    for (const qsizetype count : std::as_const(surplus))
        (count > 0 ? added : removed) += std::abs(count);
    const qsizetype lines = std::max(added, removed);
    if (lines == 0)
        return Text::tr("the order of the code from line %1").args(first + 1);
    if (lines == 1)
        return Text::tr("line %1").args(first + 1);
    return Text::tr("%n line(s) from line %1 on", nullptr, lines).args(first + 1);
}

Text changedLaunch(const LaunchTiming &before, const LaunchTiming &after)
{
    const auto sizeText = [](const Shape &shape) {
        return shape.empty() ? Text::tr("automatic", "a local size") : Text::verbatim(formatShape(shape));
    };
    std::vector<Text> changes;
    if (before.global != after.global)
        changes.push_back(Text::tr("global size %1 → %2").args(sizeText(before.global), sizeText(after.global)));
    if (before.local != after.local)
        changes.push_back(Text::tr("local size %1 → %2").args(sizeText(before.local), sizeText(after.local)));
    if (before.steps != after.steps)
        changes.push_back(Text::tr("steps %1 → %2").args(before.steps, after.steps));
    return Text::joined(changes, u"; "_s);
}

Text changesBetween(const RunRecord &earlier, const RunRecord &later)
{
    std::vector<Text> changes = {changedCode(earlier.source, later.source)};
    for (const auto &[name, value] : later.params) {
        const auto old = earlier.params.find(name);
        if (old == earlier.params.end())
            changes.push_back(Text::verbatim("%1 = %2"_L1.arg(name, value.toString())));
        else if (old->second != value)
            changes.push_back(Text::verbatim(u"%1 %2 → %3"_s.arg(name, old->second.toString(), value.toString())));
    }
    const std::vector<LaunchTiming> &launches = later.times.launches;
    if (kernelsOf(earlier) != kernelsOf(later)) {
        changes.push_back(
            Text::tr("launches %1 → %2").args(kernelsOf(earlier).join(", "_L1), kernelsOf(later).join(", "_L1)));
    } else {
        for (std::size_t index = 0; index < launches.size(); ++index) {
            const Text change = changedLaunch(earlier.times.launches[index], launches[index]);
            const bool needsName = launches.size() > 1 && !change.isEmpty();
            changes.push_back(
                needsName ? Text::tr("%1 of %2", "a change of a kernel's launch").args(change, launches[index].kernel)
                          : change);
        }
    }
    if (earlier.deviceName != later.deviceName)
        changes.push_back(Text::tr("device %1 → %2").args(earlier.deviceName, later.deviceName));
    const Text list = Text::joined(changes, u"; "_s);
    return list.isEmpty() ? Text::tr("not the code, params, sizes or device", "what changed") : list;
}

void judge(Comparison &comparison, const RunTimes &earlier, const RunTimes &later)
{
    const auto [quick, slow] = std::minmax(earlier.kernel.median, later.kernel.median);
    const double ratio = static_cast<double>(slow.count()) / static_cast<double>(std::max(quick, Duration(1)).count());
    if (!differClearly(earlier.kernel, later.kernel) || ratio < 1.01) {
        comparison.gain = Text::tr("no clear change");
        return;
    }
    const bool isFaster = later.kernel.median < earlier.kernel.median;
    const Text factor = Text::real(ratio, ratio < 1.1 || ratio >= 100 ? 3 : 2);
    // One or two samples have no spread to speak of, so any two such runs seem to differ.
    if (std::min(earlier.kernelSamples.size(), later.kernelSamples.size()) < 3) {
        comparison.gain = (isFaster ? Text::tr("perhaps %1× faster") : Text::tr("perhaps %1× slower")).args(factor);
        return;
    }
    comparison.verdict = isFaster ? Comparison::Verdict::Faster : Comparison::Verdict::Slower;
    comparison.gain = (isFaster ? Text::tr("%1× faster") : Text::tr("%1× slower")).args(factor);
}

} // namespace

std::optional<Comparison> compareWithEarlier(const RunHistory &history, std::size_t index)
{
    const RunRecord &later = history[index];
    while (index-- > 0) {
        const RunRecord &earlier = history[index];
        if (!areComparable(earlier, later))
            continue;
        Comparison comparison{.against = earlier.number, .changes = changesBetween(earlier, later)};
        judge(comparison, earlier.times, later.times);
        return comparison;
    }
    return std::nullopt;
}

Text describeSizes(const LaunchTiming &launch)
{
    const QString global = formatShape(launch.global);
    const Text sizes = launch.local.empty() ? Text::verbatim(global)
                                            : Text::tr("%1 in groups of %2").args(global, formatShape(launch.local));
    if (launch.steps == 1)
        return sizes;
    return Text::tr("%1, %n step(s)", nullptr, static_cast<std::int64_t>(launch.steps)).args(sizes);
}

Text describeRates(std::span<const LaunchTiming> launches)
{
    const auto rate = [launches](double LaunchTiming::*amount, const Text &pattern) {
        double total = 0;
        Duration time{};
        for (const LaunchTiming &launch : launches) {
            total += launch.*amount;
            time += launch.*amount > 0 ? launch.spread.median : Duration();
        }
        // So many in a nanosecond are as many thousand million in a second.
        return time > Duration() ? pattern.args(Text::real(total / static_cast<double>(time.count()), 3)) : Text();
    };
    return Text::joined(
        {rate(&LaunchTiming::bytes, Text::tr("%1 GB/s")), rate(&LaunchTiming::operations, Text::tr("%1 GFLOP/s"))},
        u"  ·  "_s);
}

} // namespace clatelier
