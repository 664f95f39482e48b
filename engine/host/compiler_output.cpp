#include "host/compiler_output.h"

#include "host/tool_runs.h"
#include "source/code_text.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

const QRegularExpression &undefinedReference()
{
    static const QRegularExpression pattern(uR"(undefined (?:reference to [`']|symbol: )(?:\w+::)*(\w+))"_s);
    return pattern;
}

Place placeInSource(const QRegularExpressionMatch &match, const ProgramFiles &files, bool countsBytes = false)
{
    const QString file = match.captured(u"file");
    if (!files.isUsers(file))
        return {};
    Place place = {files.userPath(file), match.captured(u"line").toInt(), match.captured(u"column").toInt()};
    if (countsBytes && place.column > 0) {
        const QByteArray line = files.textOf(place.file).section(u'\n', place.line - 1, place.line - 1).toUtf8();
        place.column = characterCount(line.left(place.column - 1).toStdString()) + 1;
    }
    return place;
}

Text asSentence(QString message)
{
    static const QRegularExpression flag(uR"(\s*\[-[Wf][^\]]*\]$)"_s);
    static const QRegularExpression quoted(uR"((?<!\w)[`']([^']+)')"_s);
    message.remove(flag).replace(quoted, u"`\\1`"_s);
    if (!message.isEmpty())
        message[0] = message[0].toUpper();
    return Text::verbatim(message);
}

Finding complaintOf(const QString &message, bool isError)
{
    static const QRegularExpression missingHeader(uR"(^'?([^']+?)(?:: No such file|' file not found))"_s);
    const QString header = missingHeader.match(message).captured(1);
    if (header.startsWith("CL/"_L1))
        return missingTool(header, {header.endsWith(".hpp"_L1) ? Package::CppHeaders : Package::CHeaders});
    if (!header.isEmpty()) {
        return {FindingKind::CompileError,
                "missing-header"_L1,
                Text::tr("The compiler cannot find the header `%1`.").args(header),
                {},
                Text::tr("Put it beside the program, or install the development package of its library.")};
    }
    const Finding finding = {FindingKind::CompileError, isError ? "host-compile-error"_L1 : "host-compile-warning"_L1,
                             asSentence(message)};
    return isError ? finding : finding.asWarning();
}

std::optional<Finding> linkerComplaintOf(const QString &line, const ProgramFiles &files)
{
    static const QRegularExpression position(uR"((?:^|: )(?<file>[^:]+):(?<line>\d+):(?:\(\S+\):)? )"_s);
    if (line.contains("cannot find -lOpenCL"_L1) || line.contains("library not found: OpenCL"_L1))
        return missingTool(u"libOpenCL.so"_s, {Package::LoaderForLinking});
    const QString name = undefinedReference().match(line).captured(1);
    if (name.isEmpty())
        return std::nullopt;
    const Place place = placeInSource(position.match(line), files);
    return Finding{FindingKind::CompileError,
                   "undefined-reference"_L1,
                   Text::tr("`%1` is defined nowhere.").args(name),
                   {},
                   Text::tr("Check its spelling. Sources beside the program are built with it, unless they have a "
                            "`main` of their own.")}
        .at(place.file.isEmpty() ? Place{files.mainFile()} : place);
}

} // namespace

Findings findingsInCompilerOutput(const QString &output, bool hasFailed, const ProgramFiles &files)
{
    constexpr std::size_t mostFindings = 50;
    static const QRegularExpression located(
        uR"(^(?:In file included from | +from )?(?<file>[^:]+):(?<line>\d+)(?::(?<column>\d+))?[:,] *)"
        uR"((?:(?<level>(?:fatal )?error|warning|note): (?<message>.*))?)"_s);
    // Clang, which ends with this line, counts columns in bytes. GCC counts characters.
    static const QRegularExpression tally(uR"(^\d+ (warning|error).* generated\.$)"_s,
                                          QRegularExpression::MultilineOption);
    const bool countsBytes = output.contains(tally);
    Findings findings;
    const auto add = [&findings](const Finding &finding) {
        const auto isSame = [&finding](const Finding &other) {
            return other.place == finding.place && other.title.toString() == finding.title.toString();
        };
        if (findings.size() < mostFindings && std::ranges::none_of(findings, isSame))
            findings.push_back(finding);
    };
    // For a complaint about a library's header: GCC names the user's line before it, and Clang in a note after it.
    Place cause;
    for (const QString &line : output.split(u'\n')) {
        const QRegularExpressionMatch match = located.match(line);
        const QString level = match.captured(u"level");
        const Place place = match.hasMatch() ? placeInSource(match, files, countsBytes) : Place();
        const bool isUsers = !place.file.isEmpty();
        if (level.endsWith("error"_L1) || (level == "warning"_L1 && isUsers)) {
            const Place fallback = cause.file.isEmpty() ? Place{files.mainFile()} : cause;
            add(complaintOf(match.captured(u"message"), level != "warning"_L1)
                    .at(isUsers ? place : fallback)
                    .quoting(line));
        } else if (const std::optional<Finding> complaint = linkerComplaintOf(line, files)) {
            add(complaint->quoting(line));
        } else if (isUsers && level.isEmpty()) {
            cause = place;
        } else if (isUsers && !findings.empty() && match.captured(u"message").contains(" requested here"_L1)) {
            findings.back().place = place;
        }
    }
    if (hasFailed && !hasError(findings)) {
        const Finding failed = {FindingKind::CompileError, "host-build-failed"_L1,
                                Text::tr("The program could not be built.")};
        findings.push_back(failed.at({files.mainFile()}).quoting(output.trimmed().right(2000)));
    }
    putErrorsFirst(findings);
    return findings;
}

QStringList undefinedNamesIn(const QString &output)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : undefinedReference().globalMatch(output))
        names.append(match.captured(1));
    names.removeDuplicates();
    return names;
}

} // namespace clatelier
