// Tells code from the comments and strings around it, without parsing.
#pragma once

#include <QString>

#include <string_view>

namespace clatelier {

/// One character for each byte of `utf8`, so that offsets carry over, with spaces in place of comments and of what
/// is inside quotes. Line ends stay.
QString codeOnly(std::string_view utf8);

bool isWordCharacter(QChar character);

/// Code points, which is how a Place counts.
int characterCount(std::string_view utf8);

} // namespace clatelier
