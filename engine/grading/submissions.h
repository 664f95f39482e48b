// Finds the answers in a folder or a zip archive of hand-ins, and the lesson that each is for.
#pragma once

#include "course/course.h"
#include "grading/student_files.h"
#include "packs/hand_in.h"

namespace clatelier {

/// For one source, and for all that is read of one student.
inline constexpr qint64 largestAnswer = qint64{1} << 20;
inline constexpr qint64 largestWorkOfStudent = qint64{32} << 20;
inline constexpr std::size_t mostAnswersOfStudent = 200;

struct Submission
{
    Student student;
    /// Empty where it cannot be told.
    QString lesson;
    /// Its file, from the folder of all hand-ins.
    QString origin;
    /// The name of that among `files`; the others are headers, or a host program's kernel.
    QString mainFile;
    AnswerFiles files;
    /// Why there is nothing to check.
    std::optional<Finding> fault;
};

/// Sorted by student and lesson. Every student who sent a file has at least one. With `lessonId`, a source whose name
/// tells no lesson is for that one. Throws a Failure only for a fault of the whole.
std::vector<Submission> findSubmissions(const QString &folderOrZip, const Course &course, const QString &lessonId = {});

} // namespace clatelier
