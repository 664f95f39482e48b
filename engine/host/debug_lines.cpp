#include "host/debug_lines.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>

namespace clatelier {

namespace {

/// Clang writes no table of address ranges, so each unit is asked.
std::optional<Dwarf_Die> unitAt(Dwarf *dwarf, Dwarf_Addr address)
{
    Dwarf_Die unit = {};
    for (Dwarf_CU *next = nullptr; dwarf_get_units(dwarf, next, &next, nullptr, nullptr, &unit, nullptr) == 0;) {
        if (dwarf_haspc(&unit, address) == 1)
            return unit;
    }
    return std::nullopt;
}

int numberOf(Dwarf_Die &entry, unsigned name)
{
    Dwarf_Attribute attribute = {};
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr(&entry, name, &attribute), &value);
    return static_cast<int>(value);
}

/// The calls that were inlined at `address`, outermost first.
void collectInlined(Dwarf_Die &scope, Dwarf_Addr address, std::vector<Dwarf_Die> &calls, int depthLeft = 200)
{
    Dwarf_Die child = {};
    for (int end = dwarf_child(&scope, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) != DW_TAG_namespace && dwarf_haspc(&child, address) != 1)
            continue;
        if (dwarf_tag(&child) == DW_TAG_inlined_subroutine)
            calls.push_back(child);
        if (depthLeft > 0)
            collectInlined(child, address, calls, depthLeft - 1);
    }
}

} // namespace

DebugLines::DebugLines(const QString &program, const ProgramFiles &files)
    : m_files(files),
      m_file(::open(QFile::encodeName(program).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
      m_dwarf(m_file.isOpen() ? dwarf_begin(m_file.number(), DWARF_C_READ) : nullptr)
{
}

DebugLines::~DebugLines()
{
    dwarf_end(m_dwarf);
}

const std::vector<Place> &DebugLines::placesAt(std::uint64_t address)
{
    const auto [known, isNew] = m_known.try_emplace(address);
    std::vector<Place> &places = known->second;
    std::optional<Dwarf_Die> unit = isNew && m_dwarf != nullptr ? unitAt(m_dwarf, address) : std::nullopt;
    Dwarf_Line *row = unit ? dwarf_getsrc_die(&*unit, address) : nullptr;
    if (row == nullptr)
        return places;
    const auto add = [this, &places](const char *name, int line, int column) {
        const QString file = QFile::decodeName(name);
        places.push_back(m_files.isUsers(file) && line > 0 ? Place{m_files.userPath(file), line, column} : Place());
    };
    int line = 0;
    int column = 0;
    dwarf_lineno(row, &line);
    dwarf_linecol(row, &column);
    add(dwarf_linesrc(row, nullptr, nullptr), line, column);

    std::vector<Dwarf_Die> calls;
    collectInlined(*unit, address, calls);
    Dwarf_Files *names = nullptr;
    dwarf_getsrcfiles(&*unit, &names, nullptr);
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        add(dwarf_filesrc(names, static_cast<std::size_t>(numberOf(*call, DW_AT_call_file)), nullptr, nullptr),
            numberOf(*call, DW_AT_call_line), numberOf(*call, DW_AT_call_column));
    }
    return places;
}

} // namespace clatelier
