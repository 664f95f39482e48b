// What all who start another process need.
#pragma once

#include "system/descriptor.h"

#include <string>
#include <vector>

namespace clatelier {

/// Neither end is inherited. Throws std::system_error.
struct Pipe
{
    Pipe();

    Descriptor reading;
    Descriptor writing;
};

/// As exec takes them, with a null at the end.
std::vector<char *> pointersTo(std::vector<std::string> &words);

/// One that has ended can still be waited for afterwards.
bool isChildRunning(pid_t child);

} // namespace clatelier
