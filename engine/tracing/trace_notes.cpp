#include "tracing/trace_notes.h"

#include "devices/simulator_advice.h"
#include "source/builtins.h"
#include "trace/naming.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

Text adviceOnSize(const TraceOrder &order)
{
    if (!order.usesSmallSize && !order.run.experiment.small.items.empty())
        return Text::tr("Trace the experiment's small size (`--small`).");
    if (const QStringList params = order.run.experiment.paramNames(); !params.isEmpty())
        return Text::tr("Make the experiment smaller by its params, as in `--set %1=…`.").args(params.first());
    return Text::tr("Make the launch and its buffers smaller.");
}

/// How much of the experiment the trace holds from beginning to end.
Text coverageOf(const Trace &trace, const JobPlan &plan)
{
    double groups = 0;
    std::uint64_t launches = 0;
    for (const JobLaunch &launch : plan.request.launches) {
        groups += static_cast<double>(groupCountOf(launch)) * static_cast<double>(launch.steps);
        launches += launch.steps;
    }
    const bool isCutOff = trace.end != TraceEnd::Complete;
    const auto total = static_cast<std::uint64_t>(std::min(groups, 1e19));
    const std::uint64_t done = trace.groups.size() - (isCutOff && !trace.groups.empty() ? 1 : 0);
    if (launches == 1)
        return groupsChecked(done, total);
    return Text::tr("Work-groups checked to their end: %1 of %2. Launches begun: %3 of %4.")
        .args(Text::grouped(done), Text::grouped(total), Text::grouped(trace.launches.size()), Text::grouped(launches));
}

/// The first event on the line of `place`, provided that every instruction of that line has run.
std::optional<EventId> surelyRunAt(const Place &place, const Trace &trace, const FlatSource &source)
{
    std::vector<bool> isAwaited(trace.sites.size());
    for (SiteId site = 0; site < trace.sites.size(); ++site) {
        const Place other = placeOfSite(trace.sites[site], source);
        isAwaited[site] = other.line == place.line && other.file == place.file;
    }
    std::optional<EventId> first;
    for (EventId event = 0; event < trace.events.size(); ++event) {
        if (isAwaited[trace.events[event].site]) {
            isAwaited[trace.events[event].site] = false;
            first = first.value_or(event);
        }
    }
    return std::count(isAwaited.begin(), isAwaited.end(), true) == 0 ? first : std::nullopt;
}

} // namespace

Finding notChecked(const char *id, Text title, Text explanation, Text hint)
{
    return {FindingKind::NotChecked, QLatin1StringView(id), std::move(title),
            std::move(explanation),  std::move(hint),       Severity::Warning};
}

Text whatNoTraceTells()
{
    return Text::tr("The source and the launch were checked, but not for races, stray accesses or unset reads.");
}

Place placeOfSite(const Site &site, const FlatSource &source)
{
    return source.placeOfLine(static_cast<int>(site.line), static_cast<int>(site.column));
}

Text groupsChecked(std::uint64_t done, std::uint64_t all)
{
    return Text::tr("Work-groups checked to their end: %1 of %2.").args(Text::grouped(done), Text::grouped(all));
}

bool isAboutTheSimulatorMissing(const Finding &finding)
{
    return finding.id == "no-simulator"_L1 || finding.id == "no-recorder"_L1;
}

std::uint64_t groupCountOf(const JobLaunch &launch)
{
    return productOf(launch.global) / productOf(launch.local);
}

Finding simulatorMissing()
{
    return notChecked("no-simulator", Text::tr("The kernel was not traced, because the simulator is not installed."),
                      whatNoTraceTells(), adviceOnSimulator());
}

Finding recorderMissing(const std::string &reason)
{
    return notChecked("no-recorder",
                      Text::tr("The kernel was not traced, because Clatelier's plugin for the simulator is missing "
                               "or does not load."),
                      whatNoTraceTells(), adviceOnSimulator())
        .quoting(QString::fromStdString(reason));
}

Finding simulatorLacks(const QString &name)
{
    return notChecked("simulator-gave-up",
                      Text::tr("The kernel was not traced, because the simulator does not have `%1`.").args(name),
                      whatNoTraceTells(),
                      Text::tr("Run the kernel on a real device, or write that part in another way."));
}

Finding outOfMemoryWhileTracing()
{
    return notChecked("too-large-to-trace", Text::tr("Memory ran out while the kernel was simulated."), {}, {});
}

Finding tooLargeToTrace(const TraceOrder &order, const Text &reason)
{
    return notChecked(
        "too-large-to-trace",
        Text::tr("The kernel was not traced, because the experiment is too large for the simulator."),
        Text::joined({reason, Text::tr("Nothing is known of races, stray accesses or unset reads.")}, u" "_s),
        adviceOnSize(order));
}

std::optional<Finding> gapsIn(const Trace &trace, const JobPlan &plan, const TraceOrder &order)
{
    const auto gap = [&](const char *id, const Text &cause, Text hint) {
        return notChecked(id, Text::joined({cause, coverageOf(trace, plan)}, u" "_s),
                          Text::tr("Faults in the rest, races with the rest, and the results are unchecked."),
                          std::move(hint));
    };
    const Text smaller = Text::joined(
        {adviceOnSize(order), order.groups.empty()
                                  ? Text::tr("Or choose some work-groups, such as the first and the last (`--groups`).")
                                  : Text()},
        u" "_s);
    switch (trace.end) {
    case TraceEnd::Complete:
        break;
    case TraceEnd::ItemLimit:
        return gap("trace-cut-off", Text::tr("The trace stops at a work-item that does not end."),
                   Text::tr("Mend the loop, and trace again."));
    case TraceEnd::EventLimit:
        return gap("event-limit",
                   Text::tr("The trace stops at its limit of %1 events.").args(Text::grouped(order.mostEvents)),
                   smaller);
    case TraceEnd::TimeLimit:
        return gap(
            "time-limit",
            Text::tr("The trace stops at its time limit of %1.").args(Text::duration(order.run.settings.timeLimit)),
            Text::joined({smaller, Text::tr("Or allow more time (`--timeout`).")}, u" "_s));
    case TraceEnd::Failed:
        return gap("simulator-gave-up", Text::tr("The trace stops at something that the simulator cannot run."),
                   Text::tr("Run the kernel on a real device, or write that part in another way."))
            .quoting(QString::fromStdString(trace.complaint));
    }
    if (!trace.skipsGroups)
        return std::nullopt;
    return gap("groups-skipped", Text::tr("Only the chosen work-groups were traced."),
               Text::joined({Text::tr("To check them all, choose none."), adviceOnSize(order)}, u" "_s));
}

std::optional<Finding> missingFunctionIn(const Finding &crash, const FlatSource &source)
{
    static const QRegularExpression complaint(uR"(Undefined external function: ([\w.]+))"_s);
    const QString name = complaint.match(crash.ownWords).captured(1);
    if (crash.kind != FindingKind::Crash || name.isEmpty())
        return std::nullopt;
    // A declaration has a type before the name, and a call has none.
    const QRegularExpression declaration(uR"(\b(?!return\b|else\b)\w+[ \t*]+\K%1\s*\([^(){};]*\)\s*;)"_s.arg(name));
    const QString text = QString::fromLatin1(source.text().data(), std::ssize(source.text()));
    if (const QRegularExpressionMatch match = declaration.match(text); match.hasMatch() && !builtinHelp(name)) {
        return Finding{FindingKind::CompileError,
                       "undefined-function"_L1,
                       Text::tr("The function `%1` is declared and called, but has no body.").args(name),
                       {},
                       Text::tr("Define it in this file, or in one that it includes.")}
            .at(source.placeOf(match.capturedStart()));
    }
    return simulatorLacks(name);
}

void settleWarnings(Findings &findings, const Trace &trace, const FlatSource &source)
{
    struct Twin
    {
        QLatin1StringView warning;
        FindingKind kind = FindingKind::BadInput;
        bool isCertain = false;
    };
    static constexpr std::array twins = {Twin{"index-past-end"_L1, FindingKind::OutOfBounds, true},
                                         Twin{"constant-division-by-zero"_L1, FindingKind::DivisionByZero, true},
                                         Twin{"uninitialised-variable"_L1, FindingKind::UninitializedRead, false},
                                         Twin{"unsigned-countdown"_L1, FindingKind::StepLimit, false}};
    Findings settled;
    for (Finding finding : findings) {
        const auto *twin = std::ranges::find(twins, finding.id, &Twin::warning);
        const auto repeatsIt = [&](const Finding &other) {
            return other.moment && other.kind == twin->kind && other.place.file == finding.place.file &&
                   (other.place.line == finding.place.line ||
                    std::ranges::count(other.relatedLines, finding.place.line) > 0);
        };
        const bool hasTwin = twin != twins.end() && !finding.isError();
        if (hasTwin && std::ranges::any_of(findings, repeatsIt))
            continue;
        if (const auto moment = hasTwin && twin->isCertain ? surelyRunAt(finding.place, trace, source) : std::nullopt) {
            finding.kind = twin->kind;
            finding.severity = Severity::Error;
            finding.moment = moment;
        }
        settled.push_back(std::move(finding));
    }
    findings = std::move(settled);
}

Finding findingOf(const Remark &remark, const Trace &trace, const FlatSource &source)
{
    const TraceEvent &event = trace.events[remark.event];
    const TraceLaunch &launch = trace.launchOf(event.item);
    const std::string item = formatId(globalIdOf(trace, event.item), launch.dimensions);
    Finding finding;
    switch (remark.kind) {
    case Remark::Kind::Misaligned:
        finding = {
            FindingKind::OutOfBounds, "misaligned-access"_L1,
            Text::tr("Work-item %1 accesses `%2` at byte %3, which is not aligned for the pointer's type.")
                .args(item, nameOf(trace, launch, event.region), event.offset),
            Text::tr("A value must begin at a multiple of its size. A GPU faults here, or takes another address."),
            Text::tr("Do not cast the pointer. `vload4`, `vstore4` and their like can begin at any element.")};
        break;
    case Remark::Kind::CopyDiffers:
        finding = {FindingKind::BarrierDivergence, "copy-differs"_L1,
                   Text::tr("Work-item %1 asks for another copy than the rest of its group.").args(item),
                   Text::tr("The group makes one copy together, so all must give the same arguments."),
                   Text::tr("Work the addresses out from `get_group_id`, not from the id of the work-item.")};
        break;
    case Remark::Kind::CopySkipped:
        finding = {
            FindingKind::BarrierDivergence, "copy-skipped"_L1,
            Text::tr("Work-item %1 asks for a copy that others of its group do not ask for.").args(item),
            Text::tr("The group makes one copy together. A device may leave out the share of those that skip it."),
            Text::tr("Move the call out of the branch, so that every work-item of the group makes it.")};
        break;
    case Remark::Kind::CopyNotAwaited:
        finding = {FindingKind::BarrierDivergence, "copy-not-awaited"_L1,
                   Text::tr("The work-group ends without waiting for this copy."),
                   Text::tr("Until the wait, any part of the copy may be undone."),
                   Text::tr("Pass the event that it returns to `wait_group_events`, in every work-item.")};
        break;
    }
    finding.moment = remark.event;
    return finding.at(placeOfSite(trace.sites[event.site], source));
}

void blameLastStore(Finding &finding, const Trace &trace, RegionId region, std::uint64_t byte, const FlatSource &source)
{
    for (auto id = static_cast<EventId>(trace.events.size()); id-- > 0;) {
        const TraceEvent &event = trace.events[id];
        const std::uint64_t within = byte - static_cast<std::uint64_t>(event.offset);
        if (!event.writes() || event.region != region || event.has(TraceEvent::Stray) || within >= event.size ||
            ((event.mask >> within) & 1U) == 0)
            continue;
        const std::string item = formatId(globalIdOf(trace, event.item), trace.launchOf(event.item).dimensions);
        finding.explanation =
            Text::joined({Text::tr("Work-item %1 wrote it on this line.").args(item), finding.explanation}, u" "_s);
        finding.place = placeOfSite(trace.sites[event.site], source);
        finding.moment = id;
        return;
    }
}

} // namespace clatelier
