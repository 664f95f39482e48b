// What one student gets back: the points, each case with its verdict, what went wrong, and the code that was graded.
#include "grading/grade_sheets.h"
#include "packs/html_page.h"

namespace clatelier {

namespace {

Text scoreOf(double points, double most)
{
    return Text::tr("Points: %1 of %2").args(points, most);
}

QString htmlOfFinding(const Finding &finding)
{
    const Text title = finding.place.line > 0
                           ? Text::tr("%1, line %2: %3").args(finding.place.file, finding.place.line, finding.title)
                           : finding.title;
    return tagged("li",
                  tagged("b", title.toHtml()) + Text::joined({finding.explanation, finding.hint}, u" "_s).toHtml());
}

QString htmlOfCases(const std::vector<GradedCase> &cases)
{
    QString rows =
        tagged("tr", tagged("th", Text::tr("Case").toHtml()) + tagged("th", Text::tr("Points", "of a grade").toHtml()) +
                         tagged("th", Text::tr("Result", "of a case").toHtml()));
    for (const GradedCase &sample : cases) {
        const bool hasPassed = sample.verdict == CaseResult::Verdict::Passed;
        const Text label = sample.isHidden ? Text::tr("Hidden: %1", "a case").args(sample.label) : sample.label;
        const Text result = sample.fault ? sample.fault->title : hasPassed ? Text::tr("Passed.") : Text::tr("Not run.");
        rows += tagged("tr", tagged("td", label.toHtml()) +
                                 tagged("td", Text::verbatim(u"%1&nbsp;/&nbsp;%2"_s)
                                                  .args(hasPassed ? sample.points : 0.0, sample.points)
                                                  .toString()) +
                                 tagged("td", result.toHtml()));
    }
    return tagged("table", rows);
}

QString htmlOfSource(const QString &name, const QString &source)
{
    const QStringList lines = source.split(u'\n');
    QString numbered;
    for (qsizetype at = 0; at < lines.size() - (lines.back().isEmpty() ? 1 : 0); ++at)
        numbered += QString::number(at + 1).rightJustified(4) + "  "_L1 + lines[at] + u'\n';
    return tagged("h3", name.toHtmlEscaped()) + tagged("pre", numbered.toHtmlEscaped());
}

QString htmlOfGrade(const Course &course, const Grade &grade)
{
    const Submission &answer = grade.submission;
    const Lesson *lesson = course.find(answer.lesson);
    QString html = tagged("h2", (lesson == nullptr ? answer.origin : lesson->title()).toHtmlEscaped());
    if (!grade.isGraded)
        html += tagged("p", Text::tr("This answer could not be graded, which need not be its fault.").toHtml());
    else if (lesson != nullptr)
        html += tagged("p", scoreOf(grade.points, grade.mostPoints).toHtml());
    if (!grade.cases.empty())
        html += htmlOfCases(grade.cases);
    QString findings;
    for (const Finding &finding : grade.findings)
        findings += htmlOfFinding(finding);
    if (!findings.isEmpty())
        html += tagged("ul", findings);
    for (const auto &[name, source] : answer.files)
        html += htmlOfSource(name, source);
    return html;
}

} // namespace

QString studentReport(const Course &course, std::span<const Grade> ofStudent)
{
    const QString name = ofStudent.front().submission.student.name;
    QString body = tagged("h1", name.toHtmlEscaped()) + tagged("p", course.text.title.toHtmlEscaped());
    for (const Grade &grade : ofStudent)
        body += htmlOfGrade(course, grade);
    return htmlPage(name, body);
}

} // namespace clatelier
