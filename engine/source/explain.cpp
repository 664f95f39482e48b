#include "source/explain.h"

#include "source/code_text.h"
#include "source/mistakes/mistake.h"

#include <set>

namespace clatelier {

namespace {

struct Recogniser
{
    const Mistake *mistake;
    QRegularExpression message;
    QRegularExpression code;
};

const std::vector<Recogniser> &recognisers()
{
    static const auto all = [] {
        std::vector<Recogniser> compiled;
        for (const Mistake &mistake : mistakeCatalogue()) {
            compiled.push_back({&mistake, QRegularExpression(QString::fromUtf8(mistake.message)),
                                QRegularExpression(QString::fromUtf8(mistake.code))});
        }
        return compiled;
    }();
    return all;
}

/// A finding, with what is needed to tell whether it follows from another.
struct Suspect
{
    Finding finding;
    ByteRange range;
    Fallout fallout = Fallout::Usual;
    QStringList arguments;
};

// "'__private float4' (vector of 4 'float' values)" is "'float4'" to whoever wrote it.
QString plainMessage(const std::string &message)
{
    static const QRegularExpression clutter(
        uR"(__private | ?__private(?=')|__attribute__\(\(address_space\(\d+\)\)\) ?|\b_cl_| \((aka|vector of) [^)]*\))"_s);
    return QString::fromStdString(message).remove(clutter);
}

Text filled(Text text, const QStringList &arguments)
{
    for (const QString &argument : arguments)
        text = text.args(argument);
    return text;
}

bool matchesCode(const Recogniser &recogniser, Scene &scene)
{
    const QRegularExpression &pattern = recogniser.code;
    const std::int64_t caret = scene.complaint().range.begin;
    const ByteRange line = scene.lineAt(caret);
    const QList<QRegularExpressionMatch> matches = scene.find(pattern, line);
    const auto match = std::ranges::find_if(matches, [&](const QRegularExpressionMatch &candidate) {
        return candidate.capturedStart() <= caret && caret < candidate.capturedEnd();
    });
    const bool mayBeAnywhere = recogniser.mistake->mayBeAnywhereInLine;
    if (match == matches.end() && (matches.isEmpty() || !mayBeAnywhere))
        return false;
    const QRegularExpressionMatch &found = match != matches.end() ? *match : matches.first();
    scene.range = bytesOf(found);
    for (int group = 1; group <= pattern.captureCount(); ++group)
        scene.arguments.append(scene.text(bytesOf(found, group)));
    return true;
}

bool fits(const Recogniser &recogniser, const Complaint &complaint, const QString &message, Scene &scene)
{
    const Mistake &mistake = *recogniser.mistake;
    if (!complaint.lintId.empty()) {
        // An `examine` relies on the groups of its patterns, or else on having some argument.
        if (complaint.lintId != mistake.id || (mistake.examine != nullptr && mistake.message != nullptr))
            return false;
        scene.arguments = complaint.arguments;
        if (mistake.examine != nullptr && scene.arguments.isEmpty())
            scene.arguments.append(QString());
    } else {
        const QRegularExpressionMatch match =
            mistake.message != nullptr ? recogniser.message.match(message) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        for (int group = 1; group <= recogniser.message.captureCount(); ++group)
            scene.arguments.append(match.captured(group));
        if (mistake.code != nullptr && !matchesCode(recogniser, scene))
            return false;
    }
    if (mistake.examine != nullptr && !mistake.examine(scene))
        return false;
    if (mistake.replacement != nullptr) {
        const Text pattern = Text::verbatim(QString::fromUtf8(mistake.replacement));
        scene.replace(scene.range, filled(pattern, scene.arguments).toString());
    }
    return true;
}

Text labelFor(const Scene &scene)
{
    const ByteEdit &edit = scene.edits.front();
    const QString added = QString::fromStdString(edit.text).trimmed();
    if (std::ranges::count(scene.edits, edit.text, &ByteEdit::text) != std::ssize(scene.edits))
        return Text::tr("Apply the suggested change");
    if (edit.range.begin == edit.range.end)
        return Text::tr("Insert `%1`").args(added);
    return added.isEmpty() ? Text::tr("Remove `%1`").args(scene.text(edit.range).trimmed())
                           : Text::tr("Change to `%1`").args(added);
}

/// Nothing unless every edit lies in one stretch of `file`.
std::optional<Fix> fixOf(const Scene &scene, const Text &label, const FlatSource &source, const QString &file)
{
    if (scene.edits.empty())
        return std::nullopt;
    Fix fix{label.isEmpty() ? labelFor(scene) : filled(label, scene.arguments)};
    for (const ByteEdit &edit : scene.edits) {
        const Place begin = source.placeOf(edit.range.begin);
        const Place end = source.placeOf(edit.range.end);
        const QString old = scene.text(edit.range);
        if (begin.line == 0 || begin.file != file || end.file != file || end.line - begin.line != old.count(u'\n'))
            return std::nullopt;
        fix.edits.push_back({begin, characterCount(old.toStdString()), QString::fromStdString(edit.text)});
    }
    return fix;
}

Suspect suspectOf(const Mistake &mistake, const Complaint &complaint, Scene scene, const FlatSource &source)
{
    const CompilerDiagnostic &diagnostic = complaint.diagnostic;
    Finding finding{mistake.kind, QLatin1StringView(mistake.id), filled(mistake.title, scene.arguments),
                    filled(mistake.explanation, scene.arguments), filled(mistake.hint, scene.arguments)};
    if (!diagnostic.isError && mistake.kind != FindingKind::Recursion)
        finding = finding.asWarning();
    finding.ownWords = complaint.ownWords.isEmpty() ? QString::fromStdString(diagnostic.message) : complaint.ownWords;
    finding.place = source.placeOf(scene.range.begin);
    if (finding.place.line == 0) {
        finding.place = {source.path()};
        return {finding, {}, mistake.fallout, scene.arguments};
    }
    finding.length = std::max(1, characterCount(scene.text(scene.range).section(u'\n', 0, 0).toStdString()));
    for (const std::int64_t note : diagnostic.noteOffsets) {
        const Place related = source.placeOf(note);
        if (related.file == finding.place.file && related.line != finding.place.line &&
            std::ranges::count(finding.relatedLines, related.line) == 0)
            finding.relatedLines.push_back(related.line);
    }
    if (mistake.examine == nullptr && mistake.replacement == nullptr)
        scene.edits = diagnostic.fixIts;
    finding.fix = fixOf(scene, mistake.fixLabel, source, finding.place.file);
    return {finding, scene.range, mistake.fallout, scene.arguments};
}

/// The helper has read the user's code, so the places that it names need not exist.
Complaint keptWithin(Complaint complaint, std::int64_t size)
{
    const auto isOutside = [size](const ByteRange &range) {
        return range.begin < 0 || range.begin > size || range.end > size;
    };
    CompilerDiagnostic &diagnostic = complaint.diagnostic;
    if (isOutside(diagnostic.range))
        diagnostic.range = {};
    if (std::ranges::any_of(diagnostic.fixIts, isOutside, &ByteEdit::range))
        diagnostic.fixIts.clear();
    std::ranges::replace_if(diagnostic.noteOffsets, [&](std::int64_t note) { return isOutside({note, note}); }, -1);
    return complaint;
}

Suspect recognise(const Complaint &complaint, const FlatSource &source, const QString &code)
{
    const CompilerDiagnostic &diagnostic = complaint.diagnostic;
    const Scene untouched(source.text(), code, diagnostic);
    if (const Finding *failed = source.failedIncludeAt(diagnostic.range.begin))
        return {*failed, untouched.range, failed->fix ? Fallout::Certain : Fallout::Derails};
    const QString message = plainMessage(diagnostic.message);
    for (const Recogniser &recogniser : recognisers()) {
        if (Scene scene = untouched; fits(recogniser, complaint, message, scene))
            return suspectOf(*recogniser.mistake, complaint, scene, source);
    }
    Scene scene = untouched;
    scene.arguments = QStringList{message};
    const Mistake unlisted{.id = diagnostic.isError ? "compiler-error" : "compiler-warning",
                           .title = diagnostic.isError ? Text::tr("The compiler says: %1")
                                                       : Text::tr("The compiler warns: %1")};
    return suspectOf(unlisted, complaint, scene, source);
}

bool isOnLineOf(const Suspect &first, const Suspect &second)
{
    return first.finding.place.line == second.finding.place.line &&
           first.finding.place.file == second.finding.place.file;
}

/// The same name or character, wrong in the same way once more.
bool repeats(const Suspect &later, const Suspect &earlier)
{
    static const std::array aboutNames = {"undeclared-name"_L1,       "undeclared-macro"_L1, "misspelt-name"_L1,
                                          "misspelt-builtin"_L1,      "unknown-function"_L1, "unknown-type"_L1,
                                          "used-before-definition"_L1};
    return later.finding.id == earlier.finding.id && later.arguments == earlier.arguments &&
           later.finding.place.file == earlier.finding.place.file &&
           (later.range.begin == earlier.range.begin || later.fallout == Fallout::Certain ||
            std::ranges::count(aboutNames, later.finding.id) != 0);
}

void absorb(Finding &kept, const Finding &repeat)
{
    if (repeat.isError() && !kept.isError()) {
        kept.severity = Severity::Error;
        kept.kind = repeat.kind;
    }
    if (repeat.place.line != kept.place.line && std::ranges::count(kept.relatedLines, repeat.place.line) == 0)
        kept.relatedLines.push_back(repeat.place.line);
    if (!kept.fix || !repeat.fix)
        return;
    for (const TextEdit &edit : repeat.fix->edits) {
        if (std::ranges::count(kept.fix->edits, edit.place, &TextEdit::place) == 0)
            kept.fix->edits.push_back(edit);
    }
}

bool followsFrom(const Suspect &suspect, const Suspect &cause, const QString &code)
{
    if (suspect.fallout == Fallout::Certain)
        return false;
    if (cause.range.begin < 0 || suspect.range.begin < 0)
        return cause.finding.isError() && cause.range.begin >= 0 && suspect.finding.id == "compiler-error"_L1;
    if (isOnLineOf(suspect, cause))
        return cause.finding.isError() || (!suspect.finding.isError() && cause.fallout != Fallout::Certain);
    if (!cause.finding.isError() || suspect.range.begin < cause.range.begin)
        return false;
    if (cause.fallout == Fallout::Derails)
        return true;
    // An older compiler guesses a declaration at the call, and then finds the real one at odds with it.
    if (cause.finding.id == "used-before-definition"_L1 && suspect.arguments == cause.arguments)
        return true;
    // A declaration that failed leaves its name unknown or unset.
    static const QRegularExpression aboutName(uR"((?:undeclared identifier|unknown type name|^variable) '(\w+)')"_s);
    const QString name = aboutName.match(suspect.finding.ownWords).captured(1);
    const qsizetype lineStart = code.lastIndexOf(u'\n', cause.range.begin) + 1;
    const QString line = code.mid(lineStart, code.indexOf(u'\n', cause.range.begin) - lineStart);
    return !name.isEmpty() && line.contains(name) &&
           line.contains(QRegularExpression(uR"([\w>*&,}]\s*\b%1\s*[=;,\[(){])"_s.arg(name)));
}

} // namespace

std::vector<Complaint> complaintsOf(const SourceAnalysis &analysis)
{
    std::vector<Complaint> complaints;
    complaints.reserve(analysis.diagnostics.size() + analysis.lints.size());
    for (const CompilerDiagnostic &diagnostic : analysis.diagnostics)
        complaints.push_back({diagnostic});
    for (const Lint &lint : analysis.lints) {
        Complaint complaint{{.range = lint.range}, lint.id};
        for (const std::string &argument : lint.arguments)
            complaint.arguments.append(QString::fromStdString(argument));
        complaints.push_back(std::move(complaint));
    }
    return complaints;
}

Findings explain(const std::vector<Complaint> &complaints, const FlatSource &source)
{
    if (complaints.empty())
        return {};
    const QString code = codeOnly(source.text());
    std::vector<Suspect> suspects;
    suspects.reserve(complaints.size());
    for (const Complaint &complaint : complaints)
        suspects.push_back(recognise(keptWithin(complaint, code.size()), source, code));

    // Whatever may be a cause is looked at before what may follow from it. A lint knows more than a warning does.
    std::ranges::stable_sort(suspects, {}, [](const Suspect &suspect) {
        const Finding &finding = suspect.finding;
        return std::tuple(suspect.fallout != Fallout::Certain, !finding.isError(), suspect.range.begin < 0,
                          !finding.isError() && !finding.ownWords.isEmpty());
    });
    std::vector<Suspect> faults;
    // A line whose error was put down to another has no more to say either.
    std::set<std::pair<QString, int>> spoiltLines;
    for (Suspect &suspect : suspects) {
        const auto first = std::ranges::find_if(faults, [&](const Suspect &fault) { return repeats(suspect, fault); });
        const std::pair line(suspect.finding.place.file, suspect.finding.place.line);
        const bool isSpoilt = suspect.fallout != Fallout::Certain && line.second != 0 && spoiltLines.contains(line);
        if (suspect.finding.isError())
            spoiltLines.insert(line);
        if (first != faults.end())
            absorb(first->finding, suspect.finding);
        else if (!isSpoilt &&
                 std::ranges::none_of(faults, [&](const Suspect &fault) { return followsFrom(suspect, fault, code); }))
            faults.push_back(std::move(suspect));
    }

    std::ranges::stable_sort(faults, {}, [](const Suspect &fault) {
        return std::tuple(!fault.finding.isError(), fault.range.begin < 0, fault.range.begin);
    });
    Findings findings;
    std::ranges::transform(faults, std::back_inserter(findings), &Suspect::finding);
    return findings;
}

} // namespace clatelier
