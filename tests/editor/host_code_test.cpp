// The editor with C, C++ and Python in it.
#include "pane_fixture.h"

#include "editor/host_api.h"
#include "editor/python_shape.h"
#include "ui/theme.h"

namespace clatelier {

namespace {

using HostCode = PaneTest;

TEST(CodeLanguages, AHeaderIsToldByItsText)
{
    const std::vector<std::tuple<const char *, const char *, CodeLanguage>> samples = {
        {"a.cl", "clFinish(q);", CodeLanguage::OpenClC},
        {"a.c", "", CodeLanguage::C},
        {"a.CPP", "", CodeLanguage::Cpp},
        {"a.py", "", CodeLanguage::Python},
        {"a.h", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\nvoid f(cl_mem_fence_flags f) { clamp(a); }",
         CodeLanguage::OpenClC},
        {"a.h", "#ifndef __OPENCL_VERSION__\n#include <CL/cl.h>\n#endif", CodeLanguage::OpenClC},
        {"a.h", "#include <stdio.h>", CodeLanguage::C},
        {"a.h", "void check(cl_int code);", CodeLanguage::C},
        {"a.h", "cl::Device pick();", CodeLanguage::Cpp},
    };
    for (const auto &[path, text, language] : samples)
        EXPECT_EQ(codeLanguageOf(QString::fromUtf8(path), QString::fromUtf8(text)), language) << path << text;
}

TEST(CodeLanguages, PythonIsIndentedByItsOwnRules)
{
    const std::vector<std::pair<const char *, int>> samples = {
        {"", 0},
        {"for i in range(n // 2):  # (\n", 4},
        {"def f(a,\n      b):\n", 4},
        {"if a:\n    x = f(1,\n", 10},
        {"if a:\n    x = [\n", 8},
        {"if a:\n    x = 'b:'\n\n", 4},
        {"def f():\n    return 1\n", 0},
        {"def f():\n    returned = 1\n", 4},
        {"source = \"\"\"\nkernel void k() {\n", 4},
        {"source = \"\"\"\nkernel void k() {\n    a;\n}\"\"\"\n", 0},
    };
    for (const auto &[before, columns] : samples)
        EXPECT_EQ(pythonIndentationAfter(before), columns) << before;
}

TEST_F(HostCode, MarksTheApiAndNotTheWordsOfKernels)
{
    const auto inkOf = [this](const char *word) {
        const int style =
            editor().send(CodeEditor::SCI_GETSTYLEAT, editor().bytesBefore(editor().length()).indexOf(word)) & 0xFF;
        const int bgr = editor().send(CodeEditor::SCI_STYLEGETFORE, style);
        return QColor(bgr & 0xFF, (bgr >> 8) & 0xFF, bgr >> 16);
    };
    for (const auto &[ending, marked] : {std::pair(u"c"_s, "clFinish"),
                                         {u"c"_s, "CL_TRUE"},
                                         {u"c"_s, "cl_mem"},
                                         {u"cpp"_s, "Buffer"},
                                         {u"py"_s, "Buffer"},
                                         {u"py"_s, "enqueue_copy"}}) {
        pane->create(u"clFinish CL_TRUE cl_mem cl.Buffer cl.enqueue_copy local barrier\n"_s, {}, ending);
        editor().recolor();
        EXPECT_EQ(inkOf(marked), Theme::current().accent.ink) << marked;
        EXPECT_EQ(inkOf("local"), Theme::current().text);
        EXPECT_EQ(inkOf("barrier"), Theme::current().text);
    }
    ASSERT_TRUE(pane->saveTo(pane->current(), scratch.path(u"k.cl"_s)));
    EXPECT_EQ(inkOf("local"), Theme::current().of(AddressSpace::Local).ink);
}

TEST_F(HostCode, CommentsCompletesAndExplains)
{
    pane->create({}, {}, u"py"_s);
    type("if a:\ncl.enqueue_co\n");
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(code(), "if a:\n    # cl.enqueue_copy");
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(code(), "if a:\n    cl.enqueue_copy");

    pane->create({}, {}, u"c"_s);
    type("else_where; el\nclCreateBuff\n(a, b, ");
    EXPECT_EQ(code(), "else_where; el\nclCreateBuffer(a, b, ");
    EXPECT_TRUE(eventually([this] { return tip("callTip").contains("cl_mem_flags flags, size_t size"_L1); }));
    EXPECT_THAT(hostApiHelp(u"Buffer"_s, CodeLanguage::Python).value().help.toString().toStdString(),
                testing::HasSubstr("bytes"));
}

} // namespace

} // namespace clatelier
