// Transfers that bring nothing new to where they go.
#include "host/checks/variable_uses.h"

namespace clatelier {

namespace {

class RoundTripChecker
{
public:
    RoundTripChecker(const RunFacts &facts, Findings &findings)
        : m_facts(facts), m_record(facts.record), m_findings(findings)
    {
    }

    void check()
    {
        for (const ObservedCommand &command : m_record.observation.commands) {
            if (command.kind == CommandKind::Kernel)
                ++m_launches;
            if (command.kind == CommandKind::Upload && !command.buffers.empty())
                checkUpload(command);
            if (command.kind == CommandKind::Download && !command.buffers.empty())
                noteDownload(command);
            for (const int buffer : command.buffers) {
                if (command.kind != CommandKind::Upload && m_uploads.contains(buffer) &&
                    m_facts.mayWrite(command, buffer))
                    m_uploads.erase(buffer);
            }
        }
        for (const auto &[site, loop] : m_loops) {
            if (loop.steps >= fewestSteps && !loop.isUploadedAgain)
                checkUnusedDownloads(*loop.last.command);
        }
    }

private:
    /// Flags and counters are cheap to move, and often happen to be the same.
    static constexpr std::uint64_t fewestBytes = 64;
    static constexpr int fewestSteps = 3;

    struct Transfer
    {
        const ObservedCommand *command = nullptr;
        int launchesBefore = 0;
    };

    /// The downloads of one line.
    struct Loop
    {
        Transfer last;
        /// How many in a row went to the same host memory, with a launch between them.
        int steps = 0;
        bool isUploadedAgain = false;
    };

    [[nodiscard]] bool moveSameData(const ObservedCommand &first, const ObservedCommand &second) const
    {
        const QByteArray digest = m_record.log(first.call).note(RecordKind::Digest);
        return !digest.isEmpty() && first.bytes == second.bytes && first.bytes >= fewestBytes &&
               digest == m_record.log(second.call).note(RecordKind::Digest);
    }

    [[nodiscard]] int deviceOf(const ObservedCommand &command) const
    {
        return m_record.observation.queues[static_cast<std::size_t>(command.queue)].device;
    }

    void warn(const char *id, const Text &title, const Text &hint, const ObservedCommand &command,
              const ObservedCommand &other)
    {
        Finding finding = {FindingKind::RoundTrip,
                           QLatin1StringView(id),
                           title,
                           Text::tr("A buffer keeps its contents from launch to launch, and on a graphics card a "
                                    "transfer often takes longer than the kernel."),
                           hint,
                           Severity::Warning,
                           m_facts.placeOf(command.call)};
        if (const Place &place = m_record.call(other.call).place;
            place.file == finding.place.file && place.line != finding.place.line)
            finding.relatedLines = {place.line};
        addOnce(m_findings, finding);
    }

    void checkUpload(const ObservedCommand &upload)
    {
        const int buffer = upload.buffers.front();
        const QString &name = m_record.object(buffer).name;
        for (auto &[site, loop] : m_loops) {
            const ObservedCommand &download = *loop.last.command;
            if (download.hostAddress != upload.hostAddress)
                continue;
            loop.isUploadedAgain = true;
            // Between two devices the host is the way, and without a kernel the transfers are what is being tried.
            if (loop.last.launchesBefore > 0 && loop.last.launchesBefore == m_launches &&
                deviceOf(download) == deviceOf(upload) && moveSameData(download, upload)) {
                warn("round-trip",
                     Text::tr("What came down from `%1` goes up to `%2` unchanged.")
                         .args(m_record.object(download.buffers.front()).name, name),
                     Text::tr("Leave it on the device: give that buffer to the next kernel, or swap the buffers."),
                     upload, download);
            }
        }
        const auto earlier = m_uploads.find(buffer);
        if (earlier != m_uploads.end() && earlier->second.launchesBefore < m_launches &&
            earlier->second.command->offset == upload.offset &&
            earlier->second.command->hostAddress == upload.hostAddress &&
            moveSameData(*earlier->second.command, upload)) {
            if (++m_repeats[m_record.log(upload.call).stack.get()] == 2) {
                warn("uploaded-again", Text::tr("`%1` already holds what is uploaded here.").args(name),
                     Text::tr("Upload it once, before the loop."), upload, *earlier->second.command);
            }
        }
        m_uploads[buffer] = {&upload, m_launches};
    }

    void noteDownload(const ObservedCommand &download)
    {
        Loop &loop = m_loops[m_record.log(download.call).stack.get()];
        const bool isNextStep = loop.last.command != nullptr &&
                                loop.last.command->hostAddress == download.hostAddress &&
                                loop.last.launchesBefore < m_launches;
        loop.steps = isNextStep ? loop.steps + 1 : 1;
        loop.last = {&download, m_launches};
    }

    void checkUnusedDownloads(const ObservedCommand &download)
    {
        const StatementRef statement = m_facts.statementAt(m_record.call(download.call).place);
        const HostVariable variable = destinationOf(m_facts, download);
        const int loop = statement ? statement.text->loopOf(statement.index) : noIndex;
        if (loop == noIndex || variable.name.isEmpty() || download.bytes < fewestBytes)
            return;
        // One more for the condition of a `do`. A global may be used by any function, and a clock wants the transfer.
        const ProgramText &text = *statement.text;
        const int end = std::min(text.size(), text.endOf(loop) + (text[loop].startsWith({"do"}) ? 1 : 0));
        for (int index = 0; index < text.size(); ++index) {
            const bool isInLoop = index >= loop && index < end;
            const bool isElsewhere =
                text.functionOf(index) != text.functionOf(loop) && isCalledIn(text, text.functionOf(index), loop, end);
            if (index != statement.index && (isInLoop || isElsewhere) && !text[index].mentionsOf(variable.name).empty())
                return;
            if (isInLoop && std::ranges::any_of(text[index].tokens, isAboutTime))
                return;
            if (index < loop && text[index].assigned() != variable.name && isAliasOf(text[index], variable))
                return;
        }
        warn("downloaded-every-step",
             Text::tr("`%1` is downloaded in every step, and the loop does not use it.")
                 .args(m_record.object(download.buffers.front()).name),
             Text::tr("Download it once, after the loop."), download, download);
    }

    static bool isAboutTime(const ProgramToken &token)
    {
        const auto has = [&token](QLatin1StringView part) { return token.text.contains(part, Qt::CaseInsensitive); };
        return token.kind == ProgramToken::Kind::Word &&
               std::ranges::any_of(
                   std::array{"clock"_L1, "wtime"_L1, "gettime"_L1, "perf_counter"_L1, "profil"_L1, "timer"_L1}, has);
    }

    [[nodiscard]] bool isAliasOf(const Statement &statement, const HostVariable &variable) const
    {
        return !statement.assigned().isEmpty() &&
               useIn(statement, variable, m_facts.isPython()) == VariableUse::Escapes;
    }

    static bool isCalledIn(const ProgramText &text, int function, int begin, int end)
    {
        if (function == noIndex)
            return false;
        const std::vector<ProgramToken> &head = text[function].tokens;
        const QString name = text[function].textAt(
            static_cast<std::size_t>(std::find(head.begin(), head.end(), "("_L1) - head.begin()) - 1);
        return std::any_of(text.statements().begin() + begin, text.statements().begin() + end,
                           [&name](const Statement &statement) {
                               return std::ranges::count(statement.tokens, name, &ProgramToken::text) > 0;
                           });
    }

    const RunFacts &m_facts;
    const ProgramRecord &m_record;
    Findings &m_findings;
    int m_launches = 0;
    /// By buffer: the upload whose data it still holds.
    std::map<int, Transfer> m_uploads;
    std::map<const LoggedStack *, int> m_repeats;
    std::map<const LoggedStack *, Loop> m_loops;
};

} // namespace

void checkRoundTrips(const RunFacts &facts, Findings &findings)
{
    RoundTripChecker(facts, findings).check();
}

} // namespace clatelier
