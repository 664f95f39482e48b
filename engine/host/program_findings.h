// What is wrong with one run of a host program. Each kind of fault has a file of its own in checks/.
#pragma once

#include "host/kernel_parameters.h"
#include "host/program_record.h"

namespace clatelier {

/// A statement in one of the user's files.
struct StatementRef
{
    const ProgramText *text = nullptr;
    int index = noIndex;

    explicit operator bool() const { return index != noIndex; }
    const Statement *operator->() const { return &(*text)[index]; }
};

struct RunFacts
{
    const HostOrder &order;
    const ProgramFiles &files;
    const ProgramRecord &record;
    /// Without its observation, which is in `record`.
    const HostOutcome &outcome;
    /// The end of what the program wrote to standard error.
    QString errorEnd;
    /// The built program, or the Python.
    QString program;
    /// By program object; filled when asked for.
    mutable std::map<int, std::map<QString, std::vector<WrittenParameter>>> kernels;

    [[nodiscard]] bool isPython() const { return files.language() == ProgramLanguage::Python; }
    [[nodiscard]] bool hasEndedWell() const { return outcome.ending == HostEnding::Exited && outcome.exitStatus == 0; }
    [[nodiscard]] StatementRef statementAt(const Place &place) const;
    /// The line of `call`, or else the program's file.
    [[nodiscard]] Place placeOf(int call) const;
    /// The kernels of a program, and the parameters of a kernel; empty where they are unknown.
    [[nodiscard]] const std::map<QString, std::vector<WrittenParameter>> &kernelsOf(int program) const;
    [[nodiscard]] std::vector<WrittenParameter> parametersOf(int kernel) const;
    /// Whether a command may change `buffer`, as far as its flags and the kernel's parameters tell.
    [[nodiscard]] bool mayWrite(const ObservedCommand &command, int buffer) const;
    /// The argument of `call` that the C function has as `letter` (see layer/functions.h), as the user wrote it to
    /// that function, to CLHPP or to pyopencl. Empty if the statement does not show it.
    [[nodiscard]] ProgramTokens writtenArgument(int call, char letter) const;
};

/// Root cause first.
Findings findingsOfRun(const RunFacts &facts);

/// Adds `finding`, unless one of its id is on its line already: a loop makes one mistake many times.
void addOnce(Findings &findings, Finding finding);

// Each adds to `findings`, and may look at what the ones before it have found.
void checkSizes(const RunFacts &facts, Findings &findings);
void checkCalls(const RunFacts &facts, Findings &findings);
void checkWaits(const RunFacts &facts, Findings &findings);
void checkEnding(const RunFacts &facts, Findings &findings);
void checkRoundTrips(const RunFacts &facts, Findings &findings);
void checkLeaks(const RunFacts &facts, Findings &findings);

} // namespace clatelier
