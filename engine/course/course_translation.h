// Puts a course into another language, paragraph by paragraph. What has no fresh translation stays, and is marked.
#pragma once

#include "course/course.h"

namespace clatelier {

/// The codes of the folders in the course's `translations`.
QStringList languagesOf(const Course &course);
/// Those in which one of its lessons may be had, with the one that it is written in.
QStringList languagesOf(const Course &course, const Lesson &lesson);

/// `course` is as it was read. A catalogue that cannot be read translates nothing, and is added to `faults`.
Course translated(Course course, const QString &language, Findings *faults = nullptr);

/// One lesson, for the price of one. Throws a Failure if there is none of that id.
Lesson translatedLesson(const Course &course, const QString &lessonId, const QString &language);

/// `catalogueOf` gets the id of a lesson, or "course" for the course's own texts, and may give null.
Course translated(Course course, const std::function<Translate(const QString &name)> &catalogueOf);

} // namespace clatelier
