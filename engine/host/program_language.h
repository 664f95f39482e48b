// The names of the languages that host programs are written in.
#pragma once

#include "host/host_order.h"

#include <array>

namespace clatelier {

inline constexpr std::array programLanguages = {ProgramLanguage::C, ProgramLanguage::Cpp, ProgramLanguage::Python};

/// As in files and on the command line: "c", "cpp" or "python".
inline QLatin1StringView nameOf(ProgramLanguage language)
{
    return std::array{"c"_L1, "cpp"_L1, "python"_L1}.at(static_cast<std::size_t>(language));
}

/// For people: "C", "C++" or "Python".
inline QString titleOf(ProgramLanguage language)
{
    return std::array{"C"_L1, "C++"_L1, "Python"_L1}.at(static_cast<std::size_t>(language));
}

/// ".c", ".cpp" or ".py".
inline QLatin1StringView endingOf(ProgramLanguage language)
{
    return std::array{".c"_L1, ".cpp"_L1, ".py"_L1}.at(static_cast<std::size_t>(language));
}

inline std::optional<ProgramLanguage> programLanguageNamed(QStringView name)
{
    for (const ProgramLanguage language : programLanguages) {
        if (name == nameOf(language))
            return language;
    }
    return std::nullopt;
}

} // namespace clatelier
