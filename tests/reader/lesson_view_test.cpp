#include "sample_course.h"

#include "reader/lesson_view.h"
#include "reader/svg_figure.h"
#include "ui/tab_order.h"
#include "ui/theme.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace clatelier {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ShoutingTranslator : public QTranslator
{
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*disambiguation*/,
                      int /*count*/) const override
    {
        return QByteArrayView(context).startsWith("clatelier") ? QString::fromUtf8(source).toUpper() : QString();
    }
};

class LessonViewTest : public testing::Test
{
protected:
    void SetUp() override { showAndActivate(view, 340, 400); }
    void TearDown() override
    {
        QLocale::setDefault(QLocale::c());
        if (Theme::current().isDark)
            applyTheme(Theme::light());
    }

    [[nodiscard]] std::string words() const { return wordsShownIn(view); }
    [[nodiscard]] QScrollBar &bar() const { return *childOf<QScrollArea>(view, "lessonText").verticalScrollBar(); }
    void typeNumber(const QString &number) const
    {
        auto &field = childOf<QLineEdit>(view, "number:memory");
        field.setText(number);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    Scratch folder;
    std::shared_ptr<const Course> course = sampleCourse(folder);
    InReadingOrder<LessonView> view;
};

TEST_F(LessonViewTest, RevealsPredictionHintsAndMoralEachInItsTime)
{
    const QSignalSpy answers(&view, &LessonView::answered);
    const QSignalSpy hints(&view, &LessonView::hintsShown);
    view.setLesson(course, u"twice"_s, {});
    EXPECT_THAT(words(), AllOf(HasSubstr("Basics · lesson 2 of 3"), HasSubstr("doubles a <float> by"),
                               HasSubstr("Each value of out must be exact."), HasSubstr("lost.svg is missing"),
                               Not(HasSubstr("zebra")), Not(HasSubstr("nudge")), Not(HasSubstr("in mind"))));

    pressByKeyboard(view, "choice:how-many:0");
    pressByKeyboard(view, "choice:how-many:1");
    EXPECT_THAT(words(), AllOf(HasSubstr("Not quite."), HasSubstr("zebra")));
    ASSERT_EQ(answers.size(), 1) << "a prediction is made once";
    EXPECT_EQ(answers[0], QVariantList({u"how-many"_s, u"0"_s, false}));

    pressByKeyboard(view, "hintButton");
    EXPECT_THAT(words(), AllOf(HasSubstr("First nudge"), HasSubstr("Hint 2 of 2"), Not(HasSubstr("Second nudge"))));
    pressByKeyboard(view, "hintButton");
    view.showNextHint();
    EXPECT_THAT(words(), HasSubstr("Second nudge"));
    EXPECT_EQ(hints.size(), 2);
    EXPECT_EQ(QApplication::focusWidget()->objectName(), u"hint"_s);

    bar().setValue(0);
    view.setProgress({.passes = {{.fingerprint = course->at(u"twice"_s).fingerprint}}});
    EXPECT_THAT(words(), AllOf(HasSubstr("in mind"), Not(HasSubstr("zebra")), Not(HasSubstr("nudge"))));
    EXPECT_TRUE(QTest::qWaitFor([&] { return !childOf<QWidget>(view, "remember").visibleRegion().isEmpty(); }));

    view.setProgress(
        {.passes = {{.fingerprint = u"older"_s}}, .hintsShown = 99, .answers = {{u"how-many"_s, {u"7"_s}}}});
    EXPECT_THAT(words(), AllOf(HasSubstr("has changed since"), HasSubstr("Second nudge"), Not(HasSubstr("zebra"))));
}

TEST_F(LessonViewTest, QuestionsPassOnceAllAreRight)
{
    const QSignalSpy answers(&view, &LessonView::answered);
    const QSignalSpy passes(&view, &LessonView::questionsPassed);
    view.setLesson(course, u"quiz"_s, {});
    pressByKeyboard(view, "choice:pick:1");
    EXPECT_THAT(words(), AllOf(HasSubstr("Try again"), Not(HasSubstr("Well picked"))));
    pressByKeyboard(view, "choice:pick:0");
    EXPECT_THAT(words(), HasSubstr("Well picked"));

    typeNumber(u"2048"_s);
    EXPECT_THAT(words(), HasSubstr("without a device"));
    Device device{.name = u"Abacus"_s};
    view.setDevice(device);
    typeNumber(u"2048"_s);
    EXPECT_THAT(words(), HasSubstr("does not report CL_DEVICE_LOCAL_MEM_SIZE"));
    device.platformProperties = {{"CL_DEVICE_LOCAL_MEM_SIZE", DeviceProperty::Kind::Bytes, 2048 * 1024}};
    view.setDevice(device);
    for (const QString &junk : {QString(), u"2 MiB"_s, u"nan"_s, u"inf"_s}) {
        typeNumber(junk);
        EXPECT_THAT(words(), HasSubstr("Type a number"));
    }
    EXPECT_EQ(answers.size(), 2);
    typeNumber(u"2097152"_s);
    EXPECT_THAT(words(), HasSubstr("That is the number of bytes."));

    QLocale::setDefault(QLocale(QLocale::German));
    typeNumber(u"1,5"_s);
    EXPECT_EQ(answers.last(), QVariantList({u"memory"_s, u"1.5"_s, false}));
    EXPECT_EQ(passes.size(), 0);
    typeNumber(u"2.048"_s);
    EXPECT_EQ(answers.last(), QVariantList({u"memory"_s, u"2048"_s, true}));
    EXPECT_THAT(words(), HasSubstr("Well found"));
    EXPECT_EQ(passes.size(), 1);
}

TEST_F(LessonViewTest, KeyboardReachesTermsLinksFiguresAndNeighbours)
{
    const QSignalSpy links(&view, &LessonView::linkChosen);
    // As the Learn page does, from inside the handler of a widget that is thereby replaced.
    QObject::connect(&view, &LessonView::lessonChosen, [this](const QString &id) { view.setLesson(course, id, {}); });
    view.setLesson(course, u"twice"_s, {});
    EXPECT_THAT(tabStopsOf(view),
                testing::ElementsAre("lessonText", "text", "text", "text", "figure", "choice:how-many:0",
                                     "choice:how-many:1", "hintButton", "solutionButton", "resetButton",
                                     "playgroundButton", "extra:twice/more", "nextButton", "previousLesson",
                                     "lessonList", "nextLesson", "courseMapButton"));
    pressByKeyboard(view, "term:item");
    EXPECT_THAT(words(), HasSubstr("One run of a kernel."));
    QTest::keySequence(QApplication::focusWidget(), QKeySequence::SelectAll);
    QTest::keySequence(QApplication::focusWidget(), QKeySequence::Copy);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("2 * x")) << "with spaces that compile";
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    EXPECT_THAT(words(), Not(HasSubstr("One run of a kernel.")));
    pressByKeyboard(view, "moment:end");
    ASSERT_EQ(links.size(), 1);
    EXPECT_EQ(links[0][0].toString(), u"moment:end"_s);

    pressByKeyboard(view, "extra:twice/more");
    EXPECT_EQ(view.lessonId(), u"twice/more"_s);
    childOf(view, "previousLesson").click();
    EXPECT_EQ(view.lessonId(), u"twice"_s);
    pressByKeyboard(view, "nextButton");
    EXPECT_EQ(view.lessonId(), u"last"_s);
    EXPECT_FALSE(childOf(view, "nextLesson").isEnabled());
    Q_EMIT childOf<QMenu>(view, "lessonMenu").aboutToShow();
    view.findChild<QAction *>(u"twice"_s)->trigger();
    pressByKeyboard(view, "lesson:notes");
    EXPECT_EQ(view.lessonId(), u"notes"_s);

    view.setLesson(course, u"twice"_s, {});
    pressByKeyboard(view, "figure");
    auto &enlarged = childOf<QDialog>(view, "enlargedFigure");
    EXPECT_TRUE(enlarged.isVisible());
    EXPECT_GT(childOf(enlarged, "figure").width(), 2 * childOf(view, "figure").width());

    view.setLesson(course, u"unknown"_s, {});
    view.showNextHint();
    EXPECT_THAT(words(), HasSubstr("No lesson is open"));
}

TEST_F(LessonViewTest, FollowsThemeAndTranslationAndKeepsItsPlace)
{
    view.setLesson(course, u"twice"_s, {});
    for (const Theme *theme : {&Theme::dark(), &Theme::light()}) {
        applyTheme(*theme);
        EXPECT_EQ(childOf(view, "figure").grab().toImage().pixelColor(50, 50), theme->of(AddressSpace::Global).ink);
        const QTextDocument &code = *childOf<QTextEdit>(view, "code").document();
        EXPECT_EQ(code.find(u"local"_s).charFormat().foreground().color(), theme->of(AddressSpace::Local).ink);
        EXPECT_EQ(code.find(u"été"_s).charFormat().foreground().color(), theme->mutedText);
    }
    EXPECT_EQ(themedSvg("<svg fill='#FFFFFF'><g style='stroke:#1b2230'>#ffffff</g></svg>", Theme::dark()),
              "<svg fill='#1d212b'><g style='stroke:#e4e8f0'>#ffffff</g></svg>");

    QCoreApplication::processEvents();
    bar().setValue(200);
    childOf(view, "hintButton").setFocus();
    const Scratch translated;
    view.setLesson(sampleCourse(translated, "Verdoppeln"), u"twice"_s, {});
    EXPECT_THAT(words(), HasSubstr("Verdoppeln"));
    EXPECT_NEAR(bar().value(), 200, 2);
    EXPECT_EQ(QApplication::focusWidget()->objectName(), u"hintButton"_s);

    view.showNextHint();
    ShoutingTranslator translator;
    QCoreApplication::installTranslator(&translator);
    EXPECT_THAT(words(), AllOf(HasSubstr("HINT 2 OF 2"), HasSubstr("First nudge"), HasSubstr("PREDICT"),
                               HasSubstr("LESSON 2 OF 3"), HasSubstr("MUST BE EXACT")));
    view.setLesson(course, u"notes"_s, {});
    EXPECT_EQ(bar().value(), 0);
}

TEST_F(LessonViewTest, EveryBuiltInLessonFitsTheNarrowColumn)
{
    course = std::make_shared<const Course>(readCourse(builtInCourseFolder()));
    for (const Lesson &lesson : course->lessons) {
        SCOPED_TRACE(lesson.id.toStdString());
        LessonProgress progress{.passes = {{.fingerprint = lesson.fingerprint}}, .hintsShown = 3};
        for (const Question &question : lesson.text.questions())
            progress.answers[question.name] = {QString::number(question.answer), true};
        view.setLesson(course, lesson.id, progress);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        EXPECT_EQ(view.findChild<QWidget *>(u"figureFault"_s), nullptr);
        for (const QTextEdit *text : view.findChildren<QTextEdit *>()) {
            if (!text->isVisible())
                continue;
            EXPECT_LE(text->mapTo(&view, QPoint(text->width(), 0)).x(), 340) << text->toPlainText().toStdString();
            EXPECT_LE(text->document()->size().height(), text->viewport()->height())
                << text->toPlainText().toStdString();
        }
    }
}

} // namespace

} // namespace clatelier
