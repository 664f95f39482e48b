#include "source/build_log.h"

#include "source/code_text.h"
#include "source/explain.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr std::size_t mostComplaints = 200;

const std::vector<QRegularExpression> &logFormats()
{
    static const QString level = u"(?<level>(?:fatal |catastrophic )?error|warning|note)"_s;
    static const QString position = uR"((?<file>.*?):(?<line>\d+):(?<column>\d+))"_s;
    static const std::vector formats = {
        // PoCL
        QRegularExpression(u'^' + level + ": "_L1 + position + "(?: <Spelling=.*?>)?: (?<message>.*)"_L1),
        // clang's own: Oclgrind, Mesa, NVIDIA, ROCm, Intel, Apple and Qualcomm
        QRegularExpression(u'^' + position + ": "_L1 + level + ": (?<message>.*)"_L1),
        // Older AMD
        QRegularExpression(uR"re(^"(?<file>.*)", line (?<line>\d+): )re"_s + level + "[^:]*: *(?<message>.*)"_L1),
        // NVIDIA's assembler, whose line numbers are not those of the source
        QRegularExpression(uR"(^ptxas (?:.*; )?(?<level>error|fatal|warning)\s*: (?<message>.*))"_s),
        QRegularExpression(uR"((?<message>Cannot find symbol .*))"_s),
        QRegularExpression(uR"(^(?:\S+: )?(?<level>(?:fatal )?error|warning): (?<message>.*))"_s,
                           QRegularExpression::CaseInsensitiveOption)};
    return formats;
}

bool isNoise(const QString &message)
{
    static const QRegularExpression noise(
        u"is a kernel, so overriding noinline|Ptx assembly aborted|Compiler frontend failed|^Failed to compile|"
        "^Compilation failed|front end compiler failed|^Device .* failed to build"_s);
    return message.contains(noise);
}

/// One line for each message, which the older AMD compiler wraps with an indent of ten.
QStringList unwrappedLines(const QString &log)
{
    static const QRegularExpression continuation(uR"(^ {10}\S)"_s);
    QStringList lines;
    for (const QString &line : QString(log).remove(u'\r').remove(QChar::Null).split(u'\n')) {
        if (!lines.isEmpty() && lines.last().startsWith(u'"') && line.contains(continuation))
            lines.last() += u' ' + line.trimmed();
        else
            lines.append(line);
    }
    return lines;
}

ByteRange rangeIn(const QRegularExpressionMatch &match, const FlatSource &source, const QString &code)
{
    // The source is one file, so a header can only be the compiler's own.
    const std::int64_t line = source.offsetOfLine(match.captured(u"line").toInt());
    if (line < 0 || match.captured(u"file").endsWith(".h"_L1) || match.captured(u"file") == "<built-in>"_L1)
        return {};
    const std::int64_t lineEnd = std::max<std::int64_t>(line, code.indexOf(u'\n', line));
    if (const int column = match.captured(u"column").toInt(); column > 0) {
        const std::int64_t offset = std::min(line + column - 1, lineEnd);
        return {offset, offset};
    }
    static const QRegularExpression quoted(uR"re("(\w+)")re"_s);
    const QString name = quoted.match(match.captured(u"message")).captured(1);
    const qsizetype found =
        code.mid(line, lineEnd - line).indexOf(QRegularExpression(name.isEmpty() ? u"\\S"_s : u"\\b%1\\b"_s.arg(name)));
    return {line + std::max<qsizetype>(found, 0), -1};
}

/// A linker names a function but no line, so this takes its last mention: a call, rather than its declaration.
ByteRange rangeOfNamed(const QString &message, const QString &code)
{
    static const QRegularExpression named(uR"((?:Cannot find symbol|[Ff]unction|undefined.* symbol:) '?(\w+))"_s);
    const QString name = named.match(message).captured(1);
    const qsizetype found = name.isEmpty() ? -1 : code.lastIndexOf(QRegularExpression(uR"(\b%1\s*\()"_s.arg(name)));
    return {found, found};
}

std::vector<Complaint> complaintsIn(const QString &log, const FlatSource &source)
{
    const QString code = codeOnly(source.text());
    std::vector<Complaint> complaints;
    for (const QString &line : unwrappedLines(log)) {
        QRegularExpressionMatch match;
        for (auto format = logFormats().begin(); format != logFormats().end() && !match.hasMatch(); ++format)
            match = format->match(line);
        static const QRegularExpression flag(uR"(\s*\[-W[^\]]*\]$)"_s);
        const QString message = match.captured(u"message").trimmed().remove(flag);
        if (message.isEmpty() || isNoise(message))
            continue;
        const QString level = match.captured(u"level").toLower();
        const ByteRange range =
            match.captured(u"line").isEmpty() ? rangeOfNamed(message, code) : rangeIn(match, source, code);
        if (level == "note"_L1) {
            if (!complaints.empty())
                complaints.back().diagnostic.noteOffsets.push_back(range.begin);
        } else if (level != "warning"_L1 || complaints.size() < mostComplaints) {
            complaints.push_back({{level != "warning"_L1, range, message.toStdString()}, {}, {}, line.trimmed()});
        }
        if (complaints.size() >= 2 * mostComplaints)
            break;
    }
    return complaints;
}

} // namespace

Findings findingsInBuildLog(const QString &log, const FlatSource &source, bool buildFailed)
{
    if (!buildFailed && log.trimmed().isEmpty())
        return {};
    std::vector<Complaint> complaints = complaintsIn(log, source);
    for (Complaint &complaint : complaints)
        complaint.diagnostic.isError = complaint.diagnostic.isError && buildFailed;
    Findings findings = explain(complaints, source);
    if (buildFailed && !hasError(findings)) {
        const Finding failed{
            FindingKind::CompileError, "build-failed"_L1, Text::tr("The device's compiler could not build the source."),
            log.trimmed().isEmpty() ? Text::tr("It gave no reason.") : Text::tr("Its log names no line."),
            Text::tr("Try another device, whose compiler may say more.")};
        findings.insert(findings.begin(), failed.at({source.path()}).quoting(log.trimmed()));
    }
    return findings;
}

} // namespace clatelier
