#include "findings/finding.h"

#include <algorithm>
#include <array>

namespace clatelier {

Finding Finding::at(Place where) const
{
    Finding copy = *this;
    copy.place = std::move(where);
    return copy;
}

Finding Finding::quoting(QString words) const
{
    Finding copy = *this;
    copy.ownWords = std::move(words);
    return copy;
}

Finding Finding::asWarning() const
{
    Finding copy = *this;
    copy.severity = Severity::Warning;
    if (kind == FindingKind::CompileError)
        copy.kind = FindingKind::CompileWarning;
    return copy;
}

QLatin1StringView nameOf(FindingKind kind)
{
    static constexpr std::array names = {"compile-error"_L1,
                                         "compile-warning"_L1,
                                         "recursion"_L1,
                                         "invalid-launch"_L1,
                                         "device-limit"_L1,
                                         "data-race"_L1,
                                         "barrier-divergence"_L1,
                                         "out-of-bounds"_L1,
                                         "uninitialized-read"_L1,
                                         "division-by-zero"_L1,
                                         "step-limit"_L1,
                                         "timeout"_L1,
                                         "crash"_L1,
                                         "wrong-result"_L1,
                                         "over-budget"_L1,
                                         "not-checked"_L1,
                                         "bad-input"_L1,
                                         "failed-call"_L1,
                                         "leak"_L1,
                                         "wrong-size"_L1,
                                         "missing-wait"_L1,
                                         "round-trip"_L1,
                                         "program-error"_L1};
    return names.at(static_cast<std::size_t>(kind));
}

QLatin1StringView nameOf(Severity severity)
{
    return severity == Severity::Error ? "error"_L1 : "warning"_L1;
}

bool hasError(const Findings &findings)
{
    return std::ranges::any_of(findings, &Finding::isError);
}

void putErrorsFirst(Findings &findings)
{
    std::ranges::stable_partition(findings, &Finding::isError);
}

QString applyEdits(QString text, std::vector<TextEdit> edits)
{
    const auto advance = [&text](qsizetype at, int characters) {
        for (; characters > 0 && at < text.size(); --characters)
            at += text[at].isHighSurrogate() ? 2 : 1;
        return at;
    };
    std::ranges::stable_sort(edits, std::greater(),
                             [](const TextEdit &edit) { return std::pair(edit.place.line, edit.place.column); });
    for (const TextEdit &edit : edits) {
        qsizetype lineStart = 0;
        for (int line = 1; line < edit.place.line; ++line)
            lineStart = text.indexOf(u'\n', lineStart) + 1;
        const qsizetype begin = advance(lineStart, edit.place.column - 1);
        text.replace(begin, advance(begin, edit.length) - begin, edit.text);
    }
    return text;
}

Finding badInput(const char *id, Text title, Text hint)
{
    return {FindingKind::BadInput, QLatin1StringView(id), std::move(title), {}, std::move(hint)};
}

} // namespace clatelier
