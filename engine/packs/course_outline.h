// Starts a course, and changes which lessons it has and in which order, leaving all else in its manifest as it is.
#pragma once

#include "course/course.h"

namespace clatelier {

/// For each chapter, its `lessons` as the manifest has them, such as "builtin:barriers".
using Outline = std::vector<QStringList>;

/// Made of `a` to `z`, digits and `-`; empty if `title` has nothing to make it of.
QString idOfTitle(const QString &title);

bool holdsCourse(const QString &folder);

/// These throw a Failure. The course has one chapter, and is named after its folder, which must hold nothing else.
void startCourse(const QString &folder, const QStringList &lessons);
/// Throws unless `folder` holds a course that can be read, or is missing or empty.
void checkRoomForCourse(const QString &folder);
/// Reads the manifest alone.
Outline readOutline(const QString &folder);
/// No chapter may be empty.
void writeOutline(const QString &folder, const Outline &outline);

} // namespace clatelier
