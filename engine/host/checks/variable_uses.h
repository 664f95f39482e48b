// Finds where a host program's source touches the memory that a download fills.
#pragma once

#include "host/program_findings.h"

namespace clatelier {

struct HostVariable
{
    /// Empty if the source does not show one.
    QString name;
    /// It was given as `&name`.
    bool isScalar = false;
    /// It was given with an offset, as `name + first`.
    bool isPart = false;
};

/// Where a download or a map puts its data.
HostVariable destinationOf(const RunFacts &facts, const ObservedCommand &command);

enum class VariableUse : std::uint8_t {
    None,
    /// Its contents are read, written or freed.
    Contents,
    /// It gets another name or value, so that what follows tells nothing.
    Escapes,
};

VariableUse useIn(const Statement &statement, const HostVariable &variable, bool isPython);

} // namespace clatelier
