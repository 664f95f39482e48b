#include "learn/known_courses.h"

#include "packs/course_outline.h"
#include "packs/pack.h"

#include <QSettings>

namespace clatelier {

namespace {

constexpr auto knownCoursesKey = "learn/courses"_L1;
constexpr auto lastCourseKey = "learn/course"_L1;

} // namespace

std::vector<KnownCourse> knownCourses()
{
    std::vector<KnownCourse> known;
    for (const QVariant &entry : QSettings().value(knownCoursesKey).toList()) {
        if (const QStringList fields = entry.toStringList(); fields.size() == 3 && holdsCourse(fields[0]))
            known.push_back({fields[0], fields[1], fields[2]});
    }
    return known;
}

void rememberCourse(const Course &course)
{
    QSettings settings;
    if (course.folder == builtInCourseFolder()) {
        settings.remove(lastCourseKey);
        return;
    }
    const auto isPack = [](const QString &folder) { return folder.startsWith(packsFolder() + u'/'); };
    QVariantList entries = {QVariant(QStringList{course.folder, course.id, course.text.title})};
    for (const KnownCourse &other : knownCourses()) {
        if (other.folder != course.folder && (other.id != course.id || !isPack(other.folder) || !isPack(course.folder)))
            entries.append(QVariant(QStringList{other.folder, other.id, other.title}));
    }
    settings.setValue(knownCoursesKey, entries);
    settings.setValue(lastCourseKey, course.folder);
}

QString lastCourseFolder()
{
    const QString folder = QSettings().value(lastCourseKey).toString();
    return holdsCourse(folder) ? folder : QString();
}

} // namespace clatelier
