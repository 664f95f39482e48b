// Turns addresses in a built host program into the user's lines.
#pragma once

#include "host/program_files.h"
#include "system/descriptor.h"

struct Dwarf;

namespace clatelier {

class DebugLines
{
public:
    /// A `program` without debug information gives no places.
    DebugLines(const QString &program, const ProgramFiles &files);
    DebugLines(const DebugLines &) = delete;
    DebugLines &operator=(const DebugLines &) = delete;
    ~DebugLines();

    /// Innermost first: more than one where calls were inlined. A line that is not the user's gives an empty Place.
    [[nodiscard]] const std::vector<Place> &placesAt(std::uint64_t address);

private:
    const ProgramFiles &m_files;
    Descriptor m_file;
    Dwarf *m_dwarf;
    std::map<std::uint64_t, std::vector<Place>> m_known;
};

} // namespace clatelier
