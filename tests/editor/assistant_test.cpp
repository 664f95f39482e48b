// Completion, call tips, help and go to definition, against the real libclang helper.
#include "pane_fixture.h"

#include "editor/code_shape.h"
#include "source/builtins.h"

namespace clatelier {

namespace {

using Assistant = PaneTest;
using testing::HasSubstr;

QString kernelWith(const char *body)
{
    return uR"(typedef struct { float mass; } Body;
float blend(float left, float right) { return left; }
kernel void k(global Body *bodies)
{
    /* é */ int counter = 0;
    %1
}
)"_s.arg(QString::fromUtf8(body));
}

TEST(CodeShape, FindsTheOpenCallAndItsArgument)
{
    const auto callIn = [](const char *before) {
        const auto call = openCallAtEnd(before);
        return call ? call->name.toStdString() + std::to_string(call->argument) : "";
    };
    EXPECT_EQ(callIn("x = mix(a, min(b, c), "), "mix2");
    EXPECT_EQ(callIn("x = mix(a, (float2)(b, "), "mix1");
    EXPECT_EQ(callIn("printf(\"a, \\\"(b\" /* , */, v["), "printf1");
    EXPECT_EQ(callIn("void f(int a) { if (a, "), "");
    EXPECT_EQ(callIn(")))"), "");
}

TEST_F(Assistant, CompletesAsOneTypes)
{
    start(kernelWith("|"));
    type("coun");
    ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
    type("\n = get_global_i");
    ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
    key(Qt::Key_Tab);
    EXPECT_THAT(code(), HasSubstr("    counter = get_global_id\n"));
}

TEST_F(Assistant, EnterAfterAWholeWordStartsANewLine)
{
    start(kernelWith("|"));
    type("floa");
    ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
    type("t\n");
    EXPECT_THAT(code(), HasSubstr("    float\n    \n"));
}

TEST_F(Assistant, CompletesMembersAndOnRequest)
{
    start(kernelWith("|"));
    type("bodies[0].");
    ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
    type("\n = b");
    key(Qt::Key_Space, Qt::ControlModifier);
    ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
    type("len\n");
    EXPECT_THAT(code(), HasSubstr("bodies[0].mass = blend\n"));
}

TEST_F(Assistant, OffersFirstWhatIsUsedNearby)
{
    start(kernelWith("float4 v = get_num_groups(0); v.z = |"));
    for (const char *typed : {"ge", "(1) + v."}) {
        type(typed);
        ASSERT_TRUE(eventually([this] { return editor().isListActive(); }));
        key(Qt::Key_Tab);
    }
    EXPECT_THAT(code(), HasSubstr("v.z = get_num_groups(1) + v.z\n"));
}

TEST_F(Assistant, CallTipsFollowTheArgument)
{
    const auto shows = [this](const char *part) {
        const auto *label = window->findChild<QLabel *>(u"callTip"_s);
        return label != nullptr && label->isVisible() && label->text().contains(QLatin1StringView(part));
    };
    start(kernelWith("|"));
    type("blend(");
    EXPECT_TRUE(eventually([&] { return shows("<u>float left</u>"); }));
    type("sqrt(");
    EXPECT_TRUE(eventually([&] { return shows("sqrt("); }));
    type("1), ");
    EXPECT_TRUE(eventually([&] { return shows("<u>float right</u>"); }));
    type("2)");
    EXPECT_TRUE(eventually([this] { return tip("callTip").isEmpty(); }));
}

TEST_F(Assistant, ExplainsABuiltInByKeyAndAFindingByMouse)
{
    start(kernelWith("bar|rier(CLK_LOCAL_MEM_FENCE);"));
    key(Qt::Key_F1);
    const QString help = builtinHelp(u"barrier"_s)->help.toString().remove(u'`');
    EXPECT_TRUE(eventually([&] { return tip("helpTip").contains(help); }));
    key(Qt::Key_Escape);
    EXPECT_EQ(tip("helpTip"), QString());

    const Place place{pane->current()->path(), 5, 17};
    pane->setFindings({badInput("unused", Text::verbatim(u"Never used"_s)).at(place).asWarning()});
    const QPoint word = editor().rectOf(editor().wordAt(editor().positionOf(place))).center();
    const auto hover = [this](const QPoint &point) {
        QHelpEvent event(QEvent::ToolTip, point, editor().viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor().viewport(), &event);
    };
    hover({5, word.y()});
    EXPECT_EQ(tip("helpTip"), u"Warning: Never used"_s);
    key(Qt::Key_Escape);
    hover(word);
    EXPECT_TRUE(eventually([this] { return tip("helpTip").contains("int counter"_L1); }));
    EXPECT_THAT(tip("helpTip").toStdString(), HasSubstr("Never used"));
}

TEST_F(Assistant, GoesToADefinitionInAHeaderThatTheProviderNames)
{
    const QString header = scratch.write(u"lib/twice.h"_s, "\nint twice(int a) { return 2 * a; }\n");
    pane->setSourceProvider(
        [](const Document &document) { return SourceInput{document.path(), document.text(), u"-I lib"_s}; });
    pane->open(scratch.write(u"a.cl"_s, "#include <twice.h>\nkernel void k(global int *a) { *a = twice(1); }\n"));
    const QRect word = editor().rectOf(editor().wordAt(editor().positionOf({{}, 2, 38})));
    QTest::mouseClick(editor().viewport(), Qt::LeftButton, Qt::ControlModifier, word.center());
    ASSERT_TRUE(eventually([&] { return pane->current()->path() == header; }));
    EXPECT_EQ(editor().placeOf(editor().caret()), (Place{{}, 2, 5}));

    pane->showPlace({header, 2, 31});
    key(Qt::Key_F12);
    EXPECT_TRUE(eventually([this] { return editor().placeOf(editor().caret()) == Place{{}, 2, 15}; }));
}

TEST_F(Assistant, AnAnswerForAClosedTabIsDropped)
{
    start(kernelWith("ble|nd(1, 2);"));
    key(Qt::Key_F12);
    pane->close(pane->current());
    start(kernelWith("coun|ter++;"));
    key(Qt::Key_F1);
    EXPECT_TRUE(eventually([this] { return tip("helpTip").contains("int counter"_L1); }));
    EXPECT_EQ(pane->documents().size(), 1);
}

} // namespace

} // namespace clatelier
