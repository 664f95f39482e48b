// Runs a compiler or a user's program to its end, with a deadline, and leaves none of its processes behind.
#pragma once

#include "system/helper_process.h"
#include "system/sandbox.h"

#include <cstdint>
#include <functional>
#include <string_view>

namespace clatelier {

struct ProgramCommand
{
    /// The path of the program, and its arguments.
    std::vector<std::string> words;
    /// All of it, as NAME=value.
    std::vector<std::string> environment;
    std::string workingFolder;
    /// If it is to run in a sandbox.
    std::optional<SandboxGrant> sandbox;
    /// What it reads from standard input; without any, it reads ours.
    std::optional<std::string> input = std::string();
    /// Sent at the deadline, a moment before the kill; 0 for none.
    int lastSignal = 0;
};

struct ProgramEnd
{
    enum class Kind : std::uint8_t { Exited, Signalled, TimedOut, Stopped };

    Kind kind = Kind::Exited;
    /// The exit status, or the signal.
    int number = 0;

    [[nodiscard]] bool isSuccess() const { return kind == Kind::Exited && number == 0; }
};

using ProgramOutputSink = std::function<void(std::string_view bytes, bool isErrorOutput)>;

/// Blocks. Throws std::system_error if the program cannot be started.
ProgramEnd runProgram(const ProgramCommand &command, const Patience &patience, const ProgramOutputSink &sink);

} // namespace clatelier
