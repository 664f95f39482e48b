// The declarations that stand in for the headers of CUDA, C and C++, so that a source parses without any of them.
#pragma once

#include <string>

namespace clatelier {

/// The value of __CUDA_ARCH__ under which a source is read.
inline constexpr const char *cudaArchitecture = "900";

/// `withVectorMath` adds what the toolkit's samples have in helper_math.h.
std::string stubHeader(bool withVectorMath);

} // namespace clatelier
