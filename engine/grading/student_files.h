// Tells whose each file is, in a folder or an archive of hand-ins.
#pragma once

#include "findings/finding.h"

namespace clatelier {

struct Student
{
    QString name;
    /// Moodle's number for the participant, which tells namesakes apart. Else empty.
    QString number;

    bool operator==(const Student &) const = default;
    bool operator<(const Student &other) const { return std::tie(name, number) < std::tie(other.name, other.number); }
};

struct StudentFile
{
    Student student;
    /// As it is listed among all the files.
    QString path;
    /// As the student sent it, with any folders of their own.
    QString ownPath;
    /// It lies in no student's folder, and `student` is only its name.
    bool isLoose = false;
};

/// `paths` are relative. Knows `STUDENT/FILE`, Moodle's two layouts, and one folder around any of them.
std::vector<StudentFile> assignToStudents(const QStringList &paths);

} // namespace clatelier
