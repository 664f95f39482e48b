#include "cli/class_commands.h"

#include "cli/course_commands.h"
#include "cli/progress_line.h"
#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "experiment/files.h"
#include "grading/grade_sheets.h"
#include "packs/handout.h"
#include "packs/pack.h"
#include "packs/tree_files.h"

#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

/// A name must not steer the terminal.
QString printable(QString words)
{
    static const QRegularExpression control(uR"(\p{Cc})"_s);
    return words.replace(control, u"?"_s);
}

Json jsonOf(const Grade &grade)
{
    const Submission &answer = grade.submission;
    Json cases = Json::array();
    for (const GradedCase &sample : grade.cases) {
        cases.push_back({{"label", sample.label.toString().toStdString()},
                         {"hidden", sample.isHidden},
                         {"verdict", nameOf(sample.verdict)},
                         {"points", sample.points}});
    }
    Json findings = Json::array();
    for (const Finding &finding : grade.findings)
        findings.push_back(clatelier::jsonOf(finding, QDir::currentPath()));
    return {{"student", answer.student.name.toStdString()},
            {"participant", answer.student.number.isEmpty() ? Json() : Json(answer.student.number.toStdString())},
            {"lesson", answer.lesson.isEmpty() ? Json() : Json(answer.lesson.toStdString())},
            {"file", answer.origin.toStdString()},
            {"passed", grade.hasPassed},
            {"complete", grade.isComplete},
            {"points", grade.isGraded ? Json(grade.points) : Json()},
            {"max_points", grade.mostPoints},
            {"cases", cases},
            {"findings", findings}};
}

void addGrade(Report &report, const Grade &grade)
{
    const Submission &answer = grade.submission;
    report.fields["hand_ins"].push_back(jsonOf(grade));
    const QString score =
        grade.isGraded ? Text::verbatim(u"%1/%2"_s).args(grade.points, grade.mostPoints).toString() : u"?"_s;
    const QString words = (grade.hasPassed ? Text::tr("Passed.") : grade.findings.at(0).title).toString();
    report.lines.push_back(
        Text::verbatim(printable(answer.student.name.leftJustified(24) + u' ' + answer.lesson.leftJustified(18) +
                                 score.rightJustified(8) + "  "_L1 + words)));
}

} // namespace

void packCourse(Report &report, const PackArguments &arguments)
{
    const QString folder = courseFolderOf(QString::fromStdString(arguments.folder));
    const QString path = QString::fromStdString(arguments.out);
    report.folder = QDir(folder).absolutePath();
    report.fields = {{"pack", nullptr}};
    ProgressLine line;
    report.findings = exportPack({folder, arguments.keepsSolutions, deviceOf(arguments)}, path, {},
                                 [&line](std::size_t, std::size_t, const QString &lessonId) { line.show(lessonId); });
    report.fields["pack"] = arguments.out;
    report.lines.push_back(exportedPackNote(path, arguments.keepsSolutions));
}

void writeHandout(Report &report, const HandoutArguments &arguments)
{
    const QString path = QString::fromStdString(arguments.out);
    if (path.endsWith(".pdf"_L1, Qt::CaseInsensitive)) {
        throw Failure(badInput("bad-usage", Text::tr("The command line writes a handout as HTML."),
                               Text::tr("Print that from a browser, or export the PDF from the window.")));
    }
    Course course = translated(courseOf(arguments), currentLanguage());
    const ProgramLanguage language = programLanguageNamed(QString::fromStdString(arguments.language)).value();
    for (Lesson &lesson : course.lessons)
        lesson = narrowedTo(std::move(lesson), language);
    HandoutOrder order{.hasAnswers = arguments.keepsSolutions};
    for (const std::string &id : arguments.lessons)
        order.lessons.append(QString::fromStdString(id));
    writeFile(path, handoutOf(course, order).toUtf8());
    report.fields = {{"handout", arguments.out}};
    report.lines.push_back(Text::tr("Saved: %1").args(path));
}

void gradeHandIns(Report &report, const GradeArguments &arguments)
{
    report.fields = {{"hand_ins", Json::array()}};
    const Course course = translated(courseOf(arguments), currentLanguage());
    const std::vector<Submission> submissions =
        findSubmissions(QString::fromStdString(arguments.file), course, QString::fromStdString(arguments.lesson));
    const QString csv = QString::fromStdString(arguments.csv);
    const QString reports = QString::fromStdString(arguments.reports);
    // Before the work, which may take many minutes.
    if (!reports.isEmpty()) {
        makeFolder(reports);
        requireWritable(reports + "/hand-ins.csv"_L1);
    }
    if (!csv.isEmpty())
        requireWritable(csv);

    ProgressLine line;
    std::size_t done = 0;
    const std::vector<Grade> grades =
        gradeAll(course, submissions, {deviceOf(arguments), arguments.jobs, arguments.mayRunUnconfined}, {},
                 [&](std::size_t /*index*/, const Grade & /*grade*/) {
                     line.show(Text::tr("Graded: %1 of %2").args(++done, submissions.size()).toString());
                 });
    for (const Grade &grade : grades)
        addGrade(report, grade);
    report.lines.push_back(summaryOf(grades));
    report.findings = caveatsOf(course, grades);
    if (!csv.isEmpty())
        writeFile(csv, handInsCsv(grades));
    if (!reports.isEmpty())
        writeReports(reports, course, grades);
}

} // namespace clatelier
