// Facts about this computer and this process.
#pragma once

#include <cstdint>
#include <string>

namespace clatelier {

std::uint64_t physicalMemoryBytes();
/// Less than that where a container, a batch job or `ulimit` allows less.
std::uint64_t usableMemoryBytes();

unsigned currentUserId();

/// Such as "SIGSEGV".
std::string nameOfSignal(int signal);
/// A status from waitpid() in words, such as "SIGSEGV" or "exit status 3".
std::string endingOf(int status);

bool isErrorOutputATerminal();

/// The path of the helper program `name`, which lies beside the running one.
std::string helperPath(const std::string &name);

} // namespace clatelier
