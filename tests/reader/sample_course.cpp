#include "sample_course.h"

#include <QTest>
#include <QtWidgets>

namespace clatelier {

namespace {

constexpr auto textOfTwice = R"(
::: summary
Každá bunka, größer.
:::

Each [work-item](term:item) doubles a `<float>` by `2 * x`. See [the notes](lesson:notes) and [the run](moment:end).

![A blue box.](box.svg)

![It is lost.](lost.svg)

```opencl
local int cells; // été
```

::: predict how-many
How many cells change?

- [ ] One
- [x] All

Every zebra does.
:::

::: hint
First nudge.
:::

::: hint
Second nudge.
:::

::: remember
Keep this in mind.
:::

::: mistake thrice
You have tripled them.
:::

::: budget one-cell
Share the work.
:::
)";

constexpr auto manifestOfTwice = R"(format = 1
minutes = 12
file = "twice.cl"
extras = ["more"]
[outputs.out]
expect = "2 * in[i]"
[[case]]
params = { n = 3 }
[[case]]
params = { n = 1000 }
device = true
[budgets.one-cell]
count = "cells-written"
per = "work-item"
most = 1
[starter]
finding = "wrong-result"
[wrong.thrice]
finding = "wrong-result"
)";

constexpr auto launchOfTwice = R"(format = 1
source = "starter.cl"
[params]
n = 8
[buffers.in]
type = "int"
shape = ["n"]
fill = "10 * i"
[buffers.out]
type = "int"
shape = ["n"]
[[launch]]
kernel = "twice"
global = ["n"]
)";

constexpr auto textOfQuiz = R"(# Quiz

::: ask pick
Which?

- [x] This
- [ ] That

Well picked.
:::

::: ask memory
How many KiB?

Well found.
:::
)";

QByteArray kernelScaling(int factor)
{
    return "kernel void twice(global const int *in, global int *out)\n{\n    out[get_global_id(0)] = " +
           QByteArray::number(factor) + " * in[get_global_id(0)];\n}\n";
}

} // namespace

std::shared_ptr<const Course> sampleCourse(const Scratch &folder, const QByteArray &titleOfTwice)
{
    const std::map<QString, QByteArray> files = {
        {u"course.toml"_s, "format = 1\nid = 'sample'\nstart = 'twice'\npages = ['notes']\n[[chapter]]\nid = 'all'\n"
                           "lessons = ['quiz', 'twice', 'last']\n[explains]\nout-of-bounds = 'last'\n"},
        {u"course.md"_s, "# Sample\n\nWelcome.\n\n::: chapter all\n## Basics\n\nAll of it.\n:::\n"},
        {u"glossary.md"_s, "# Terms\n\n::: term item\n## Work-item\n\nOne run of a kernel.\n:::\n\n"
                           "::: term doubling\n## Doubling\n\nTimes two.\n:::\n"},
        {u"quiz/lesson.toml"_s,
         "format = 1\nminutes = 5\n[questions.memory]\nproperty = 'CL_DEVICE_LOCAL_MEM_SIZE'\nunit = 1024\n"},
        {u"quiz/lesson.md"_s, textOfQuiz},
        {u"twice/lesson.toml"_s, manifestOfTwice},
        {u"twice/lesson.md"_s, "# " + titleOfTwice + '\n' + textOfTwice},
        {u"twice/launch.toml"_s, launchOfTwice},
        {u"twice/starter.cl"_s, kernelScaling(1)},
        {u"twice/solution.cl"_s, kernelScaling(2)},
        {u"twice/wrong/thrice.cl"_s, kernelScaling(3)},
        {u"twice/box.svg"_s, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 340 200'>"
                             "<rect width='340' height='200' fill='#0072b2'/></svg>"},
        {u"twice/more/lesson.toml"_s, "format = 1\nminutes = 5\n"},
        {u"twice/more/lesson.md"_s, "# More\n\nStill more doubling.\n"},
        {u"last/lesson.toml"_s, "format = 1\nminutes = 5\n"},
        {u"last/lesson.md"_s, "# Last\n\nThe end.\n"},
        {u"notes/lesson.toml"_s, "format = 1\nminutes = 5\n"},
        {u"notes/lesson.md"_s,
         "# Notes\n\n" + QByteArray("Before. ").repeated(60) + "A needle." + QByteArray(" After.").repeated(60)}};
    for (const auto &[name, bytes] : files)
        folder.write(name, bytes);
    return std::make_shared<const Course>(readCourse(folder.path()));
}

std::string wordsShownIn(const QWidget &view)
{
    QCoreApplication::processEvents();
    QStringList words;
    for (const QWidget *part : view.findChildren<QWidget *>()) {
        if (!part->isVisible())
            continue;
        if (const auto *text = qobject_cast<const QTextEdit *>(part))
            words << text->toPlainText();
        else if (const auto *label = qobject_cast<const QLabel *>(part))
            words << label->text();
        else if (const auto *button = qobject_cast<const QAbstractButton *>(part))
            words << (button->text().isEmpty() ? button->accessibleName() : button->text());
    }
    return words.join(u'\n').toStdString();
}

void showAndActivate(QWidget &view, int width, int height)
{
    view.resize(width, height);
    view.show();
    view.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&view));
}

std::vector<std::string> tabStopsOf(QWidget &view)
{
    QCoreApplication::processEvents();
    view.setFocus();
    const QWidget *first = QApplication::focusWidget();
    const auto goRound = [first](Qt::Key key) {
        std::vector<std::string> names;
        do {
            names.push_back(QApplication::focusWidget()->objectName().toStdString());
            QTest::keyClick(QApplication::focusWidget(), key);
        } while (QApplication::focusWidget() != first && names.size() < 100);
        return names;
    };
    std::vector<std::string> stops = goRound(Qt::Key_Tab);
    std::vector<std::string> back = goRound(Qt::Key_Backtab);
    std::reverse(back.begin() + 1, back.end());
    EXPECT_EQ(back, stops);
    return stops;
}

void pressByKeyboard(QWidget &view, const char *nameOrLink)
{
    const QLatin1StringView wanted(nameOrLink);
    QCoreApplication::processEvents();
    view.setFocus();
    for (int presses = 0; presses < 100; ++presses) {
        QWidget *focus = QApplication::focusWidget();
        const auto *text = qobject_cast<QTextEdit *>(focus);
        if (focus->objectName() == wanted || (text != nullptr && text->textCursor().hasSelection() &&
                                              text->textCursor().charFormat().anchorHref() == wanted)) {
            QTest::keyClick(focus, Qt::Key_Return);
            return;
        }
        QTest::keyClick(focus, Qt::Key_Tab);
    }
    ADD_FAILURE() << "Tab never reaches " << nameOrLink;
}

} // namespace clatelier
