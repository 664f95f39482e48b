#include "host/simulation_notes.h"

#include "tracing/trace_notes.h"

#include <QFileInfo>

namespace clatelier {

namespace {

Text adviceOnSmallerProgram()
{
    return Text::tr("Run the program with smaller or fewer launches, or allow more time.");
}

/// Such as "2, 5–9", for rising numbers.
QString rangesOfNumbers(const std::vector<std::size_t> &numbers)
{
    constexpr qsizetype mostRanges = 6;
    QStringList ranges;
    for (std::size_t begin = 0, end = 0; begin < numbers.size(); begin = end) {
        for (end = begin + 1; end < numbers.size() && numbers[end] == numbers[end - 1] + 1;)
            ++end;
        ranges.append(QString::number(numbers[begin]) +
                      (end - begin > 1 ? u'–' + QString::number(numbers[end - 1]) : QString()));
    }
    if (ranges.size() > mostRanges)
        ranges = ranges.first(mostRanges - 2) << u"…"_s << ranges.last();
    return ranges.join(", "_L1);
}

struct KernelCoverage
{
    std::uint64_t launches = 0;
    std::uint64_t queued = 0;
    std::uint64_t groups = 0;
    std::uint64_t checkedGroups = 0;
    /// Counted from 1, among the launches of all kernels.
    std::vector<std::size_t> unchecked;
    Place place;
    bool isExplained = false;
};

} // namespace

Finding notKept()
{
    return notChecked("launch-not-kept", Text::tr("The launch was not traced, because there was no room to keep it."),
                      whatNoTraceTells(), adviceOnSmallerProgram());
}

Finding noSourceToTrace()
{
    return notChecked("no-kernel-source",
                      Text::tr("The kernel was not traced, because its program was linked or made from a binary."), {},
                      Text::tr("Build it from its source with `clBuildProgram`."));
}

Finding cannotRepeat(const Finding &cause)
{
    return notChecked("simulator-gave-up", Text::tr("The simulator cannot run this kernel."), cause.title,
                      Text::tr("Run the kernel on a real device, or write that part in another way."))
        .at(cause.place)
        .quoting(cause.ownWords);
}

Finding simulatorTooSlow(Duration limit, const SimulatedLaunch &last)
{
    return notChecked("time-limit",
                      Text::tr("The program was stopped after %1, while the simulator was still at work on `%2`.")
                          .args(Text::duration(limit), last.kernel()),
                      Text::tr("The simulator is thousands of times slower than a device. The rest of the program has "
                               "not run, and is unchecked."),
                      adviceOnSmallerProgram())
        .at(last.place);
}

Findings gapsInLaunches(const SimulatedRun &run, const Observation &observation)
{
    std::map<QString, KernelCoverage> kernels;
    for (std::size_t index = 0; index < run.launches.size(); ++index) {
        const SimulatedLaunch &launch = run.launches[index];
        KernelCoverage &kernel = kernels[launch.kernel()];
        ++kernel.launches;
        kernel.groups += launch.groupCount();
        kernel.checkedGroups += launch.checkedGroups;
        if (launch.checkedGroups < launch.groupCount()) {
            kernel.place = kernel.unchecked.empty() ? launch.place : kernel.place;
            kernel.unchecked.push_back(index + 1);
        }
    }
    for (const ObservedCommand &command : observation.commands) {
        if (command.kind != CommandKind::Kernel)
            continue;
        if (KernelCoverage &kernel = kernels[command.kernel];
            ++kernel.queued > kernel.launches && kernel.place == Place() && command.call != noIndex)
            kernel.place = observation.calls[command.call].place;
    }
    for (const SimulatedFault &fault : run.faults)
        kernels[run.launches[fault.launch].kernel()].isExplained |= fault.finding.kind == FindingKind::NotChecked;

    Findings gaps;
    for (const auto &[name, kernel] : kernels) {
        const std::uint64_t all = std::max(kernel.launches, kernel.queued);
        const std::uint64_t whole = kernel.launches - kernel.unchecked.size();
        if (whole == all || kernel.isExplained)
            continue;
        std::vector<Text> details;
        if (!kernel.unchecked.empty()) {
            details = {Text::tr("Launches that were checked in part or not at all: %1.")
                           .args(rangesOfNumbers(kernel.unchecked)),
                       groupsChecked(kernel.checkedGroups, kernel.groups)};
        }
        if (all > kernel.launches)
            details.push_back(Text::tr("Queued, but never run: %1.").args(Text::grouped(all - kernel.launches)));
        gaps.push_back(notChecked("launches-unchecked",
                                  Text::tr("Launches of `%1` checked to their end: %2 of %3.")
                                      .args(name, Text::grouped(whole), Text::grouped(all)),
                                  Text::joined(std::move(details), u" "_s),
                                  kernel.unchecked.empty() ? Text() : adviceOnSmallerProgram())
                           .at(kernel.place));
    }
    return gaps;
}

void nameLaunch(Finding &finding, const SimulatedRun &run, std::size_t launch)
{
    const Place &queued = run.launches[launch].place;
    if (finding.place.line == 0 && queued.line != 0)
        finding.place = queued;
    if (queued.line == 0 || finding.place == queued)
        return;
    QString line = QString::number(queued.line);
    if (queued.file != finding.place.file)
        line.prepend(QFileInfo(queued.file).fileName() + u':');
    else if (queued.line != finding.place.line && !std::ranges::binary_search(finding.relatedLines, queued.line))
        finding.relatedLines.insert(std::ranges::upper_bound(finding.relatedLines, queued.line), queued.line);
    const Text where = Text::tr("This is launch %1, queued on line %2.").args(launch + 1, line);
    finding.explanation = finding.explanation.isEmpty() ? where : Text::joined({finding.explanation, where}, u" "_s);
}

} // namespace clatelier
