// Reads the logs that the layer has left. A program can damage its own log, so nothing in one is trusted.
#pragma once

#include "host/debug_lines.h"
#include "layer/log_format.h"

#include <cstring>

namespace clatelier {

/// The user's lines in a stack, innermost first.
struct LoggedStack
{
    std::vector<Place> places;
    bool isIndirect = false;
};

struct LoggedCall
{
    /// Which log it is from: handles mean something within one process only.
    int process = 0;
    RecordId id = 0;
    CallRecord record;
    CallArguments arguments;
    /// Null if it is unknown.
    std::shared_ptr<const LoggedStack> stack;
    std::vector<std::pair<RecordKind, QByteArray>> notes;

    /// Null if there is none.
    [[nodiscard]] const QByteArray *find(RecordKind kind) const;
    [[nodiscard]] QByteArray note(RecordKind kind) const;
    /// What an argument points to, as 64-bit numbers.
    [[nodiscard]] std::vector<std::uint64_t> numbersAt(std::size_t argument) const;
};

/// Zero where `bytes` are too few.
template <typename Value>
Value valueIn(QByteArrayView bytes)
{
    Value value = {};
    if (std::cmp_greater_equal(bytes.size(), sizeof value))
        std::memcpy(static_cast<void *>(&value), bytes.data(), sizeof value);
    return value;
}

struct ProgramLogs
{
    /// Of all processes, in the order in which they began.
    std::vector<LoggedCall> calls;
    bool isCutOff = false;
    /// Where a fatal signal found the program. Empty if none did, or no line of the user's was on the stack.
    Place signalPlace;
    /// The thread that it found; 0 for none.
    std::uint64_t signalThread = 0;
};

/// `program` is the built one; empty for Python. `signal` is the one whose place is wanted.
ProgramLogs readLogs(const QString &folder, const QString &program, int signal, const ProgramFiles &files);

} // namespace clatelier
