// A course: its chapters, lessons, pages and glossary, read from one folder.
#pragma once

#include "course/lesson.h"

#include <map>

namespace clatelier {

struct Chapter
{
    QString id;
    QString title;
    Passages introduction;
    /// Ids, without further tasks.
    QStringList lessons;
};

struct Course
{
    QString id;
    QString folder;
    /// Its title and introduction.
    CourseText text;
    /// A `term` block for each entry.
    CourseText glossary;
    std::vector<Chapter> chapters;
    QStringList pages;
    /// The lesson at which a first start opens.
    QString start;
    /// From a finding's id or kind to a lesson.
    std::map<QString, QString> explains;
    /// In the order of the chapters, each followed by its further tasks; then the pages.
    std::vector<Lesson> lessons;
    /// The code of the language in which it is written.
    QString language;

    /// Null if there is none.
    [[nodiscard]] const Lesson *find(const QString &lessonId) const;
    /// Throws a Failure that suggests the nearest id.
    [[nodiscard]] const Lesson &at(const QString &lessonId) const;
    /// The ids of the chapters' lessons, in order.
    [[nodiscard]] QStringList numbered() const;
    /// Of a lesson or a further task; null for a page.
    [[nodiscard]] const Chapter *chapterOf(const QString &lessonId) const;
    /// It is a built-in lesson, which this other course has picked.
    [[nodiscard]] bool isBorrowed(const Lesson &lesson) const { return !lesson.folder.startsWith(folder + u'/'); }
    /// Such a course has the built-in glossary too, and may link to any built-in lesson.
    [[nodiscard]] bool borrowsLessons() const;
    /// Null if none does.
    [[nodiscard]] const Lesson *lessonExplaining(const Finding &finding) const;
};

/// A Qt resource.
QString builtInCourseFolder();
bool isBuiltInLesson(const QString &lessonId);
/// Stands before the id of a built-in lesson in another course's manifest.
inline constexpr auto builtInPrefix = "builtin:"_L1;

/// Throws the first Failure. With `faults`, a lesson that cannot be read is left out and its Failure added there.
Course readCourse(const QString &folder, Findings *faults = nullptr);
/// Throws the Failure of one of these lessons or of their further tasks. Any other that cannot be read is left out.
Course readCourseWith(const QString &folder, const QStringList &lessonIds);

/// The id of the lesson that a further task belongs to. Any other id is its own.
QString mainLessonOf(const QString &lessonId);

} // namespace clatelier
