// The scenes of docs/images. tools/screenshots runs them, and CTest leaves them out.
#include "classroom/class_client.h"
#include "classroom/lecture.h"
#include "classroom/live_class.h"
#include "cuda/cuda_page.h"
#include "experiment/files.h"
#include "learn/lesson_bench.h"
#include "support/environment.h"
#include "teaching/grading_view.h"
#include "window/tour.h"

#include <QComboBox>
#include <QFile>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>
#include <QTreeWidget>

namespace clatelier {

namespace {

class ManualPictures : public Tour
{
protected:
    void keep(const char *name)
    {
        // Banners, scrolling and the painting of charts follow on timers.
        QTest::qWait(600);
        stopAt(QString::fromLatin1(name), window());
    }

    /// On the Classroom page settle() waits for the Playground, which does nothing until it has been seen.
    void visitPlayground() const
    {
        trigger("page.playground");
        settle();
    }

    static QString textOf(const QString &file) { return readTextFile(projectPath(file)).text; }

    void scrollTextTo(const char *part) const
    {
        const auto &shown = child<QWidget>(part);
        auto &text = child<QScrollArea>("lessonText");
        text.verticalScrollBar()->setValue(shown.mapTo(text.widget(), QPoint()).y() - 8);
    }

    void showMoment(const QString &lesson, const QString &moment) const
    {
        window().learn().openLesson(lesson);
        settle();
        window().learn().bench().showMoment(moment);
        settle();
    }
};

TEST_F(ManualPictures, Lessons)
{
    begin();
    showMoment(u"cooperative-load"_s, u"second-tile"_s);
    click("choice:who-loads:2");
    settle();
    scrollTextTo("question:who-loads");
    keep("learn");

    window().learn().openLesson(u"barriers"_s);
    settle();
    replaceCode(textOf(u"lessons/barriers/wrong/no-barrier.cl"_s));
    checkAndWait();
    keep("check");

    showMoment(u"reduction"_s, u"first-round"_s);
    trigger("present.mode");
    window().showNormal();
    window().resize(1280, 720);
    keep("presenter");
    trigger("present.mode");
}

TEST_F(ManualPictures, Playground)
{
    begin();
    page().open(projectPath(u"kernels/mandelbrot.toml"_s));
    settle();
    runAndWait();
    trigger("view.results");
    keep("playground");

    page().open(projectPath(u"kernels/host/two_queues.cpp"_s));
    page().setRunSettings({std::chrono::minutes(3)});
    settle();
    runAndWait();
    trigger("view.timeline");
    trigger("view.launch");
    keep("timeline");

    page().open(projectPath(u"tests/port/programs/dot_product.cu"_s));
    waitFor([this] { return !child<CudaPage>().isBusy(); });
    keep("cuda");
}

TEST_F(ManualPictures, LiveClass)
{
    begin({{}, u"barriers"_s});
    visitPlayground();
    trigger("page.learn");
    trigger("page.classroom");
    auto &networks = child<QComboBox>("classNetwork");
    networks.setCurrentIndex(networks.findData(u"127.0.0.1"_s));
    ASSERT_EQ(networks.currentData().toString(), u"127.0.0.1"_s);
    click("startClass");
    click("sendLesson");
    trigger("class.poll");
    click("askPoll");

    ClassServer &server = window().liveClass().lecture()->server();
    const QString solution = textOf(u"lessons/barriers/solution.cl"_s);
    constexpr int count = 18;
    std::vector<std::unique_ptr<ClassClient>> students;
    for (int index = 1; index <= count; ++index) {
        const QString name = u"Student %1"_s.arg(index);
        auto &student = *students.emplace_back(std::make_unique<ClassClient>(server.address(), name, name.toUtf8()));
        StudentReport report{index % 8 == 0, server.poll().id, std::min(index % 5, 2), {}, {}};
        if (index % 3 == 0) {
            report.passed = u"barriers"_s;
            student.handIn({report.passed, {{u"cl"_s, solution}}});
        } else {
            report.findings = {index % 4 == 0 ? u"barrier-divergence/"_s : u"data-race/"_s};
        }
        student.setReport(report);
    }
    waitFor([this] { return child<QTreeWidget>("classHandIns").topLevelItemCount() == count / 3; });
    keep("live-class");
}

TEST_F(ManualPictures, Grading)
{
    const QString course = u"courses/sample-homework"_s;
    int student = 0;
    for (const char *answer :
         {"solution", "wrong/padded-with-zero", "right/infinities", "wrong/one-barrier", "solution", "starter"}) {
        scratch().write(u"hand-ins/Student %1/daily-range.cl"_s.arg(++student),
                        textOf(u"%1/daily-range/%2.cl"_s.arg(course, QLatin1StringView(answer))).toUtf8());
    }
    begin();
    visitPlayground();
    trigger("teach.grade");
    // Short paths, which are the same on any computer.
    ASSERT_TRUE(QFile::link(projectPath(course), scratch().path(u"sample-homework"_s)));
    const ScopedEnvironment home("HOME", scratch().path());
    auto &grading = child<GradingView>();
    grading.setPaths(u"hand-ins"_s, u"sample-homework"_s);
    click("grading.start");
    waitFor([&] { return !grading.isBusy(); });
    auto &table = child<QTableView>("grading.table");
    ASSERT_EQ(table.model()->rowCount(), student);
    table.selectRow(1);
    keep("grading");
}

} // namespace

} // namespace clatelier
