#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "support/environment.h"
#include "support/widgets.h"
#include "ui/dialog.h"
#include "ui/motion.h"
#include "ui/theme.h"
#include "ui/wrapping_label.h"
#include "window/window_fixture.h"

#include <QAbstractAnimation>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QSpinBox>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace clatelier {

namespace {

QStringList textsShownIn(const QWidget &window)
{
    QStringList texts;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (const auto *label = qobject_cast<const QLabel *>(widget))
            texts.append(plainTextOf(*label));
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            texts.append(button->text());
        if (const auto *line = qobject_cast<const QLineEdit *>(widget))
            texts.append(line->placeholderText());
        if (const auto *box = qobject_cast<const QComboBox *>(widget))
            texts.append(box->currentText());
        for (int tab = 0;
             qobject_cast<const QTabBar *>(widget) != nullptr && tab < qobject_cast<const QTabBar *>(widget)->count();
             ++tab)
            texts.append(qobject_cast<const QTabBar *>(widget)->tabText(tab));
    }
    for (const QAction *action : window.actions())
        texts.append(action->text());
    return texts;
}

} // namespace

using Shell = WindowFixture;

TEST_F(Shell, EveryPageFollowsAChangeOfLanguageAndKeepsItsState)
{
    startWith(doubling);
    runAndWait();
    edit("in[i]", "inn[i]");
    waitForCheck();
    const QString device = child<QComboBox>("device").currentText();
    const auto showEachView = [this](const std::function<void()> &look) {
        for (const char *id :
             {"view.memory", "view.cost", "view.timings", "view.results", "page.devices", "page.playground"}) {
            child<QAction>(id).trigger();
            QTest::qWait(100);
            look();
        }
    };
    showEachView([] {});

    MarkingTranslator translator;
    QApplication::installTranslator(&translator);
    showEachView([&] {
        for (const QString &text : textsShownIn(window())) {
            // What is left may be names from the code and the driver, and the compiler's own words.
            const bool isName = !text.contains(QRegularExpression(u"[A-Z][a-z]|[a-z] [a-z]"_s));
            EXPECT_TRUE(text.contains(u'‹') || isName || text.contains(device) ||
                        text.contains("undeclared identifier"_L1) || text == "Clatelier"_L1)
                << text.toStdString();
        }
    });
    EXPECT_EQ(resultAt("out", 4), 8);
    EXPECT_TRUE(page().editor().current()->text().contains("inn[i]"_L1));
}

TEST_F(Shell, RemembersTheThemeTheDeviceAndTheOpenFiles)
{
    startWith(doubling);
    auto &devices = child<QComboBox>("device");
    waitFor([&devices] { return devices.count() > 1; });
    QTest::keyClick(&devices, Qt::Key_End);
    child<QAction>("theme.dark").trigger();
    ASSERT_TRUE(window().close());
    applyTheme(Theme::light());

    start({}, {});
    EXPECT_TRUE(page().isVisible());
    EXPECT_TRUE(Theme::current().isDark);
    EXPECT_EQ(page().editor().current()->path(), scratch().path(u"k.cl"_s));
    EXPECT_EQ(page().editor().recentFiles(), QStringList{scratch().path(u"k.cl"_s)});
    runAndWait();
    EXPECT_TRUE(space().outcome->isSimulated);
    applyTheme(Theme::light());
}

TEST_F(Shell, FitsASmallScreenAndEveryCommandIsInAMenuUnderItsOwnKeys)
{
    start();
    runAndWait();
    EXPECT_EQ(window().size(), QSize(1280, 720));
    for (const char *id : {"page.learn", "page.playground"}) {
        child<QAction>(id).trigger();
        QList<QAction *> actions = window().actions();
        std::ranges::copy_if(window().learn().actions(), std::back_inserter(actions),
                             [](const QAction *action) { return action->objectName().startsWith("learn."_L1); });
        QSet<QKeySequence> taken;
        for (const QAction *action : std::as_const(actions)) {
            const QObjectList places = action->associatedObjects();
            EXPECT_TRUE(std::ranges::any_of(places, [](const QObject *place) { return place->inherits("QMenu"); }))
                << action->objectName().toStdString();
            for (const QKeySequence &keys : action->shortcuts()) {
                EXPECT_FALSE(taken.contains(keys)) << keys.toString().toStdString();
                taken.insert(keys);
            }
        }
    }
}

TEST_F(Shell, TheKeyboardReachesEveryPaneAndEveryCommand)
{
    startWith(doubling);
    CodeEditor *editor = page().editor().currentEditor();
    editor->setFocus();
    QSet<QWidget *> visited;
    for (int press = 0; press < 4; ++press) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F6);
        visited.insert(QApplication::focusWidget());
    }
    EXPECT_EQ(visited.size(), 4);
    EXPECT_TRUE(editor->hasFocus());

    QTest::keyClick(editor, Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    auto *query = child<QDialog>().findChild<QLineEdit *>();
    QTest::keyClicks(query, u"zz"_s);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(query, key);
    EXPECT_EQ(query->accessibleDescription(), u"Nothing matches"_s);
    ASSERT_TRUE(query->isVisible());
    query->clear();
    QTest::keyClicks(query, u"timings"_s);
    QTest::keyClick(query, Qt::Key_Return);
    waitFor([this] { return child<QTabWidget>("views").currentIndex() == 3; });
}

TEST_F(Shell, TheKeyboardMovesEachDividerAndComesBack)
{
    startWith(doubling);
    const auto press = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    };
    const int step = window().fontMetrics().height();
    const QWidget &form = *page().widget(0);
    EditorPane &code = page().editor();
    code.currentEditor()->setFocus();
    const int formWidth = form.width();
    const int codeHeight = code.height();
    press(Qt::Key_F6, Qt::ShiftModifier);
    press(Qt::Key_Right);
    EXPECT_EQ(form.width(), formWidth + step);
    press(Qt::Key_F6, Qt::ShiftModifier);
    press(Qt::Key_Up);
    EXPECT_EQ(code.height(), codeHeight - step);
    press(Qt::Key_Escape);
    EXPECT_TRUE(code.currentEditor()->hasFocus());
    EXPECT_FALSE(child<QWidget>("dividerGrip").isVisible());

    press(Qt::Key_F6, Qt::ShiftModifier);
    for (int presses = 0; presses < 30; ++presses)
        press(Qt::Key_Left);
    EXPECT_EQ(page().sizes().front(), 0);
    press(Qt::Key_Right);
    EXPECT_GT(page().sizes().front(), 100);
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_FALSE(child<QWidget>("dividerGrip").isVisible());
    EXPECT_EQ(code.currentEditor()->text().toStdString(), doubling);
}

TEST_F(Shell, TabPassesThroughTheEditorUntilOneTypesInIt)
{
    startWith(doubling);
    CodeEditor &editor = *page().editor().currentEditor();
    const auto tabToEditor = [&] {
        child<QTabBar>("editorTabs").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        ASSERT_TRUE(editor.hasFocus());
    };
    tabToEditor();
    QTest::keyClick(&editor, Qt::Key_Tab);
    EXPECT_FALSE(editor.hasFocus());
    EXPECT_EQ(editor.text().toStdString(), doubling);
    tabToEditor();
    QTest::keyClick(&editor, Qt::Key_Home);
    QTest::keyClick(&editor, Qt::Key_Tab);
    EXPECT_TRUE(editor.hasFocus() && editor.text().startsWith("    kernel"_L1));
}

TEST_F(Shell, TabInADialogFollowsItsLayoutAndNotTheMakingOfItsParts)
{
    Dialog dialog;
    auto *layout = new QVBoxLayout(&dialog);
    const QWidgetList fields = {new QLineEdit(&dialog), new QLineEdit(&dialog), new QLineEdit(&dialog)};
    for (const int index : {0, 2, 1})
        layout->addWidget(fields[index]);
    dialog.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
    QTest::keyClick(fields[0], Qt::Key_Tab);
    EXPECT_TRUE(fields[2]->hasFocus());
}

TEST_F(Shell, SeparatorsSpinBoxesAndSlidersStandOutInTheDark)
{
    applyTheme(Theme::dark());
    QMenu menu;
    menu.addAction(u"Above"_s);
    QAction *separator = menu.addSeparator();
    menu.addAction(u"Below"_s);
    const QImage drawn = menu.grab().toImage();
    EXPECT_EQ(drawn.pixelColor(menu.actionGeometry(separator).center()), Theme::dark().border);
    EXPECT_EQ(QSpinBox().grab().toImage().pixelColor(12, 0), Theme::dark().border);
    QSlider slider(Qt::Horizontal);
    slider.resize(100, slider.sizeHint().height());
    EXPECT_EQ(slider.grab().toImage().pixelColor(7, (slider.height() / 2) - 4), Theme::dark().accent.ink);
    applyTheme(Theme::light());
}

TEST_F(Shell, ALabelThatRemembersItsHeightsAgreesWithQtAfterEveryChange)
{
    const std::vector<std::function<void(QLabel &)>> changes = {
        [](QLabel &label) { label.setText(u"<b>Some</b> words "_s.repeated(12)); },
        [](QLabel &label) { label.setTextFormat(Qt::PlainText); },
        [](QLabel &label) { label.setStyleSheet(u"font-size: 20pt"_s); },
        [](QLabel &label) { label.setStyleSheet(u"font-size: 20pt; padding: 9px"_s); },
        [](QLabel &label) { label.setMargin(7); },
        [](QLabel &label) { label.setIndent(90); },
        [](QLabel &label) { label.setAlignment(Qt::AlignCenter); },
        [](QLabel &label) { label.setWordWrap(false); },
        [](QLabel &label) { label.setMinimumHeight(500); }};
    WrappingLabel label;
    label.ensurePolished();
    for (const auto &change : changes) {
        const int before = label.heightForWidth(300);
        change(label);
        EXPECT_NE(label.heightForWidth(300), before);
        for (const int width : {300, 500, 300})
            EXPECT_EQ(label.heightForWidth(width), label.QLabel::heightForWidth(width));
    }
}

TEST_F(Shell, AHeadingThatIsCutOffEndsInDots)
{
    const auto drawn = [](const QString &heading, Qt::TextElideMode mode) {
        QTreeWidget table;
        table.setHeaderLabel(heading);
        table.header()->setTextElideMode(mode);
        table.resize(120, 100);
        return table.grab().toImage();
    };
    EXPECT_EQ(drawn(u"Short"_s, Qt::ElideRight), drawn(u"Short"_s, Qt::ElideNone));
    EXPECT_NE(drawn(QString(60, u'x'), Qt::ElideRight), drawn(QString(60, u'x'), Qt::ElideNone));
}

TEST_F(Shell, RunSettingsEndAtTheirButtonsAndTypingReplacesTheLimit)
{
    startWith(doubling);
    int limit = 0;
    int roomBelow = -1;
    QTimer::singleShot(0, &window(), [&] {
        auto &box = child<QSpinBox>("timeLimit");
        auto *dialog = qobject_cast<QDialog *>(box.window());
        EXPECT_TRUE(QTest::qWaitFor([&box] { return box.hasFocus(); }));
        QTest::keyClick(&box, Qt::Key_5);
        limit = box.value();
        roomBelow = dialog->height() - dialog->findChild<QDialogButtonBox *>()->geometry().bottom();
        dialog->reject();
    });
    child<QAction>("run.settings").trigger();
    EXPECT_EQ(limit, 5);
    EXPECT_THAT(roomBelow, testing::AllOf(testing::Gt(0), testing::Lt(16)));
}

TEST_F(Shell, ATimelineThatIsOpenedAfterItsRunShowsItsLanesWhole)
{
    startWith(doubling);
    runAndWait();
    child<QAction>("view.timeline").trigger();
    const auto &lanes = child<QWidget>("timelineLanes");
    waitFor([&lanes] { return lanes.minimumHeight() > 0 && lanes.visibleRegion().boundingRect() == lanes.rect(); });
}

TEST_F(Shell, WithAnimationOffNothingMovesAndThatIsRemembered)
{
    QApplication::setEffectEnabled(Qt::UI_General);
    QApplication::setEffectEnabled(Qt::UI_AnimateMenu);
    const auto whatMoves = [this] {
        QProgressBar busy(&window());
        busy.setRange(0, 0);
        busy.show();
        busy.grab();
        const std::initializer_list<std::pair<const char *, bool>> parts = {
            {"bar", busy.findChild<QAbstractAnimation *>() != nullptr},
            {"caret", page().editor().currentEditor()->send(CodeEditor::SCI_GETCARETPERIOD) > 0},
            {"cursor", QApplication::cursorFlashTime() > 0},
            {"menus", QApplication::isEffectEnabled(Qt::UI_AnimateMenu)},
            {"tabs", window().style()->styleHint(QStyle::SH_Widget_Animation_Duration) > 0}};
        std::string moving;
        for (const auto &[name, moves] : parts)
            moving += moves ? name + std::string(" ") : "";
        return moving;
    };
    startWith(doubling);
    EXPECT_EQ(whatMoves(), "bar caret cursor menus tabs ");
    child<QAction>("view.animation").trigger();
    EXPECT_EQ(whatMoves(), "");

    allowAnimation(true);
    startWith(doubling);
    EXPECT_FALSE(child<QAction>("view.animation").isChecked());
    EXPECT_EQ(whatMoves(), "");
    child<QAction>("view.animation").trigger();
    EXPECT_EQ(whatMoves(), "bar caret cursor menus tabs ");
}

TEST_F(Shell, WithNoDriverRunSaysWhatToInstall)
{
    const ScopedEnvironment noDriver("OCL_ICD_VENDORS", scratch().path());
    startWith(doubling);
    runAndWait();
    ASSERT_THAT(idsOf(space().findings), testing::ElementsAre("no-device"));
    EXPECT_THAT(wordsOf(space().findings[0]), testing::HasSubstr("pocl"));
}

} // namespace clatelier
