#include "sample_course.h"

#include "reader/diff_view.h"
#include "reader/line_diff.h"

#include <QtWidgets>

#include <ranges>

namespace clatelier {

TEST(LineDiff, MarksLinesAndTheWordsThatDiffer)
{
    const auto diffOf = [](const QString &left, const QString &right) {
        const QStringList before = left.split(u'|', Qt::SkipEmptyParts);
        const QStringList after = right.split(u'|', Qt::SkipEmptyParts);
        QStringList lines;
        for (const DiffLine &line : diffLines(before, after)) {
            QString text = line.after >= 0 ? after[line.after] : before[line.before];
            for (const auto &[begin, end] : line.differences | std::views::reverse)
                text.insert(end, u'}').insert(begin, u'{');
            lines << u"=-+"_s[static_cast<int>(line.change)] + text;
        }
        return lines.join(u'|').toStdString();
    };
    EXPECT_EQ(diffOf({}, {}), "");
    EXPECT_EQ(diffOf({}, u"a"_s), "+a");
    EXPECT_EQ(diffOf(u"a|b|c"_s, u"b"_s), "-a|=b|-c");
    EXPECT_EQ(diffOf(u"x=a+b ;"_s, u"  x = a + b;"_s), "=  x = a + b;");
    EXPECT_EQ(diffOf(u"a| |b"_s, u"a|b|  "_s), "=a|=b|=  ");
    EXPECT_EQ(diffOf(u"int x"_s, u"intx"_s), "-int x|+intx");
    EXPECT_EQ(diffOf(u"if (i <= n)|end"_s, u"// Why.|if (i < n)|end"_s), "-if (i {<=} n)|+// Why.|+if (i {<} n)|=end");
    EXPECT_EQ(diffOf(u"s = 0;"_s, u"s = 0; // a b c d e f g h"_s), "-s = 0;|+s = 0; {// a b c d e f g h}");
}

TEST(LineDiff, ABlankLineOfBothSidesHasBothNumbers)
{
    QList<qsizetype> numbers;
    for (const DiffLine &line : diffLines(u"a||b|c"_s.split(u'|'), u"new|a|||b||c"_s.split(u'|')))
        numbers.append(line.before);
    EXPECT_THAT(numbers, testing::ElementsAre(-1, 0, 1, -1, 2, -1, 3));
}

TEST(DiffView, ShowsBothSourcesAndSaysWhenTheyAgree)
{
    DiffView view;
    showAndActivate(view, 340, 300);
    EXPECT_THAT(wordsShownIn(view), testing::HasSubstr("no code to compare"));
    const Text yours = Text::verbatim(u"Yours"_s);
    const Text solution = Text::verbatim(u"Solution"_s);
    view.setSources(yours, u"a;\r\n\tb; // žluť\r\n"_s, solution, u"a;\nc;\n\nd;"_s);
    EXPECT_EQ(childOf<QTextEdit>(view, "diffText").toPlainText(), u"a;\n    b; // žluť\nc;\n\nd;"_s);
    EXPECT_THAT(wordsShownIn(view), testing::ContainsRegex("− Yours 1 line.*\\+ Solution 2 line"));
    view.setSources(yours, u"a ;"_s, solution, u"a;\n"_s);
    EXPECT_THAT(wordsShownIn(view), testing::HasSubstr("Yours and Solution are the same"));
}

} // namespace clatelier
