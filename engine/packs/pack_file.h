// How a pack is known by its name.
#pragma once

#include <QString>

namespace clatelier {

inline constexpr QLatin1StringView packEnding(".clpack");

inline bool isPackFile(const QString &path)
{
    return path.endsWith(packEnding, Qt::CaseInsensitive);
}

} // namespace clatelier
