#include "cuda/cuda_page.h"
#include "cuda/port_table.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "window/window_fixture.h"

#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>

namespace clatelier {

namespace {

using CudaView = WindowFixture;

void clickOn(CodeEditor &pane, const char *word)
{
    const auto position = static_cast<int>(pane.text().toUtf8().indexOf(word));
    pane.setFirstVisibleLine(pane.placeOf(position).line - 1);
    pane.setFocus();
    QTest::mouseClick(pane.viewport(), Qt::LeftButton, {}, pane.rectOf({position, position + 3}).center());
}

QString chosenIn(const QTabWidget &tabs)
{
    const auto &table = dynamic_cast<const PortTable &>(*tabs.currentWidget());
    return table.entries().at(table.currentRow()).openCl;
}

TEST_F(CudaView, ExplainsAPortAndRunsIt)
{
    start({projectPath(u"tests/port/programs/constant_triples.cu"_s)}, {});
    const auto &cuda = child<CudaPage>();
    waitFor([&] { return !cuda.isBusy(); });
    ASSERT_TRUE(cuda.isVisible());
    EXPECT_EQ(window().windowTitle(), u"constant_triples.cu"_s);
    auto &left = child<CodeEditor>("cudaSource");
    auto &right = child<CodeEditor>("portedSource");
    ASSERT_EQ(left.lines(), right.lines());
    EXPECT_EQ(left.text(6), u"    data[blockIdx.x * blockDim.x + threadIdx.x] += m[threadIdx.x];\n"_s);
    EXPECT_EQ(right.text(6), u"    data[get_global_id(0)] += m[get_local_id(0)];\n"_s);

    const auto &tabs = child<QTabWidget>("portTabs");
    clickOn(left, "add<<<");
    waitFor([&] { return tabs.currentIndex() == 1; });
    EXPECT_EQ(chosenIn(tabs), u"global = [30], local = [3]"_s);
    EXPECT_GT(left.firstVisibleLine(), 0);
    EXPECT_EQ(left.firstVisibleLine(), right.firstVisibleLine());
    clickOn(left, "cudaMalloc");
    waitFor([&] { return tabs.currentIndex() == 2; });
    EXPECT_EQ(chosenIn(tabs), u"clCreateBuffer"_s);
    clickOn(right, "get_local_id");
    waitFor([&] { return tabs.currentIndex() == 0; });
    EXPECT_EQ(chosenIn(tabs), u"get_local_id(0)"_s);
    click("copyPort");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), cuda.port().source);

    const qsizetype tabsBefore = page().editor().documents().size();
    click("cuda.run");
    waitFor([this] { return page().isVisible() && !page().isRunning(); });
    EXPECT_EQ(resultAt("data", 29), 329);
    // Run's key does the same there, and leaves no second copy.
    page().open(cuda.path());
    waitFor([&] { return !cuda.isBusy(); });
    QTest::keyClick(&window(), Qt::Key_F5);
    waitFor([this] { return page().isVisible() && !page().isRunning(); });
    EXPECT_EQ(resultAt("data", 1), 201);
    EXPECT_EQ(page().editor().documents().size(), tabsBefore + 1);
}

TEST_F(CudaView, FlagsADroppedFileFollowsItOnDiskAndKeepsItForeign)
{
    start();
    const QString path =
        scratch().write(u"pack/k.cu"_s, "__global__ void k(int *a)\n{\n    *a = __shfl_sync(~0u, 1, 0);\n}\n");
    markAsForeign(QFileInfo(path).path());
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entry({}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &entry);
    QCoreApplication::sendEvent(&window(), &drop);
    const auto &cuda = child<CudaPage>();
    ASSERT_TRUE(cuda.isVisible());
    waitFor([&] { return !cuda.isBusy(); });
    EXPECT_THAT(idsOf(child<CodeEditor>("cudaSource").findingsOnLine(4)), testing::ElementsAre("cuda-warp"));
    EXPECT_EQ(child<QTabWidget>("portTabs").currentIndex(), 3);
    EXPECT_FALSE(child<QPushButton>("cuda.run").isEnabled());

    scratch().write(u"pack/k.cu"_s, "__global__ void k(int *a) { *a = 1; }\n");
    waitFor([&] { return !cuda.port().kernels.isEmpty(); });
    click("cuda.run");
    EXPECT_EQ(foreignFolderOf(space().launch.experiment()), foreignFolderOf(path));
    page().stop();

    page().open(scratch().path(u"none.cu"_s));
    waitFor([&] { return !cuda.isBusy(); });
    ASSERT_EQ(cuda.port().findings.size(), 1);
    EXPECT_EQ(idOf(cuda.port().findings.front()), "missing-file");
    EXPECT_EQ(child<CodeEditor>("portedSource").text(), QString());
}

} // namespace

} // namespace clatelier
