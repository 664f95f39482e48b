#include "window/window_fixture.h"

#include "cuda/cuda_page.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QSettings>

namespace clatelier {

WindowFixture::WindowFixture()
{
    QCoreApplication::setOrganizationName(u"clatelier"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_scratch.path(u"settings"_s));
    qputenv("XDG_DATA_HOME", m_scratch.path(u"data"_s).toUtf8());
}

void WindowFixture::start(const QStringList &paths, const CourseChoice &course)
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(paths, course);
    m_window->resize(1280, 720);
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    waitForCheck();
}

void WindowFixture::start(const QStringList &paths)
{
    start(paths, {});
    child<QAction>("page.playground").trigger();
    waitForCheck();
}

Workbench &WindowFixture::bench() const
{
    return m_window->learn().isVisible() ? static_cast<Workbench &>(m_window->learn().bench()) : page();
}

bool WindowFixture::isOfOtherBench(const QObject *object) const
{
    const QObject *other = m_window->learn().isVisible() ? static_cast<QObject *>(&page()) : &m_window->learn();
    // The CUDA page has editors and a list of problems too.
    const auto *cuda = m_window->findChild<CudaPage *>();
    const QObject *hidden = cuda->isVisible() || object == cuda ? nullptr : cuda;
    while (object != nullptr && object != other && object != hidden)
        object = object->parent();
    return object != nullptr;
}

void WindowFixture::startWith(const QByteArray &source)
{
    start({m_scratch.write(u"k.cl"_s, source)});
}

void WindowFixture::waitFor(const std::function<bool()> &condition)
{
    if (!QTest::qWaitFor(condition, 300'000))
        throw std::runtime_error("waited in vain");
}

void WindowFixture::waitForCheck() const
{
    waitFor([this] { return bench().workspace() == nullptr || space().checkedRevision == space().revision; });
}

void WindowFixture::click(const char *button) const
{
    QTest::mouseClick(&child<QAbstractButton>(button), Qt::LeftButton);
}

void WindowFixture::runAndWait() const
{
    click("run.run");
    waitFor([this] { return !bench().isRunning(); });
}

void WindowFixture::fill(const char *field, const char *text) const
{
    auto &line = child<QLineEdit>(field);
    line.setFocus();
    line.selectAll();
    QTest::keyClick(&line, Qt::Key_Delete);
    QTest::keyClicks(&line, QString::fromLatin1(text));
    waitForCheck();
}

void WindowFixture::edit(const char *from, const char *to) const
{
    CodeEditor &editor = *bench().editor().currentEditor();
    editor.setFocus();
    ASSERT_TRUE(editor.findFirst(QString::fromLatin1(from), false, true, false, false, true, 0, 0)) << from;
    editor.replaceSelectedText(QString::fromLatin1(to));
}

double WindowFixture::resultAt(const char *buffer, std::uint64_t element) const
{
    for (const BufferResult &result : space().outcome ? space().outcome->buffers : std::vector<BufferResult>()) {
        if (result.after.name == QLatin1StringView(buffer))
            return result.after.value(element).value().toReal();
    }
    throw std::logic_error("no results, but " + testing::PrintToString(space().findings));
}

} // namespace clatelier
