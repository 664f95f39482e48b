// Grades as tables for a gradebook, and as a report for each student. docs/reference/grading.md has the columns.
#pragma once

#include "grading/grader.h"

#include <span>

namespace clatelier {

/// The grades of each student, which stand together in `grades`.
std::vector<std::span<const Grade>> byStudent(std::span<const Grade> grades);
/// The best of each lesson that was answered.
std::map<QString, const Grade *> bestOfEachLesson(std::span<const Grade> ofStudent);

/// How many there are, and how many passed.
Text summaryOf(std::span<const Grade> grades);
/// Warnings of what the lecturer must know before trusting the grades.
Findings caveatsOf(const Course &course, std::span<const Grade> grades);

/// A row for each hand-in.
QByteArray handInsCsv(std::span<const Grade> grades);
/// A row for each student, and a column for each lesson that anyone answered.
QByteArray gradebookCsv(const Course &course, std::span<const Grade> grades);

/// A page of its own, in the language in force, with no script and no link.
QString studentReport(const Course &course, std::span<const Grade> ofStudent);

/// `hand-ins.csv`, `gradebook.csv`, and `STUDENT.html` for each. Throws a Failure.
void writeReports(const QString &folder, const Course &course, std::span<const Grade> grades);

} // namespace clatelier
