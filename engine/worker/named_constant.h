// Tables from OpenCL's constants to their names.
#pragma once

#include <cstdint>
#include <span>
#include <string>

/// Expands to a constant's name and its value.
#define NAMED(constant) #constant, constant

namespace clatelier {

struct NamedConstant
{
    const char *name;
    std::uint64_t value;
};

/// The number itself for a vendor's own constant.
inline std::string nameOf(std::uint64_t value, std::span<const NamedConstant> constants)
{
    for (const NamedConstant &constant : constants) {
        if (constant.value == value)
            return constant.name;
    }
    return std::to_string(value);
}

} // namespace clatelier
