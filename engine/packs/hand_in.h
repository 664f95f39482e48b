// A student's answers as one file. docs/reference/grading.md has the format.
#pragma once

#include "findings/finding.h"

#include <map>

namespace clatelier {

inline constexpr int handInFormat = 1;
inline constexpr auto handInEnding = ".clwork"_L1;

/// The texts of an answer's files, by their names.
using AnswerFiles = std::map<QString, QString>;

struct HandIn
{
    QString student;
    /// The id of the course.
    QString course;
    /// By the lesson's id.
    std::map<QString, AnswerFiles> answers;

    bool operator==(const HandIn &) const = default;
};

QByteArray encodeHandIn(const HandIn &handIn);

/// No file of the result has a folder in its name. Throws a Failure that names `path`.
HandIn decodeHandIn(const QByteArray &bytes, const QString &path);

} // namespace clatelier
