// Starts a program under bubblewrap: without network or home folder, and with a cap on its memory.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace clatelier {

/// What the program gets besides the system's programs and libraries, our own, and an empty /tmp.
struct SandboxGrant
{
    /// Files and folders, seen at their usual paths.
    std::vector<std::string> readable;
    std::vector<std::string> writable;
    /// Empty for /tmp.
    std::string workingFolder;
    bool hasGraphicsCards = false;
};

/// For all the processes of one sandbox together: CLATELIER_SANDBOX_MIB, or else 4 GiB, or half of this computer's
/// memory if that is less.
std::uint64_t sandboxMemoryBytes();

/// The command that runs `words` in a sandbox, and ends as they do. Killing it ends all that they have started.
std::vector<std::string> sandboxed(const SandboxGrant &grant, const std::vector<std::string> &words);

/// Tries one. Empty if it works, or else what the system said.
std::string whySandboxFails();

} // namespace clatelier
