// Blames the reads of unset cells whose values are used, and says whose job it was to set them.
#include "analysis/analysis.h"
#include "analysis/unset_tracker.h"
#include "trace/naming.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

class UnsetReadAnalysis : public TraceAnalysis
{
public:
    explicit UnsetReadAnalysis(Inquiry &inquiry) : TraceAnalysis(inquiry), m_tracker(inquiry.trace(), inquiry.details())
    {
    }

    void observe(const TraceGroup &group) override { m_tracker.observe(group); }

    void conclude(TraceFaultList &faults) override
    {
        std::map<std::uint32_t, std::size_t> faultOfVariable;
        std::vector<bool> isKnownSite(trace().sites.size());
        for (const UnsetUse &use : m_tracker.takeUses()) {
            const TraceEvent &read = inquiry().event(use.read);
            if (inquiry().races()[use.read] || read.has(TraceEvent::StrayIndex) || mayBeSetOffRecord(read))
                continue;

            const std::uint32_t variable = inquiry().variableIdOf(use.read);
            const auto [known, isNew] = faultOfVariable.try_emplace(variable, faults.size());
            if (isNew)
                faults.push_back({explain(use), use.read, variable, {use.read}});
            else if (!isKnownSite[read.site])
                inquiry().relate(faults[known->second].finding, inquiry().flatLineOf(use.read));
            isKnownSite[read.site] = true;
        }
        for (EventId id = 0; id < trace().events.size() && !faultOfVariable.empty(); ++id) {
            if (m_tracker.readsUnset(id) && isKnownSite[inquiry().event(id).site])
                inquiry().markUnset(id);
        }
    }

private:
    /// Whether a work-item that the trace lacks could have written the cell.
    [[nodiscard]] bool mayBeSetOffRecord(const TraceEvent &read) const
    {
        const Space space = trace().variableOf(read.region).space;
        const TraceGroup &group = trace().groupOf(read.item);
        if (space == Space::Private)
            return false;
        // In the only launch of a trace, a write by another group would be a race with this read.
        if (space == Space::Local || inquiry().details().isOfHostProgram)
            return inquiry().isCutOff(group);
        return trace().skipsGroups ||
               (trace().end != TraceEnd::Complete && group.launch == trace().groups.back().launch);
    }

    /// Whether other cells of the region had been given values of their own, so that this one was passed over.
    [[nodiscard]] bool isPartlySet(EventId readId) const
    {
        const TraceEvent &read = inquiry().event(readId);
        const EventId first = trace().regions[read.region].owner == noId ? 0 : trace().groupOf(read.item).firstEvent;
        for (EventId id = first; id < readId; ++id) {
            if (inquiry().event(id).region == read.region && inquiry().event(id).kind == EventKind::Store)
                return true;
        }
        return false;
    }

    /// Whether the byte had been given a value of its own, which only the end of a turn of a loop can have taken.
    [[nodiscard]] bool wasSetInEarlierTurn(const UnsetUse &use) const
    {
        const TraceEvent &read = inquiry().event(use.read);
        for (EventId id = trace().groupOf(read.item).firstEvent; id < use.read; ++id) {
            const TraceEvent &store = inquiry().event(id);
            const std::int64_t byte = std::int64_t{read.offset} + use.byte - store.offset;
            if (store.writes() && store.region == read.region && !store.has(TraceEvent::Stray) && byte >= 0 &&
                byte < store.size && ((store.mask >> byte) & 1U) != 0)
                return true;
        }
        return false;
    }

    [[nodiscard]] Text consequenceOf(const UnsetUse &use) const
    {
        const Text line = inquiry().lineOf(use.use);
        switch (use.kind) {
        case UnsetUse::Kind::Decision:
            if (inquiry().event(use.use).kind == EventKind::Branch)
                return Text::tr("That value decides the condition on line %1.").args(line);
            return Text::tr("That value is used on line %1.").args(line);
        case UnsetUse::Kind::Address:
            return Text::tr("That value picks the cell that is used on line %1.").args(line);
        case UnsetUse::Kind::Atomic:
            return Text::tr("The atomic on line %1 works with that value.").args(line);
        case UnsetUse::Kind::Result:
            return Text::tr("It is only copied, but that leaves `%1` (line %2) without a value at the end.")
                .args(inquiry().cellOf(use.use), line);
        case UnsetUse::Kind::Arithmetic:
            break;
        }
        return Text::tr("That value goes into `%1` on line %2.").args(inquiry().cellOf(use.use), line);
    }

    [[nodiscard]] Finding explain(const UnsetUse &use) const
    {
        const Inquiry &words = inquiry();
        const TraceEvent &read = words.event(use.read);
        const TraceVariable &variable = trace().variableOf(read.region);
        const std::string name = words.variableNameOf(use.read);
        const std::string cell = cellName(trace(), trace().launchOf(read.item), read.region, read.offset + use.byte, 1);
        const bool isPassedOver = isPartlySet(use.read);
        Finding finding{FindingKind::UninitializedRead};
        finding.title = Text::tr("`%1` is read before it has a value.").args(cell);
        Text story;
        if (variable.space == Space::Private) {
            finding.id = "unset-private"_L1;
            story = Text::tr("Work-item %1 reads `%2` on line %3 without having set it. A private variable does not "
                             "start at 0: it holds whatever was there before.");
            finding.hint =
                isPassedOver
                    ? Text::tr("Other parts of `%1` are set, but not this one. Set it too, or check the index.")
                          .args(name)
                    : Text::tr("Give `%1` a value where it is declared.").args(name);
            if (wasSetInEarlierTurn(use)) {
                story = Text::tr("Work-item %1 reads `%2` on line %3 without having set it in this turn of the loop. A "
                                 "variable that is declared inside a loop keeps nothing from the turn before.");
                finding.hint =
                    Text::tr("Set `%1` in every turn, or declare it before the loop if it is to keep its value.")
                        .args(name);
            }
            finding.fix = zeroingFix(variable);
        } else if (variable.space == Space::Local) {
            finding.id = "unset-local"_L1;
            story = Text::tr("Work-item %1 reads `%2` on line %3, but no work-item of its group has written it. Local "
                             "memory does not start at 0: it holds whatever was there before.");
            finding.hint =
                isPassedOver
                    ? Text::tr("Other cells of `%1` are written, but not this one. Fill the rest too, with 0 if need "
                               "be, before the barrier.")
                          .args(name)
                    : Text::tr(
                          "Let the work-items set `%1` first, and put a barrier before they use one another's cells.")
                          .args(name);
        } else {
            finding.id = "unset-buffer"_L1;
            story = Text::tr("Work-item %1 reads `%2` on line %3, but neither the host nor a kernel has written it. A "
                             "new buffer does not start at 0: it holds whatever was there before.");
            finding.hint = isPassedOver ? Text::tr("Other cells of the buffer `%1` are written, but not this one. "
                                                   "Write it too, or give the buffer `fill = \"0\"` in the experiment.")
                                              .args(variable.name)
                                        : Text::tr("Give the buffer `%1` contents in the experiment, such as `fill = "
                                                   "\"0\"`, or write the cell before reading it.")
                                              .args(variable.name);
            if (inquiry().details().isOfHostProgram) {
                finding.hint = Text::tr("Write or fill all of `%1` before the launch, or create it with "
                                        "`CL_MEM_COPY_HOST_PTR`. Sizes are in bytes.")
                                   .args(variable.name);
            }
        }
        story = story.args(words.itemOf(use.read), cell, words.lineOf(use.read));
        if (name.empty()) {
            finding.title = Text::tr("A value on line %1 is used before it is set.").args(words.lineOf(use.read));
            story = Text::tr("In work-item %1, nothing has given it a value.").args(words.itemOf(use.read));
            finding.hint = Text::tr("Check that every path through the function returns a value.");
        }
        finding.explanation = Text::joined({story, consequenceOf(use)}, u" "_s);
        finding = words.located(std::move(finding), use.read);
        words.relate(finding, words.flatLineOf(use.use));
        if (variable.space == Space::Private)
            words.relate(finding, variable.line);
        return use.kind == UnsetUse::Kind::Result ? finding.asWarning() : finding;
    }

    [[nodiscard]] std::optional<Fix> zeroingFix(const TraceVariable &variable) const
    {
        const QString name = QString::fromStdString(variable.name);
        if (name.isEmpty() || variable.type.leaves.size() != 1 || variable.type.leaves.front().scalar == "pointer" ||
            !variable.type.leaves.front().path.empty() || variable.shape.size() > 1)
            return std::nullopt;
        const QRegularExpression declaration(
            uR"(^\s*\w[^(){}=;]*[\s,]%1\s*(\[[^][]+\])?(?=\s*[,;]))"_s.arg(QRegularExpression::escape(name)));
        const QRegularExpressionMatch match = declaration.match(inquiry().codeOn(variable.line));
        const QStringView before = inquiry().codeBefore(variable.line);
        if (!match.hasMatch() || before.count(u'(') != before.count(u')'))
            return std::nullopt;
        return Fix{Text::tr("Start `%1` at 0").args(name),
                   {{inquiry().placeOn(variable.line, match.capturedEnd()), 0,
                     variable.shape.empty() ? u" = 0"_s : u" = {0}"_s}}};
    }

    UnsetTracker m_tracker;
};

} // namespace

std::unique_ptr<TraceAnalysis> makeUnsetReadAnalysis(Inquiry &inquiry)
{
    return std::make_unique<UnsetReadAnalysis>(inquiry);
}

} // namespace clatelier
