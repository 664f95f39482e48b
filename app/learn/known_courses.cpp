#include "learn/known_courses.h"

#include "packs/course_outline.h"
#include "packs/pack.h"

#include <QDir>
#include <QSettings>

namespace clatelier {

namespace {

constexpr auto knownCoursesKey = "learn/courses"_L1;
constexpr auto lastCourseKey = "learn/course"_L1;

/// The lessons that a lecturer sends one by one all have the title of their course.
QString fullTitleOf(const Course &course)
{
    QStringList own = course.numbered();
    own.removeIf([&course](const QString &id) { return course.isBorrowed(course.at(id)); });
    const QString lesson = own.size() == 1 ? course.at(own.first()).title().remove(u'`') : course.text.title;
    return lesson == course.text.title ? lesson : course.text.title + u" · "_s + lesson;
}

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
    const auto replaces = [&](const KnownCourse &other) {
        const auto isStillThere = [&](const QString &name) {
            return course.find(name) != nullptr || !QFileInfo::exists(other.folder + u'/' + name + "/lesson.toml"_L1);
        };
        return other.id == course.id && isPack(other.folder) && isPack(course.folder) &&
               std::ranges::all_of(QDir(other.folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot), isStillThere);
    };
    QVariantList entries;
    bool hasNamesake = false;
    for (const KnownCourse &other : knownCourses()) {
        if (other.folder == course.folder || replaces(other))
            continue;
        entries.append(QVariant(QStringList{other.folder, other.id, other.title}));
        hasNamesake = hasNamesake || (other.id == course.id && isPack(other.folder));
    }
    entries.prepend(
        QVariant(QStringList{course.folder, course.id, hasNamesake ? fullTitleOf(course) : course.text.title}));
    settings.setValue(knownCoursesKey, entries);
    settings.setValue(lastCourseKey, course.folder);
}

QString lastCourseFolder()
{
    const QString folder = QSettings().value(lastCourseKey).toString();
    return holdsCourse(folder) ? folder : QString();
}

} // namespace clatelier
