// What the self-contained archive carries beside our programs, in the layout that packaging/make-archive gives it.
#pragma once

#include <cstdint>
#include <string>

namespace clatelier {

enum class Carried : std::uint8_t {
    Everything,
    Bubblewrap,
    ClangHeaders,
    Fonts,
    OpenClHeaders,
    /// The folder of libOpenCL.so.
    OpenClLoader,
    Pocl,
    PoclLinker,
    Simulator,
};

/// Empty in any other installation, which takes these from the system.
std::string carriedPath(Carried part);

/// The folder in which PoCL's clang looks for `ld` before anywhere else.
inline constexpr const char *linkerVariable = "COMPILER_PATH";

/// The value of that variable for a process that loads `driver`. Empty unless it is the PoCL that we carry.
std::string linkerFolderFor(const std::string &driver);

} // namespace clatelier
