// The one type for "something is wrong", whoever found it.
#pragma once

#include "findings/text.h"

#include <exception>
#include <optional>
#include <vector>

namespace clatelier {

enum class FindingKind : std::uint8_t {
    CompileError,
    CompileWarning,
    Recursion,
    InvalidLaunch,
    DeviceLimit,
    DataRace,
    BarrierDivergence,
    OutOfBounds,
    UninitializedRead,
    DivisionByZero,
    StepLimit,
    Timeout,
    Crash,
    WrongResult,
    OverBudget,
    NotChecked,
    BadInput,
    // Of host programs.
    FailedCall,
    Leak,
    WrongSize,
    MissingWait,
    RoundTrip,
    ProgramError,
};

enum class Severity : std::uint8_t { Error, Warning };

/// Lines and columns count from 1, columns in characters; 0 is unknown.
struct Place
{
    QString file;
    int line = 0;
    int column = 0;

    bool operator==(const Place &) const = default;
};

/// Replaces `length` characters at `place`.
struct TextEdit
{
    Place place;
    int length = 0;
    QString text;
};

struct Fix
{
    Text label;
    std::vector<TextEdit> edits;
};

struct Finding
{
    FindingKind kind = FindingKind::BadInput;
    /// Which mistake of its kind this is, such as "cuda-thread-index". Never translated.
    QLatin1StringView id;
    /// What is wrong, in a line.
    Text title;
    /// Why it is wrong.
    Text explanation;
    /// The way out.
    Text hint;
    Severity severity = Severity::Error;
    Place place;
    /// How many characters to underline.
    int length = 0;
    std::vector<int> relatedLines;
    /// What the compiler, the driver or the system said, word for word.
    QString ownWords;
    std::optional<Fix> fix;
    /// Of a fault found in a trace: the event at which it happens.
    std::optional<std::uint32_t> moment;

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }
    [[nodiscard]] Finding at(Place where) const;
    [[nodiscard]] Finding quoting(QString words) const;
    [[nodiscard]] Finding asWarning() const;
};

using Findings = std::vector<Finding>;

QLatin1StringView nameOf(FindingKind kind);
QLatin1StringView nameOf(Severity severity);
bool hasError(const Findings &findings);
/// Errors before warnings, each in the order found.
void putErrorsFirst(Findings &findings);

/// `text` after the edits, which must all be for it and must not overlap.
QString applyEdits(QString text, std::vector<TextEdit> edits);

/// Carries a finding out of work that cannot go on.
class Failure : public std::exception
{
public:
    explicit Failure(Finding finding) : m_finding(std::move(finding)) {}
    [[nodiscard]] const Finding &finding() const { return m_finding; }
    [[nodiscard]] const char *what() const noexcept override { return m_finding.id.data(); }

private:
    Finding m_finding;
};

/// Thrown out of work whose stop token was triggered.
class Stopped : public std::exception
{
};

Finding badInput(const char *id, Text title, Text hint = {});

/// Runs `work`, and gives `place` to a Failure that has none yet.
template <typename Work>
auto blaming(const Place &place, Work work)
{
    try {
        return work();
    } catch (const Failure &failure) {
        if (failure.finding().place != Place())
            throw;
        throw Failure(failure.finding().at(place));
    }
}

} // namespace clatelier
