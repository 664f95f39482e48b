#include "grading/grade_sheets.h"

#include "experiment/csv_line.h"
#include "packs/tree_files.h"

#include <QRegularExpression>
#include <QSet>

namespace clatelier {

namespace {

/// A spreadsheet would run a cell that begins as a formula does, also after a `;` where that is what parts cells.
QString inertCell(const QString &words)
{
    static const QRegularExpression formula(uR"((^|;)([\s"]*[=+\-@]))"_s);
    static const QRegularExpression control(uR"(\p{Cc})"_s);
    return QString(words).replace(control, u" "_s).replace(formula, uR"(\1'\2)"_s);
}

QString pointsCell(double points)
{
    return QString::number(points, 'g', 10);
}

QString flagCell(bool isSet)
{
    return isSet ? u"1"_s : u"0"_s;
}

QString reportNameOf(const Student &student, QSet<QString> &taken)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N} _-])"_s);
    constexpr qsizetype longest = 50;
    QString stem = student.name.left(longest).replace(unsafe, u"_"_s);
    if (!student.number.isEmpty())
        stem += u'_' + student.number.left(longest / 2);
    QString name = stem;
    for (int copy = 2; taken.contains(name.toLower()); ++copy)
        name = stem + u'-' + QString::number(copy);
    taken.insert(name.toLower());
    return name + ".html"_L1;
}

} // namespace

std::vector<std::span<const Grade>> byStudent(std::span<const Grade> grades)
{
    std::vector<std::span<const Grade>> groups;
    for (auto first = grades.begin(); first != grades.end();) {
        const auto last = std::find_if(first, grades.end(), [first](const Grade &grade) {
            return grade.submission.student != first->submission.student;
        });
        groups.emplace_back(first, last);
        first = last;
    }
    return groups;
}

std::map<QString, const Grade *> bestOfEachLesson(std::span<const Grade> ofStudent)
{
    std::map<QString, const Grade *> best;
    for (const Grade &grade : ofStudent) {
        if (grade.submission.lesson.isEmpty())
            continue;
        const Grade *&known = best[grade.submission.lesson];
        if (known == nullptr || std::tie(grade.points, grade.hasPassed) > std::tie(known->points, known->hasPassed))
            known = &grade;
    }
    return best;
}

Text summaryOf(std::span<const Grade> grades)
{
    return Text::tr("Students: %1. Hand-ins: %2. Passed: %3.")
        .args(byStudent(grades).size(), grades.size(), std::ranges::count(grades, true, &Grade::hasPassed));
}

Findings caveatsOf(const Course &course, std::span<const Grade> grades)
{
    Findings caveats;
    const auto warn = [&](const char *id, const auto &applies, const auto &titleOf) {
        const auto first = std::ranges::find_if(grades, applies);
        if (first == grades.end())
            return;
        const auto cause = std::ranges::find(first->findings, FindingKind::NotChecked, &Finding::kind);
        const Finding &why = first->isGraded && cause != first->findings.end() ? *cause : first->findings.at(0);
        caveats.push_back({FindingKind::NotChecked, QLatin1StringView(id),
                           titleOf(std::ranges::count_if(grades, applies)), why.title, why.hint, Severity::Warning});
    };
    warn(
        "not-graded", [](const Grade &grade) { return !grade.isGraded; },
        [](std::int64_t count) { return Text::tr("%n hand-in(s) could not be graded.", nullptr, count); });
    warn(
        "partly-graded", [](const Grade &grade) { return grade.isGraded && !grade.isComplete; },
        [](std::int64_t count) { return Text::tr("%n hand-in(s) could be checked only in part.", nullptr, count); });
    warn(
        "unread-hand-in", [](const Grade &grade) { return grade.submission.fault.has_value(); },
        [](std::int64_t count) {
            return Text::tr("%n hand-in(s) held no answer that could be checked.", nullptr, count);
        });
    if (std::ranges::any_of(course.lessons,
                            [](const Lesson &lesson) { return lesson.task && !lesson.task->hasSolution; })) {
        caveats.push_back({FindingKind::NotChecked, "students-copy"_L1,
                           Text::tr("This is the students' copy of the course, which has no hidden cases."), Text(),
                           Text::tr("Grade with the course's folder, or with a pack that has the solutions."),
                           Severity::Warning});
    }
    return caveats;
}

QByteArray handInsCsv(std::span<const Grade> grades)
{
    QByteArray table =
        "student,lesson,passed,points,max_points,cases_passed,cases,complete,finding,message,participant,file\n";
    for (const Grade &grade : grades) {
        const Submission &answer = grade.submission;
        const Finding *first = hasError(grade.findings) ? &grade.findings.front() : nullptr;
        table += csvLine(
            {inertCell(answer.student.name), answer.lesson, flagCell(grade.hasPassed),
             grade.isGraded ? pointsCell(grade.points) : QString(), pointsCell(grade.mostPoints),
             QString::number(std::ranges::count(grade.cases, CaseResult::Verdict::Passed, &GradedCase::verdict)),
             QString::number(grade.cases.size()), flagCell(grade.isComplete),
             first == nullptr ? QString() : QString(nameOf(first->kind)),
             first == nullptr ? QString() : inertCell(first->title.toString()), answer.student.number,
             inertCell(answer.origin)});
    }
    return table;
}

QByteArray gradebookCsv(const Course &course, std::span<const Grade> grades)
{
    QStringList lessons;
    double most = 0;
    for (const Lesson &lesson : course.lessons) {
        if (std::ranges::any_of(grades, [&](const Grade &grade) { return grade.submission.lesson == lesson.id; })) {
            lessons.append(lesson.id);
            most += mostPointsOf(lesson.task.value());
        }
    }
    QByteArray table =
        csvLine(QStringList{u"student"_s, u"participant"_s} + lessons + QStringList{u"total"_s, u"max_points"_s});
    for (const std::span<const Grade> ofStudent : byStudent(grades)) {
        const Student &student = ofStudent.front().submission.student;
        const std::map<QString, const Grade *> best = bestOfEachLesson(ofStudent);
        QStringList cells = {inertCell(student.name), student.number};
        double total = 0;
        for (const QString &lesson : lessons) {
            const Grade *grade = best.contains(lesson) && best.at(lesson)->isGraded ? best.at(lesson) : nullptr;
            cells.append(grade == nullptr ? QString() : pointsCell(grade->points));
            total += grade == nullptr ? 0 : grade->points;
        }
        table += csvLine(cells << pointsCell(total) << pointsCell(most));
    }
    return table;
}

void writeReports(const QString &folder, const Course &course, std::span<const Grade> grades)
{
    writeInto(folder, u"hand-ins.csv"_s, handInsCsv(grades));
    writeInto(folder, u"gradebook.csv"_s, gradebookCsv(course, grades));
    QSet<QString> taken;
    for (const std::span<const Grade> ofStudent : byStudent(grades))
        writeInto(folder, reportNameOf(ofStudent.front().submission.student, taken),
                  studentReport(course, ofStudent).toUtf8());
}

} // namespace clatelier
