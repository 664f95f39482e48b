// Keeps a course's text within what the window can lay out.
#pragma once

#include "findings/finding.h"

namespace clatelier {

inline constexpr qsizetype largestCourseText = qsizetype{1} << 20;

/// Throws a Failure for quotes, lists or emphasis that are nested too deep.
void checkMarkdownNesting(const QString &markdown, const Place &place);

} // namespace clatelier
