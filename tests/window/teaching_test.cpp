#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "learn/lesson_bench.h"
#include "support/environment.h"
#include "teaching/grade_model.h"
#include "teaching/grading_view.h"
#include "teaching/hand_in_dialog.h"
#include "teaching/handout_dialog.h"
#include "teaching/handout_pdf.h"
#include "teaching/lesson_maker.h"
#include "teaching/pack_view.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <QTextBrowser>
#include <QTextDocument>

namespace clatelier {

namespace {

using testing::HasSubstr;
using testing::Not;

class Teaching : public WindowFixture
{
protected:
    void trigger(const char *command) const { child<QAction>(command).trigger(); }
    [[nodiscard]] LearnPage &learn() const { return window().learn(); }

    [[nodiscard]] std::string said(const char *banner) const
    {
        waitFor([&] { return child<Banner>(banner).isVisible(); });
        return child<Banner>(banner).message().toStdString();
    }

    /// The name of the first entry of the menu of courses that is ticked, after choosing `choice` if it is given.
    [[nodiscard]] QString courseInUse(int choice = -1) const
    {
        auto &menu = child<QMenu>("courses");
        Q_EMIT menu.aboutToShow();
        if (choice >= 0) {
            menu.actions().at(choice)->trigger();
            return courseInUse();
        }
        const QList<QAction *> entries = menu.actions();
        return (*std::ranges::find(entries, true, &QAction::isChecked))->text();
    }
};

TEST_F(Teaching, HomeworkGoesFromAnExperimentToAGrade)
{
    startWith(doubling);
    runAndWait();
    trigger("teach.makeLesson");
    child<QLineEdit>("maker.folder").setText(scratch().path(u"Week 3"_s));
    child<QLineEdit>("maker.title").setText(u"Twice"_s);
    child<LessonMaker>().accept();
    waitFor([this] { return said("maker.note") == "A lesson needs a title, and a task."; });
    child<QPlainTextEdit>("maker.task").setPlainText(u"Double each value, as in [that lesson](lesson:buffers)."_s);
    // As to mend the kernel first. The words are still there afterwards.
    child<LessonMaker>().reject();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    trigger("teach.makeLesson");
    child<QLineEdit>("maker.folder").setText(scratch().path(u"Week 3"_s));
    child<LessonMaker>().accept();
    waitFor([this] { return window().findChild<PackView *>() != nullptr; });

    auto &packs = child<PackView>();
    packs.addBuiltIn({u"guards"_s});
    click("pack.up");
    EXPECT_EQ(readOutline(packs.folder()), (Outline{{u"builtin:guards"_s, u"twice"_s}}));
    child<QWidget>("pack.verify").setFocus();
    click("pack.verify");
    EXPECT_EQ(window().focusWidget(), &child<QWidget>("pack.stop"));
    EXPECT_THAT(said("pack.note"), HasSubstr("The course is sound"));
    EXPECT_EQ(window().focusWidget(), &child<QWidget>("pack.verify"));
    const QString pack = scratch().path(u"week3.clpack"_s);
    packs.exportTo(pack, false);
    EXPECT_THAT(said("pack.note"), HasSubstr("without solutions"));
    child<QListWidget>("pack.lessons").setCurrentRow(2);
    click("pack.preview");
    EXPECT_EQ(learn().lesson()->id, u"twice"_s);
    EXPECT_TRUE(learn().commands().at("learn.solution")->isEnabled());

    start({pack}, {});
    EXPECT_TRUE(learn().isVisible());
    learn().openLesson(u"twice"_s);
    EXPECT_FALSE(learn().commands().at("learn.solution")->isEnabled());
    learn().bench().answer()->editor().setText(QString::fromLatin1(doubling).replace("2 *"_L1, "in[i] +"_L1));
    learn().bench().checkAnswer();
    waitFor([this] { return learn().hasPassed(u"twice"_s); });
    EXPECT_NE(foreignFolderOf(learn().bench().answer()->path()), QString());
    learn().commands().at("learn.playground")->trigger();
    EXPECT_NE(foreignFolderOf(page().workspace()->launch.experiment()), QString());
    learn().openLesson(u"buffers"_s);
    EXPECT_EQ(courseInUse(), u"The built-in course"_s);
    EXPECT_EQ(courseInUse(1), u"Week 3"_s);
    ASSERT_TRUE(learn().mayClose());

    start({}, {});
    EXPECT_EQ(learn().lesson()->id, u"twice"_s);
    trigger("teach.handIn");
    EXPECT_FALSE(child<QPushButton>("handIn.save").isEnabled());
    child<QLineEdit>("handIn.name").setText(u"<b>Ľuba</b>"_s);
    scratch().write(u"in/Bo/twice.cl"_s, QByteArray(doubling).replace("2 *", "3 *"));
    child<HandInDialog>().saveTo(scratch().path(u"in/first.clwork"_s));

    trigger("teach.grade");
    auto &grading = child<GradingView>();
    const QAbstractItemModelTester tester(&child<GradeModel>());
    grading.setPaths(scratch().path(u"in"_s), scratch().path(u"Week 3"_s));
    waitFor([&] { return grading.hasListedLessons(); });
    EXPECT_EQ(child<QComboBox>("grading.lesson").itemText(2), u"Twice"_s);
    click("grading.start");
    waitFor([&] { return !grading.isBusy(); });
    EXPECT_EQ(child<QLabel>("grading.summary").text(), u"Students: 2. Hand-ins: 2. Passed: 1."_s);
    EXPECT_THAT(child<QTextBrowser>("grading.report").toPlainText().toStdString(), HasSubstr("<b>Ľuba</b>"));
    child<QTableView>("grading.table").selectRow(1);
    EXPECT_THAT(child<QTextBrowser>("grading.report").toPlainText().toStdString(), HasSubstr("Points: 0 of"));
    grading.saveReportsTo(scratch().path(u"out"_s));
    EXPECT_THAT(scratch().read(u"out/gradebook.csv"_s).toStdString(), HasSubstr("\nBo,,0,0,"));
}

TEST_F(Teaching, ABrokenPackKeepsTheCourseAndOneWithoutASandboxAsksFirst)
{
    start({}, {});
    const QString lesson = learn().lesson()->id;
    page().open(scratch().write(u"cut.clpack"_s, "PK"));
    EXPECT_THAT(said("learnNotice"), HasSubstr("cannot be read as a zip archive"));
    EXPECT_EQ(learn().lesson()->id, lesson);

    const QString pack = scratch().path(u"plan.clpack"_s);
    exportPack({projectPath(u"courses/twelve-weeks"_s)}, pack);
    const ScopedEnvironment noSandbox("PATH", scratch().path());
    for (const QMessageBox::ButtonRole answer : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
        QTimer::singleShot(0, &window(), [this, answer] {
            const auto &question = child<QMessageBox>();
            for (QAbstractButton *button : question.buttons()) {
                if (question.buttonRole(button) == answer)
                    button->click();
            }
        });
        page().open(pack);
        EXPECT_EQ(needsConsent(foreignFolderOf(learn().course()->folder)), answer == QMessageBox::RejectRole);
    }
    learn().commands().at("run.run")->trigger();
    EXPECT_EQ(learn().bench().answer(), nullptr);
    EXPECT_EQ(learn().course()->chapters.size(), 12U);
    EXPECT_EQ(learn().course()->numbered(), readCourse(builtInCourseFolder()).numbered());
}

TEST_F(Teaching, AHandInHoldsNoneOfTheLessonsOwnFiles)
{
    start({}, {{}, u"host-program"_s});
    const QString code = learn().bench().answer()->text() + "// mine\n"_L1;
    learn().bench().answer()->editor().setText(code);
    EXPECT_GT(learn().bench().editor().documents().size(), 2);
    EXPECT_EQ(learn().bench().ownCode(), (AnswerFiles{{u"c"_s, code}}));
    EXPECT_EQ(learn().work().answers.at(u"host-program"_s), (AnswerFiles{{u"add.c"_s, code}}));
}

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(-1));
    return QString::fromUtf8(process.readAllStandardOutput());
}

TEST_F(Teaching, AHandoutIsAPdfWithTheLessonsWordsAndFigures)
{
    start({}, {{}, u"barriers"_s});
    trigger("teach.handout");
    child<HandoutDialog>().saveTo(scratch().path(u"none/a.pdf"_s));
    const auto &note = *child<HandoutDialog>().findChild<Banner *>();
    waitFor([&note] { return note.message().contains("none"_L1); });
    EXPECT_TRUE(child<HandoutDialog>().isVisible());
    const QString path = scratch().path(u"a.pdf"_s);
    child<HandoutDialog>().saveTo(path);
    waitFor([&path] { return QFileInfo::exists(path); });
    const std::string words = outputOf(u"pdftotext"_s, {path, u"-"_s}).simplified().toStdString();
    EXPECT_THAT(words, testing::StartsWith(learn().lesson()->title().toStdString()));
    EXPECT_THAT(words, HasSubstr("kernel void"));
    EXPECT_THAT(words, Not(HasSubstr("The solution")));
    // As many dots an inch across as down.
    EXPECT_THAT(outputOf(u"pdfimages"_s, {u"-list"_s, path}).simplified().toStdString(),
                testing::ContainsRegex(" image 1280 .* 30[6-9] 30[6-9] "));
}

TEST_F(Teaching, ALongHandoutHasAllItsHeadingsAndNoneAtTheFootOfAPage)
{
    const Course course = readCourse(builtInCourseFolder());
    const HandoutOrder order{course.numbered().first(12), true};
    const QString path = scratch().write(u"a.pdf"_s, pdfOf(course, order, {}));
    const QString pages = outputOf(u"pdftotext"_s, {u"-layout"_s, path, u"-"_s});
    const QString html = handoutOf(course, order);
    for (const QString &heading : {u"Predict"_s, u"Your task"_s, u"Hint 1"_s, u"Hint 3"_s, u"The solution"_s}) {
        EXPECT_EQ(pages.count(heading + u'\n'), html.count(u'>' + heading + u'<')) << heading.toStdString();
        EXPECT_FALSE(pages.contains(QRegularExpression(heading + uR"(\s+\d+\n\f)"_s))) << heading.toStdString();
    }
}

TEST_F(Teaching, NoPageOfAHandoutEndsInAHeading)
{
    const auto pageOf = [](QTextDocument &document, QRgb mark) {
        QImage pages(300, 600, QImage::Format_RGB32);
        pages.fill(Qt::white);
        QPainter painter(&pages);
        document.drawContents(&painter);
        const std::span dots(reinterpret_cast<const QRgb *>(pages.constBits()), std::size_t{300} * 600);
        return (std::ranges::find(dots, mark) - dots.begin()) / 300 / 200;
    };
    constexpr QRgb top = 0xFFFF0000;
    constexpr QRgb text = 0xFF0000FF;
    for (const QString &ending : {u"<h2>Top</h2><p>Text</p>"_s, u"<h2>Top</h2><h3>Under it</h3><pre>Text</pre>"_s,
                                  u"<table><tr><td><p>Top</p><p>Text</p></td></tr></table>"_s,
                                  u"<h2>Top</h2><table><tr><td><p>Question</p><p>Text</p></td></tr></table>"_s}) {
        int parted = 0;
        for (int lines = 1; lines < 16; ++lines) {
            SCOPED_TRACE(ending.toStdString() + std::to_string(lines));
            QTextDocument document;
            document.setHtml("<p>"_L1 + u"Line<br>"_s.repeated(lines) + "Last</p>"_L1 +
                             QString(ending)
                                 .replace("Top"_L1, R"(<span style="background: red">Top</span>)"_L1)
                                 .replace("Text"_L1, R"(<span style="background: blue">Text</span>)"_L1));
            document.setPageSize({300, 200});
            const std::ptrdiff_t page = pageOf(document, text);
            parted += pageOf(document, top) == page ? 0 : 1;
            keepHeadingsWithText(document);
            EXPECT_EQ(pageOf(document, top), page);
            EXPECT_EQ(pageOf(document, text), page);
        }
        EXPECT_GT(parted, 0);
    }
}

} // namespace

} // namespace clatelier
