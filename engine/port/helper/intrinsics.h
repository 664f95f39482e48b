// CUDA's built-in functions, and what stands for each in OpenCL C.
#pragma once

#include <map>
#include <string>

namespace clatelier {

struct Intrinsic
{
    /// The result and the parameters, a letter each: v void, i int, u unsigned, l and m the 64-bit ones, f float,
    /// d double; a capital is a pointer. Empty for a function that is overloaded, and declared by the stub itself.
    std::string signature;
    std::string openCl;
    std::string rule;
    /// The text that defines `openCl`, where it is no built-in.
    std::string definition;
    /// OpenCL's result has another type.
    bool needsCast = false;
};

const std::map<std::string, Intrinsic, std::less<>> &intrinsics();

/// The function that does `operation`, such as "atomicAdd", on a `type` in `space`. Its name is empty if none does.
Intrinsic atomicFor(const std::string &operation, const std::string &type, const std::string &space);

/// The id of the flag for a name that OpenCL C has nothing for; else empty.
std::string_view obstacleOf(std::string_view name);

} // namespace clatelier
