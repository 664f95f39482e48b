// Makes the names in a folder outlast a power cut, which syncing a file does not.
#pragma once

#include <string>
#include <system_error>

namespace clatelier {

std::error_code syncFolder(const std::string &path);

} // namespace clatelier
