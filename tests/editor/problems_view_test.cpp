#include "pane_fixture.h"

#include "editor/problem_card.h"
#include "editor/problems_view.h"
#include "support/widgets.h"
#include "ui/tab_order.h"

namespace clatelier {

namespace {

using testing::HasSubstr;

Findings someFindings(int count)
{
    Findings findings;
    for (int line = 1; line <= count; ++line) {
        Finding finding = badInput("some", Text::verbatim(u"`a<b>` is wrong"_s), Text::verbatim(u"Mend it."_s));
        finding.fix = Fix{Text::verbatim(u"Add `&`"_s), {{{u"/k.cl"_s, line, 1}, 0, u"&"_s}}};
        finding.severity = line % 2 == 0 ? Severity::Warning : Severity::Error;
        findings.push_back(finding.at({u"/k.cl"_s, line, 1}).quoting(u"<kernel>: "_s + QString(200, u'x')));
    }
    return findings;
}

class Problems : public testing::Test
{
protected:
    Problems()
    {
        view.resize(480, 200);
        view.show();
        view.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&view, 60'000));
    }

    QList<ProblemCard *> cards()
    {
        QList<ProblemCard *> all = view.findChildren<ProblemCard *>();
        all.removeIf([](const ProblemCard *card) { return !card->isVisible(); });
        return all;
    }

    static std::string wordsIn(const QWidget *widget)
    {
        QString words;
        for (const QLabel *label : widget->findChildren<QLabel *>()) {
            if (label->isVisible())
                words += plainTextOf(*label) + u'\n';
        }
        return words.toStdString();
    }

    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(view.focusWidget(), which, modifiers);
    }

    InReadingOrder<ProblemsView> view;
};

TEST_F(Problems, SaysWhatWillAppearAndThenShowsEveryPart)
{
    EXPECT_THAT(wordsIn(&view), HasSubstr("as you type"));
    view.setFindings(someFindings(2));
    QApplication::processEvents();
    ASSERT_EQ(cards().size(), 2);
    for (const char *part : {"a<b> is wrong", "Error in k.cl, line 1", "Mend it.", "<kernel>: xxx"})
        EXPECT_THAT(wordsIn(cards()[0]), HasSubstr(part));
    EXPECT_THAT(wordsIn(cards()[1]), HasSubstr("Warning in k.cl, line 2"));
    EXPECT_LE(cards()[0]->geometry().right(), view.width());
    view.setFindings({});
    EXPECT_THAT(wordsIn(&view), HasSubstr("as you type"));
}

TEST_F(Problems, ALessonWithholdsTheWayOutOfAMistakeButNotOfAMissingTool)
{
    Findings findings = someFindings(2);
    findings[0].kind = FindingKind::CompileError;
    view.setWithholdsFixes(true);
    view.setFindings(findings);
    QApplication::processEvents();
    EXPECT_THAT(wordsIn(cards()[0]), testing::Not(HasSubstr("Mend it.")));
    EXPECT_THAT(wordsIn(cards()[1]), HasSubstr("Mend it."));
}

TEST_F(Problems, TheKeyboardReachesEachOf200)
{
    std::vector<int> lines;
    QObject::connect(&view, &ProblemsView::placeChosen, [&lines](const Place &place) { lines.push_back(place.line); });
    QObject::connect(&view, &ProblemsView::fixChosen,
                     [&lines](const Fix &fix) { lines.push_back(-fix.edits.front().place.line); });
    view.setFindings(someFindings(200));
    view.setFocus();
    key(Qt::Key_Tab);
    key(Qt::Key_Return);
    key(Qt::Key_Tab);
    key(Qt::Key_Tab);
    key(Qt::Key_Space);
    for (int step = 0; step < 205; ++step)
        key(Qt::Key_Down);
    key(Qt::Key_Return);
    EXPECT_THAT(lines, testing::ElementsAre(1, -1, 200));
    key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("line 200"));
}

TEST_F(Problems, TheSameFindingsLeaveScrollFocusAndSelectionAlone)
{
    view.setFindings(someFindings(8));
    QScrollBar *bar = view.findChild<QScrollArea *>()->verticalScrollBar();
    ASSERT_TRUE(eventually([&] { return cards().size() == 8 && bar->maximum() > 300; }));
    const QList<ProblemCard *> before = cards();
    auto *title = before[3]->findChild<QLabel *>(u"problemTitle"_s);
    title->setSelection(0, 4);
    before[3]->setFocus();
    bar->setValue(300);
    view.setFindings(someFindings(8));
    QApplication::processEvents();
    EXPECT_EQ(cards(), before);
    EXPECT_EQ(bar->value(), 300);
    EXPECT_TRUE(before[3]->hasFocus());
    EXPECT_EQ(title->selectedText(), u"a<b>"_s);
}

} // namespace

} // namespace clatelier
