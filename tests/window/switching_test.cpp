// What a change of language keeps, and what it brings along.
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"
#include "playground/trace_panel.h"
#include "reader/check_report.h"
#include "reader/svg_figure.h"
#include "reader/text_box.h"
#include "window/painting.h"
#include "window/tour.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>

#include <set>

namespace clatelier {

namespace {

class Switching : public Tour
{
protected:
    /// Of the page in front.
    [[nodiscard]] std::vector<std::string> state() const
    {
        const CodeEditor &editor = *bench().editor().currentEditor();
        std::vector<std::string> facts = {
            editor.text().toStdString(),
            testing::PrintToString(std::tuple(editor.caret(), editor.selection().size(), editor.isUndoAvailable(),
                                              space().outcome.get(), child<TracePanel>().outcome(),
                                              idsOf(bench().findings())))};
        for (const CheckReport *report : bench().findChildren<CheckReport *>())
            facts.push_back(testing::PrintToString(idsOf(report->outcome()->findings)));
        std::multiset<std::string> controls;
        for (const QWidget *widget : bench().findChildren<QWidget *>()) {
            if (widget->objectName() == "reveal"_L1 || widget->objectName() == "hint"_L1)
                controls.insert(widget->objectName().toStdString());
            for (const auto &[type, property] : {std::pair("QSlider", "value"),
                                                 {"QTabBar", "currentIndex"},
                                                 {"QComboBox", "currentIndex"},
                                                 {"QLineEdit", "text"}}) {
                if (widget->inherits(type) && widget->isVisible())
                    controls.insert(
                        (widget->objectName() + u'=' + widget->property(property).toString()).toStdString());
            }
        }
        facts.insert(facts.end(), controls.begin(), controls.end());
        return facts;
    }
};

/// The entries whose underlined letter an earlier entry of their menu has too.
QStringList clashesIn(const QWidget &menu)
{
    QStringList clashes;
    QHash<QKeySequence, QString> taken;
    for (const QAction *action : menu.actions()) {
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); action->isVisible() && !key.isEmpty()) {
            if (taken.contains(key))
                clashes.append(taken[key] + " / "_L1 + action->text());
            taken[key] = action->text();
        }
        if (const QMenu *inner = QMenu::menuInAction(action))
            clashes += clashesIn(*inner);
    }
    return clashes;
}

TEST_F(Switching, LosesNoState)
{
    begin();
    makeMistakes();
    for (const char *command : {"page.learn", "page.playground"}) {
        trigger(command);
        const QString code = bench().editor().current()->text();
        edit("int i", "int  i");
        settle();
        trigger("view.memory");
        auto &scrubber = child<QSlider>("scrubber");
        scrubber.setValue(scrubber.maximum() / 2);
        settle();
        ASSERT_GT(scrubber.value(), 0);
        const std::vector<std::string> before = state();
        for (const QString &language : Language::available().mid(1) + QStringList{u"en"_s}) {
            speak(language);
            settle();
            EXPECT_THAT(state(), testing::ContainerEq(before)) << command << ' ' << qPrintable(language);
            EXPECT_EQ(clashesIn(*window().menuBar()).join(u'\n').toStdString(), "");
        }
        bench().editor().currentEditor()->undo();
        EXPECT_EQ(bench().editor().current()->text(), code);
    }
}

TEST_F(Switching, AnUntouchedExampleFollows)
{
    begin();
    trigger("page.playground");
    const Document &example = *page().editor().current();
    const QString english = example.text();
    speak(u"de"_s);
    EXPECT_NE(example.text(), english);
    EXPECT_FALSE(example.isModified());
    speak(u"en"_s);
    EXPECT_EQ(example.text(), english);
    example.editor().append(u"\n"_s);
    speak(u"de"_s);
    EXPECT_EQ(example.text(), english + u'\n');
}

TEST_F(Switching, WhatIsStaleFallsBackVisibly)
{
    const auto write = [this](const char *name, const QByteArray &text) {
        scratch().write("c/"_L1 + QLatin1StringView(name), text);
    };
    write("course.toml", "format = 1\nid = 'c'\nchapter = [{ id = 'all', lessons = ['quiz'] }]\n");
    write("course.md", "# Course\n\nOld words.\n\n::: chapter all\n## All\n\nBoth.\n:::\n");
    write("quiz/lesson.toml", "format = 1\nminutes = 1\n");
    const QByteArray svg = "<svg viewBox='0 0 200 40'><text x='5' y='20'>Label</text></svg>";
    write("quiz/f.svg", svg);
    write("quiz/lesson.md", "# Quiz\n\nFresh.\n\nStale.\n\n![Fresh.](f.svg)\n\n::: ask one\nFresh.\n\n- [x] Fresh.\n- "
                            "[ ] Missing.\n\nFresh.\n:::\n");
    write("translations/de/quiz.po", "msgid \"Fresh.\"\nmsgstr \"Frisch.\"\n\nmsgid \"Label\"\nmsgstr \"Schild\"\n\n"
                                     "#, fuzzy\nmsgid \"Stale.\"\nmsgstr \"Alt.\"\n");
    write("translations/de/course.po", "msgid \"Both.\"\nmsgstr \"Beide.\"\n");
    const auto wordsIn = [this](const char *page, const QString &name) {
        settle();
        QStringList words;
        for (const QWidget *card : child<QWidget>(page).findChildren<QWidget *>(name))
            words << card->findChildren<TextBox *>().last()->toPlainText();
        return words;
    };
    begin({scratch().path(u"c"_s), {}});
    EXPECT_FALSE(child<QAction>("help.quickStart").isVisible());
    EXPECT_EQ(wordsIn("lessonText", u"translationNotice"_s).size(), 0);

    speak(u"de"_s);
    EXPECT_EQ(wordsIn("lessonText", u"translationNotice"_s).size(), 1);
    EXPECT_EQ(wordsIn("lessonText", u"untranslated"_s), QStringList{u"Stale."_s});
    auto &figure = child<SvgFigure>();
    const auto shapesOf = [size = figure.size()](QWidget &widget) {
        Painting painting(size);
        widget.resize(size);
        widget.render(&painting, {}, {}, QWidget::DrawChildren);
        return painting.boxes;
    };
    SvgFigure expected(QByteArray(svg).replace("Label", "Schild"), {});
    EXPECT_TRUE(shapesOf(figure) == shapesOf(expected));
    EXPECT_GT(child<QWidget>("choice:one:1").height(), child<QWidget>("choice:one:0").height());
    window().learn().showMap();
    EXPECT_EQ(wordsIn("courseMap", u"translationNotice"_s).size(), 1);
    EXPECT_EQ(wordsIn("courseMap", u"untranslated"_s), QStringList{u"Old words."_s});
}

} // namespace

} // namespace clatelier
