#include "grading/student_files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace clatelier {

namespace {

/// `NAME_123_assignsubmission_file_/FILE`, the same without the last `_`, or `NAME_123_assignsubmission_file_FILE`.
std::optional<StudentFile> asMoodleFile(const QString &path)
{
    static const QRegularExpression layout(
        uR"(\A([^/]+?)_(\d+)_assignsubmission_(?:file|onlinetext|comments)_?/?(.+)\z)"_s);
    const QRegularExpressionMatch match = layout.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return StudentFile{{match.captured(1), match.captured(2)}, path, match.captured(3)};
}

/// The length of the name of a folder that only holds the students' work, with its slash; else 0.
qsizetype wrapperOf(const QStringList &paths)
{
    QSet<QString> outer;
    QSet<QString> inner;
    bool holdsMoodleFiles = false;
    for (const QString &path : paths) {
        if (asMoodleFile(path))
            return 0;
        outer.insert(path.section(u'/', 0, 0));
        if (path.count(u'/') > 1)
            inner.insert(path.section(u'/', 1, 1));
        holdsMoodleFiles = holdsMoodleFiles || asMoodleFile(path.section(u'/', 1));
    }
    return outer.size() == 1 && (inner.size() > 1 || holdsMoodleFiles) ? outer.begin()->size() + 1 : 0;
}

} // namespace

std::vector<StudentFile> assignToStudents(const QStringList &paths)
{
    const qsizetype wrapper = wrapperOf(paths);
    std::vector<StudentFile> files;
    for (const QString &path : paths) {
        const QString inner = path.mid(wrapper);
        if (const std::optional<StudentFile> file = asMoodleFile(inner))
            files.push_back({file->student, path, file->ownPath});
        else if (inner.contains(u'/'))
            files.push_back({{inner.section(u'/', 0, 0)}, path, inner.section(u'/', 1)});
        else
            files.push_back({{QFileInfo(inner).completeBaseName()}, path, inner, true});
    }
    return files;
}

} // namespace clatelier
