// Results that are used, by the host or by another command, before anything has waited for them.
#include "host/checks/variable_uses.h"
#include "runtime/opencl_constants.h"

#include <set>

namespace clatelier {

namespace {

class WaitChecker
{
public:
    WaitChecker(const RunFacts &facts, Findings &findings)
        : m_facts(facts), m_record(facts.record), m_findings(findings)
    {
    }

    void check()
    {
        for (int index = 0; index < m_record.commandCount(); ++index) {
            const ObservedCommand &command = m_record.command(index);
            if ((command.kind == CommandKind::Download || command.kind == CommandKind::Map) && !command.isBlocking)
                checkDownload(command);
            checkOrder(index);
            checkMaps(command);
        }
        for (const auto &[index, noticedAt] : m_record.changedSources)
            checkUpload(index, noticedAt);
    }

private:
    [[nodiscard]] static Text waitingHint()
    {
        return Text::tr("Make the call blocking, or first wait for its event or for the queue to finish.");
    }

    [[nodiscard]] QString nameOfBuffer(const ObservedCommand &command) const
    {
        return command.buffers.empty() ? u"SVM"_s : m_record.object(command.buffers.front()).name;
    }

    [[nodiscard]] Finding relatedTo(Finding finding, const Place &place, int otherCall) const
    {
        finding.place = place;
        if (const Place &other = m_record.call(otherCall).place; other.file == place.file && other.line != place.line)
            finding.relatedLines = {other.line};
        return finding;
    }

    /// The statements of `text` from which `call` was made, at any depth.
    [[nodiscard]] std::set<int> statementsOf(int call, const StatementRef &near) const
    {
        std::set<int> found;
        std::vector<Place> places = m_record.call(call).callers;
        places.push_back(m_record.call(call).place);
        for (const Place &place : places) {
            if (const StatementRef statement = m_facts.statementAt(place); statement && statement.text == near.text)
                found.insert(statement.index);
        }
        return found;
    }

    /// The first statement after `from` that the call `wait` is known to come before.
    [[nodiscard]] int endOfWindow(const StatementRef &from, int wait) const
    {
        const ProgramText &text = *from.text;
        int end = text.endOf(text.functionOf(from.index));
        if (wait == noIndex)
            return end;
        // A wait earlier in a loop around it comes in the next turn, and that of a `with` at the block's end.
        const std::set<int> waits = statementsOf(wait, from);
        for (int head = from->parent; head != noIndex; head = text[head].parent) {
            if (text[head].startsWith({"for", "while", "do"})
                    ? std::ranges::any_of(waits, [&](int each) { return text.isInside(each, head); })
                    : text[head].startsWith({"with"}) && waits.contains(head))
                end = std::min(end, text.endOf(head));
        }
        // A destructor waits on the line of a brace, which belongs to no statement.
        for (const Place &place : m_record.call(wait).callers) {
            if (m_facts.statementAt(place).text != from.text || place.line < from->tokens.back().line)
                continue;
            while (end > from.index + 1 && text[end - 1].tokens.front().line > place.line)
                --end;
        }
        return end;
    }

    /// The first use of `variable` that is sure to be reached after `download` and before the call that waits for it.
    [[nodiscard]] std::optional<Place> useBeforeWait(const ObservedCommand &download,
                                                     const HostVariable &variable) const
    {
        constexpr int mostCalls = 2000;
        const ObservedCall &call = m_record.call(download.call);
        const StatementRef from = m_facts.statementAt(call.place);
        const int last = download.awaitedBy != noIndex ? download.awaitedBy : m_record.callCount();
        if (!from || variable.name.isEmpty() || last - download.call > mostCalls ||
            (download.awaitedBy != noIndex && m_record.call(last).thread != call.thread))
            return std::nullopt;
        const ProgramText &text = *from.text;
        const std::set<int> waits = download.awaitedBy != noIndex ? statementsOf(last, from) : std::set<int>();
        const int loop = text.loopOf(from.index);
        const int end = endOfWindow(from, download.awaitedBy);
        std::set<int> calling;
        for (int between = download.call + 1; between < last; ++between)
            calling.merge(statementsOf(between, from));
        // Of chunks, the earlier ones may be in use while this one is on its way.
        const int first = !variable.isPart ? from.index + 1 : loop != noIndex ? text.endOf(loop) : end;
        for (int index = first; index < end && !waits.contains(from.index) && !waits.contains(index); ++index) {
            const VariableUse use =
                calling.contains(index) ? VariableUse::None : useIn(text[index], variable, m_facts.isPython());
            const bool isSure =
                isAlwaysReached(text, index, from.index) && !holdsAny(text, text.loopOf(index), waits, from.index);
            if (use == VariableUse::Escapes ||
                (isSure && text[index].startsWith({"return", "break", "continue", "goto"}) && use == VariableUse::None))
                break;
            if (use == VariableUse::Contents && isSure) {
                const ProgramToken &token = text[index].tokens[text[index].mentionsOf(variable.name).front()];
                return Place{call.place.file, token.line, token.column};
            }
        }
        return std::nullopt;
    }

    /// No condition stands between the two that does not hold for `from` too.
    static bool isAlwaysReached(const ProgramText &text, int statement, int from)
    {
        for (int head = text[statement].parent; !text.isInside(from, head); head = text[head].parent) {
            if (!text[head].startsWith({"for", "do", "try", "with"}))
                return false;
        }
        return true;
    }

    /// Whether a later `loop` does the waiting itself, piece by piece.
    static bool holdsAny(const ProgramText &text, int loop, const std::set<int> &waits, int from)
    {
        return loop > from && std::ranges::any_of(waits, [&](int wait) { return text.isInside(wait, loop); });
    }

    void checkDownload(const ObservedCommand &download)
    {
        // The first turns of a loop stand for the rest, but only the last may be the one that nothing waits for.
        constexpr int mostTurns = 4;
        const LoggedStack *site = m_record.log(download.call).stack.get();
        const int turn = m_turns[site]++;
        if (m_blamed.contains(site) || (turn >= mostTurns && download.awaitedBy != noIndex))
            return;
        const HostVariable variable = destinationOf(m_facts, download);
        const bool isNeverAwaited = download.awaitedBy == noIndex && !m_record.observation.isCutOff &&
                                    m_facts.outcome.ending == HostEnding::Exited;
        if (download.awaitedBy == noIndex && !isNeverAwaited)
            return;
        const Text explanation =
            Text::tr("A call that does not block only queues the transfer. The data arrives later.");
        if (const std::optional<Place> use =
                variable.isPart && turn > 0 ? std::nullopt : useBeforeWait(download, variable)) {
            const Finding finding = {FindingKind::MissingWait, "used-before-complete"_L1,
                                     Text::tr("`%1` is used before the transfer from `%2` is known to be complete.")
                                         .args(variable.name, nameOfBuffer(download)),
                                     explanation, waitingHint()};
            addOnce(m_findings, relatedTo(finding, *use, download.call));
            m_blamed.insert(site);
        } else if (isNeverAwaited && (m_facts.hasEndedWell() || !hasError(m_findings))) {
            const Finding finding = {
                FindingKind::MissingWait, "never-awaited"_L1,
                Text::tr("The program never waits for this transfer from `%1`.").args(nameOfBuffer(download)),
                explanation, waitingHint()};
            addOnce(m_findings, finding.at(m_facts.placeOf(download.call)));
            m_blamed.insert(site);
        }
    }

    void checkUpload(int index, int noticedAt)
    {
        const ObservedCommand &upload = m_record.command(index);
        if (upload.awaitedBy != noIndex && upload.awaitedBy < noticedAt)
            return;
        // A download that was on its way may have changed it instead.
        for (const ObservedCommand &other : m_record.observation.commands) {
            const bool overlaps = other.hostAddress < upload.hostAddress + upload.bytes &&
                                  upload.hostAddress < other.hostAddress + other.bytes;
            if ((other.kind == CommandKind::Download || other.kind == CommandKind::Map) && overlaps &&
                other.call < noticedAt && (other.awaitedBy == noIndex || other.awaitedBy > upload.call))
                return;
        }
        const Finding finding = {
            FindingKind::MissingWait, "source-changed"_L1,
            Text::tr(
                "The host memory of this upload to `%1` is changed or freed before the upload is known to be complete.")
                .args(nameOfBuffer(upload)),
            Text::tr("A call that does not block only queues the transfer. The data is taken later."), waitingHint()};
        addOnce(m_findings, finding.at(m_facts.placeOf(upload.call)));
    }

    [[nodiscard]] bool isOrdered(int earlier, int later) const
    {
        constexpr std::size_t mostSteps = 1000;
        const ObservedCommand &first = m_record.command(earlier);
        const ObservedCommand &second = m_record.command(later);
        if ((first.awaitedBy != noIndex && first.awaitedBy < second.call) ||
            (first.queue == second.queue && !m_record.observation.queues[first.queue].isOutOfOrder))
            return true;
        std::set<int> open = {later};
        for (std::size_t step = 0; step < mostSteps; ++step) {
            if (open.empty() || *open.rbegin() <= earlier)
                return open.contains(earlier);
            const int next = open.extract(std::prev(open.end())).value();
            // It may wait for an event that the host sets when it sees fit.
            if (m_record.log(m_record.command(next).call).arguments['w'] > m_record.command(next).waitsFor.size())
                return true;
            open.insert(m_record.predecessors[next].begin(), m_record.predecessors[next].end());
        }
        return true;
    }

    [[nodiscard]] bool isWholeTransfer(const ObservedCommand &command, int buffer) const
    {
        return (command.kind == CommandKind::Upload || command.kind == CommandKind::Download) &&
               command.bytes == m_record.object(buffer).bytes;
    }

    /// Which part of a buffer a kernel touches is unknown, so only a transfer of all of it is sure to meet the kernel.
    void checkOrder(int index)
    {
        constexpr std::size_t remembered = 8;
        const ObservedCommand &command = m_record.command(index);
        for (const int buffer : command.buffers) {
            if (command.kind != CommandKind::Kernel && !isWholeTransfer(command, buffer))
                continue;
            std::vector<int> &users = m_users[buffer];
            for (const int earlier : users) {
                const ObservedCommand &other = m_record.command(earlier);
                if ((other.kind == CommandKind::Kernel) != (command.kind == CommandKind::Kernel) &&
                    !isOrdered(earlier, index) &&
                    (m_facts.mayWrite(other, buffer) || m_facts.mayWrite(command, buffer)))
                    reportOrder(other, command, buffer);
            }
            if (users.size() == remembered)
                users.erase(users.begin());
            users.push_back(index);
        }
    }

    void reportOrder(const ObservedCommand &earlier, const ObservedCommand &later, int buffer)
    {
        const Finding finding = {FindingKind::MissingWait, "unordered-commands"_L1,
                                 Text::tr("The kernel `%1` and a transfer may use `%2` at the same time.")
                                     .args(earlier.kernel + later.kernel, m_record.object(buffer).name),
                                 Text::tr("Commands keep their order only within one in-order queue."),
                                 Text::tr("Put the event of the earlier command into the wait list of this one.")};
        addOnce(m_findings, relatedTo(finding, m_facts.placeOf(later.call), earlier.call));
    }

    void checkMaps(const ObservedCommand &command)
    {
        if (command.kind == CommandKind::Map && !command.buffers.empty() && command.isMappedForWriting)
            m_writableMaps.emplace(command.buffers.front(), &command);
        for (const int buffer : command.buffers) {
            const auto map = m_writableMaps.find(buffer);
            if (map == m_writableMaps.end())
                continue;
            if (command.kind == CommandKind::Unmap) {
                m_writableMaps.erase(map);
            } else if (command.kind == CommandKind::Kernel && map->second->bytes == m_record.object(buffer).bytes) {
                const Finding finding = {
                    FindingKind::MissingWait, "still-mapped"_L1,
                    Text::tr("The kernel `%1` is launched while `%2` is mapped for writing.")
                        .args(command.kernel, m_record.object(buffer).name),
                    Text::tr("What the host writes through a map reaches the device only with the unmap."),
                    Text::tr("Unmap the buffer before the launch.")};
                addOnce(m_findings, relatedTo(finding, m_facts.placeOf(command.call), map->second->call));
            }
        }
    }

    const RunFacts &m_facts;
    const ProgramRecord &m_record;
    Findings &m_findings;
    std::map<const LoggedStack *, int> m_turns;
    std::set<const LoggedStack *> m_blamed;
    /// By buffer.
    std::map<int, std::vector<int>> m_users;
    std::map<int, const ObservedCommand *> m_writableMaps;
};

} // namespace

void checkWaits(const RunFacts &facts, Findings &findings)
{
    WaitChecker(facts, findings).check();
}

} // namespace clatelier
