#include "sample_course.h"

#include "reader/check_report.h"
#include "ui/tab_order.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace clatelier {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CheckReportTest : public testing::Test
{
protected:
    void SetUp() override
    {
        report.setLesson(course, u"twice"_s);
        showAndActivate(report, 460, 260);
    }

    /// `body` is line 4 of the answer.
    std::string check(const QString &body)
    {
        const QString source =
            u"kernel void twice(global const int *in, global int *out)\n{\nint i = get_global_id(0);\n%1\n}\n"_s;
        report.setOutcome(checker.check(course->at(u"twice"_s), {source.arg(body), folder.path(u"twice.cl"_s)}));
        return wordsShownIn(report);
    }

    Scratch folder;
    std::shared_ptr<const Course> course = sampleCourse(folder);
    Checker checker;
    InReadingOrder<CheckReport> report;
};

TEST_F(CheckReportTest, ExplainsEachKindOfFailureAndAPass)
{
    EXPECT_THAT(check(u"out[i] = in[i] * 3;"_s),
                AllOf(HasSubstr("The smallest case that fails is “n = 3”."), HasSubstr("You have tripled them."),
                      HasSubstr("Error on line 4"), testing::ContainsRegex("[Ww]ork-item 1"),
                      HasSubstr("out[1]\n20\n30\nout[2]\n40\n60"), HasSubstr("Failed in the simulator"),
                      HasSubstr("Not run on the device")));
    QStringList heard;
    QObject::connect(&report, &CheckReport::findingChosen,
                     [&](const Finding &finding, std::optional<std::size_t> index) {
                         heard << u"%1 in %2 %3"_s.arg(finding.id)
                                      .arg(index.value_or(99))
                                      .arg(finding.moment ? "at a moment"_L1 : "-"_L1);
                     });
    QObject::connect(&report, &CheckReport::cellChosen,
                     [&](std::size_t index, const QString &buffer, std::uint64_t element) {
                         heard << u"%1[%2] in %3"_s.arg(buffer).arg(element).arg(index);
                     });
    QObject::connect(&report, &CheckReport::caseChosen, [&](std::size_t index) { heard << u"case %1"_s.arg(index); });
    QObject::connect(&report, &CheckReport::lessonChosen, [&](const QString &id) { heard << id; });
    for (const char *part : {"showMe", "cell:2", "case:1"})
        pressByKeyboard(report, part);

    EXPECT_THAT(check(u"if (i == 0) for (int j = 0; j < get_global_size(0); j++) out[j] = 2 * in[j];"_s),
                AllOf(HasSubstr("Share the work."), Not(HasSubstr("tripled"))));
    EXPECT_THAT(check(u"out[i] = 2 * in[i]; if (i == 7) out[8] = 0;"_s), HasSubstr("n = 3\nPassed in the simulator"));
    pressByKeyboard(report, "showMe");
    pressByKeyboard(report, "explainingLesson");
    ASSERT_EQ(heard.size(), 5);
    EXPECT_EQ(heard.first(3), QStringList({u"unexpected-value in 0 at a moment"_s, u"out[2] in 0"_s, u"case 1"_s}));
    EXPECT_THAT(heard[3].toStdString(), HasSubstr("in 1 at a moment"));
    EXPECT_EQ(heard[4], u"last"_s);

    EXPECT_THAT(check(u"out[i] = in[i] + in[i];"_s),
                AllOf(HasSubstr("Passed, as far as it could be checked"), HasSubstr("2 simulated case"),
                      HasSubstr("there is no real device"), HasSubstr("How it runs on a real device."),
                      testing::ContainsRegex("Limit\nYours\n.*\n1\n1\n")));
}

TEST_F(CheckReportTest, AFixWaitsForAClickAndIsWithheldFromChangedCode)
{
    EXPECT_THAT(check(u"out[i] = 2 * in[threadIdx.x];"_s), HasSubstr("does not build"));
    const Finding finding = report.outcome()->findings.at(0);
    ASSERT_TRUE(finding.fix);
    EXPECT_FALSE(childOf<QWidget>(report, "wayOut").isVisible());
    EXPECT_FALSE(childOf(report, "applyFix").isVisible());
    pressByKeyboard(report, "showWayOut");
    report.setLesson(course, u"twice"_s);
    EXPECT_TRUE(childOf<QWidget>(report, "wayOut").isVisible());

    const QSignalSpy fixes(&report, &CheckReport::fixChosen);
    const QSignalSpy checks(&report, &CheckReport::checkWanted);
    pressByKeyboard(report, "applyFix");
    EXPECT_EQ(fixes.size(), 1);
    report.setStale(true);
    EXPECT_FALSE(childOf(report, "applyFix").isVisible());
    pressByKeyboard(report, "checkAgain");
    EXPECT_EQ(checks.size(), 1);

    const QSignalSpy stops(&report, &CheckReport::stopWanted);
    report.showProgress(1, 3, Text::verbatim(u"n = 8"_s));
    EXPECT_THAT(wordsShownIn(report), AllOf(HasSubstr("Case 2 of 3: n = 8"), Not(HasSubstr("does not build"))));
    pressByKeyboard(report, "stopCheck");
    EXPECT_EQ(stops.size(), 1);
    report.endProgress();
    EXPECT_THAT(wordsShownIn(report), AllOf(HasSubstr("does not build"), HasSubstr("has changed since")));
    report.setLesson(course, u"last"_s);
    EXPECT_EQ(report.outcome(), nullptr);
    EXPECT_THAT(wordsShownIn(report), HasSubstr("Not checked yet"));
}

} // namespace

} // namespace clatelier
