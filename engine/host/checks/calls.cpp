// Calls that failed: those that the program ignored or gave up on, but not those that it recovered from.
#include "host/checks/error_meanings.h"
#include "runtime/opencl_constants.h"
#include "source/build_log.h"
#include "source/embedded_source.h"

#include <QRegularExpression>

#include <set>

namespace clatelier {

namespace {

/// Whether `variable`, set by `from`, is overwritten or forgotten before anything looks at it.
bool isNeverRead(const StatementRef &from, const QString &variable)
{
    const ProgramText &text = *from.text;
    const int function = text.functionOf(from.index);
    const auto mentions = [&variable](const Statement &statement) { return !statement.mentionsOf(variable).empty(); };
    const auto isMacroWithIt = [&](const Statement &statement) {
        return statement.startsWith({"#"}) && mentions(statement) && statement.argumentsOf(statement.textAt(2)).empty();
    };
    const int loop = text.loopOf(from.index);
    if (std::ranges::any_of(text.statements(), isMacroWithIt) || (loop != noIndex && mentions(text[loop])))
        return false;
    for (int index = from.index + 1, end = text.endOf(function); index < end; ++index) {
        const Statement &statement = text[index];
        const std::vector<std::size_t> found = statement.mentionsOf(variable);
        if (found.empty())
            continue;
        const QString next = statement.textAt(found.front() + 1);
        const bool isSet = found.size() == 1 && (next == "="_L1 || statement.textAt(found.front() - 1) == "&"_L1);
        if (!isSet && (found.size() > 1 || (next != "|="_L1 && next != "+="_L1)))
            return false;
        if (isSet && text.isInside(from.index, statement.parent))
            return true;
    }
    // One that is not the function's own may be read elsewhere.
    return std::ranges::none_of(text.statements(), [&](const Statement &statement) {
        return statement.parent == noIndex && statement.tokens.back() != ")"_L1 && !statement.startsWith({"#"}) &&
               mentions(statement);
    });
}

/// Whether the next thing done with the `handle` that `from` makes is to test it.
bool isTestedNext(const StatementRef &from, const QString &handle)
{
    for (int index = from.index + 1; index < from.text->size(); ++index) {
        const Statement &statement = (*from.text)[index];
        if (const std::vector<std::size_t> found = statement.mentionsOf(handle); !found.empty()) {
            const QString next = statement.textAt(found.front() + 1);
            return statement.startsWith({"if", "assert", "return"}) || statement.textAt(found.front() - 1) == "!"_L1 ||
                   next == "=="_L1 || next == "!="_L1;
        }
    }
    return false;
}

class CallChecker
{
public:
    CallChecker(const RunFacts &facts, Findings &findings)
        : m_facts(facts), m_record(facts.record), m_findings(findings)
    {
        for (int index = 0; index < m_record.callCount(); ++index) {
            if (m_record.call(index).status != CL_SUCCESS)
                continue;
            m_lastSuccess[attemptOf(index)] = index;
            if (const FunctionRole role = m_record.roleOf(index);
                role == FunctionRole::Build || role > FunctionRole::Release)
                m_lastWork = index;
        }
    }

    void check()
    {
        constexpr std::size_t mostFindings = 50;
        for (int index = 0; index < m_record.callCount() && m_findings.size() < mostFindings; ++index) {
            const ObservedCall &call = m_record.call(index);
            const auto released = m_record.released.find(index);
            // Drivers let a released context or queue be used for as long as something else holds it.
            const bool isMisused =
                call.status != CL_SUCCESS || !call.hasReturned || m_record.roleOf(index) == FunctionRole::Release;
            if (released != m_record.released.end() && isMisused && !m_facts.isPython())
                reportReleased(index, m_record.object(released->second));
            else if (call.status != CL_SUCCESS && m_seen.emplace(m_record.log(index).stack.get(), call.status).second)
                checkFailure(index);
        }
        for (const ObservedBuild &build : m_record.observation.builds) {
            if (m_record.call(build.call).status == CL_SUCCESS)
                addKernelFindings(build, false);
        }
    }

private:
    /// What a call tries to do, so that a later success counts as a second try.
    [[nodiscard]] QString attemptOf(int index) const
    {
        const ObservedCall &call = m_record.call(index);
        const CallArguments &arguments = m_record.log(index).arguments;
        if (arguments.has('T') || m_record.roleOf(index) == FunctionRole::MakeContext)
            return u"device"_s;
        if (m_record.roleOf(index) == FunctionRole::MakeQueue)
            return u"queue"_s;
        if (arguments.function == ApiFunction::clSetKernelArg)
            return u"%1 %2"_s.arg(arguments.values[0]).arg(arguments.values[1]);
        if (factsOf(arguments.function).isCommand())
            return call.name + QString::number(arguments.values[1]);
        return call.name;
    }

    [[nodiscard]] bool isRetried(int index) const
    {
        const auto last = m_lastSuccess.find(attemptOf(index));
        return last != m_lastSuccess.end() && last->second > index;
    }

    [[nodiscard]] bool usesExceptions() const
    {
        const auto enables = [this](const QString &file) {
            return m_facts.files.textOf(file).contains("_ENABLE_EXCEPTIONS"_L1);
        };
        return m_facts.isPython() || enables(m_facts.files.mainFile()) ||
               m_facts.order.compilerOptions.join(u' ').contains("_ENABLE_EXCEPTIONS"_L1) ||
               std::ranges::any_of(m_facts.files.list({u"*.h"_s, u"*.hpp"_s}), enables);
    }

    /// Only where the source leaves no doubt.
    [[nodiscard]] bool isIgnored(int index) const
    {
        const ObservedCall &call = m_record.call(index);
        const StatementRef statement = m_facts.statementAt(call.place);
        if (!statement || (call.isIndirect && usesExceptions()) || statement->startsWith({"if", "while", "return"}))
            return false;
        // The statement's outermost call must be the one that failed, not a macro or a function that checks it.
        const std::vector<ProgramToken> &tokens = statement->tokens;
        auto opening = std::ranges::find(tokens, u"("_s, &ProgramToken::text);
        if (tokens.end() - opening > 3 && opening != tokens.begin() && *(opening - 1) == "="_L1)
            opening = std::ranges::find(opening + 1, tokens.end(), u"("_s, &ProgramToken::text);
        const auto at = static_cast<std::size_t>(opening - tokens.begin());
        const bool isMember = QStringList{u"."_s, u"->"_s, u"::"_s}.contains(statement->textAt(at - 2)) ||
                              statement->textAt(at - 3) == "::"_L1 || statement->textAt(0) == "cl"_L1;
        if (opening == tokens.end() || (call.isIndirect ? !isMember : statement->textAt(at - 1) != call.name))
            return false;
        const QString result = statement->assigned();
        if (!m_record.log(index).arguments.has('s'))
            return result.isEmpty() ? std::count(tokens.begin(), opening, "="_L1) == 0 : isNeverRead(statement, result);

        const std::vector<ProgramTokens> arguments = statement->argumentsAt(at);
        const ProgramTokens last = arguments.empty() ? ProgramTokens() : arguments.back();
        if (!result.isEmpty() && isTestedNext(statement, result))
            return false;
        if (last.size() == 2 && last[0] == "&"_L1)
            return isNeverRead(statement, last[1].text);
        return call.isIndirect ||
               (last.size() == 1 && QStringList{u"NULL"_s, u"0"_s, u"nullptr"_s}.contains(last[0].text));
    }

    [[nodiscard]] bool followsFromEarlierFailure(int index) const
    {
        const std::int32_t code = m_record.call(index).status;
        return m_hasFailed &&
               (meansInvalidObject(code) || code == CL_INVALID_PROGRAM_EXECUTABLE ||
                m_record.roleOf(index) == FunctionRole::Query || m_record.roleOf(index) == FunctionRole::Wait ||
                m_record.roleOf(index) == FunctionRole::MakeContext || code == CL_INVALID_EVENT_WAIT_LIST ||
                (code == CL_INVALID_KERNEL_ARGS && m_hasRefusedArgument));
    }

    void checkFailure(int index)
    {
        const ObservedCall &call = m_record.call(index);
        if (followsFromEarlierFailure(index))
            return;
        const FunctionRole role = m_record.roleOf(index);
        const bool seeksDevice = m_record.log(index).arguments.has('T');
        const bool isMinor = (role == FunctionRole::Query && !seeksDevice) || role == FunctionRole::Release;
        const bool ignored = isIgnored(index);
        const bool hasGoneOn = m_lastWork > index;
        // Asking for each type of device in turn is how a program finds out what there is.
        if (seeksDevice && (isRetried(index) || (m_lastSuccess.contains(u"device"_s) && m_facts.hasEndedWell())))
            return;
        if (!ignored && (isMinor ? hasGoneOn || m_facts.hasEndedWell() : isRetried(index) && !isBuildIgnored(index)))
            return;
        m_hasFailed = m_hasFailed || !isMinor;
        m_hasRefusedArgument = m_hasRefusedArgument || call.name == "clSetKernelArg"_L1;

        const auto build = std::ranges::find(m_record.observation.builds, index, &ObservedBuild::call);
        const bool isFailedBuild = build != m_record.observation.builds.end() &&
                                   call.status != CL_INVALID_BUILD_OPTIONS && !build->log.isEmpty();
        if (isFailedBuild) {
            addKernelFindings(*build, true);
            if (!ignored && isLogShown(*build))
                return;
        }
        const ErrorMeaning meaning = meaningOfError(m_facts, index);
        const QString code = codeInWords(call.status);
        Finding finding = {FindingKind::FailedCall, "call-failed"_L1,
                           Text::tr("`%1` failed with `%2`.").args(call.name, code), meaning.explanation, meaning.hint};
        if (ignored) {
            finding.id = "ignored-error"_L1;
            finding.title =
                Text::tr("`%1` failed with `%2`, and the program does not check that.").args(call.name, code);
        } else if (isFailedBuild) {
            finding.id = "build-log-unread"_L1;
            finding.title = Text::tr("The build failed, and the program never shows its log.");
        }
        if (ignored ? isMinor : m_facts.hasEndedWell())
            finding.severity = Severity::Warning;
        addOnce(m_findings, finding.at(m_facts.placeOf(index)).quoting(u"%1(%2)"_s.arg(call.name, call.arguments)));
    }

    /// Another program that builds is no second try if this one is used all the same.
    [[nodiscard]] bool isBuildIgnored(int index) const
    {
        const std::vector<ObservedCall> &calls = m_record.observation.calls;
        return m_record.roleOf(index) == FunctionRole::Build &&
               std::any_of(calls.begin() + index, calls.end(), [&](const ObservedCall &later) {
                   return later.status == CL_INVALID_PROGRAM_EXECUTABLE && later.objects == calls[index].objects;
               });
    }

    [[nodiscard]] bool isLogShown(const ObservedBuild &build) const
    {
        const QString start = build.log.trimmed().section(u'\n', 0, 0);
        return build.wasLogRead || m_facts.errorEnd.contains(start) || m_facts.outcome.printed().contains(start);
    }

    void addKernelFindings(const ObservedBuild &build, bool hasFailed)
    {
        if (!build.log.contains(hasFailed ? QString() : u"warning"_s) || !m_logs.insert(build.log).second)
            return;
        const Place fallback = m_facts.placeOf(m_record.object(build.program).createdBy);
        const ProgramTexts texts = m_facts.files.kernelTexts(m_facts.order);
        SourceInput input = texts.locate(build.source, true).value_or(SourceInput{{}, build.source});
        // The log counts the lines of the text as it was given, so no header may be put into it.
        static const QRegularExpression directive(uR"((#\s*)include\b)"_s);
        input.text.replace(directive, u"\\1pragma "_s);
        try {
            for (Finding &finding : findingsInBuildLog(build.log, FlatSource(input), hasFailed)) {
                texts.dropUnfitFix(finding);
                if (finding.place.line == 0 || finding.place.file.isEmpty()) {
                    finding.place = placeInHeader(finding.ownWords).value_or(fallback);
                    finding.fix.reset();
                    finding.relatedLines.clear();
                }
                m_findings.push_back(std::move(finding));
            }
        } catch (const Failure &failure) {
            m_findings.push_back(failure.finding().asWarning().at(fallback).quoting(build.log));
        }
    }

    [[nodiscard]] std::optional<Place> placeInHeader(const QString &complaint) const
    {
        static const QRegularExpression position(uR"(^(?:\w+: )?([^:]+\.h):(\d+):(\d+))"_s);
        const QRegularExpressionMatch match = position.match(complaint);
        if (!m_facts.files.isUsers(match.captured(1)))
            return std::nullopt;
        return Place{m_facts.files.userPath(match.captured(1)), match.captured(2).toInt(), match.captured(3).toInt()};
    }

    void reportReleased(int index, const ObservedObject &object)
    {
        Finding finding = {FindingKind::FailedCall,
                           "used-after-release"_L1,
                           Text::tr("`%1` is given `%2`, which the program has released.")
                               .args(m_record.call(index).name, object.name),
                           {},
                           Text::tr("Release each object once, after its last use.")};
        finding.place = m_facts.placeOf(index);
        if (object.releasedBy != noIndex && m_record.call(object.releasedBy).place.file == finding.place.file)
            finding.relatedLines = {m_record.call(object.releasedBy).place.line};
        addOnce(m_findings, finding);
        m_hasFailed = true;
    }

    const RunFacts &m_facts;
    const ProgramRecord &m_record;
    Findings &m_findings;
    std::map<QString, int> m_lastSuccess;
    /// The last call that built, made or queued something.
    int m_lastWork = noIndex;
    bool m_hasFailed = false;
    bool m_hasRefusedArgument = false;
    std::set<std::pair<const LoggedStack *, std::int32_t>> m_seen;
    std::set<QString> m_logs;
};

} // namespace

void checkCalls(const RunFacts &facts, Findings &findings)
{
    CallChecker(facts, findings).check();
}

} // namespace clatelier
