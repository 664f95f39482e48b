#include "findings/text.h"
#include "ui/cache_sweeper.h"
#include "ui/theme.h"

#include <QApplication>
#include <QLabel>
#include <QPixmapCache>
#include <QStyle>
#include <QTest>
#include <QTextBrowser>

#include <gtest/gtest.h>

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace clatelier {

namespace {

std::size_t allocatedBytes()
{
#ifdef __SANITIZE_ADDRESS__
    return __sanitizer_get_current_allocated_bytes();
#else
    return ::mallinfo2().uordblks;
#endif
}

/// All live at once, so that none gets the address of another.
void showAndDeleteTexts(int count)
{
    QWidget page;
    for (int index = 0; index < count; ++index) {
        auto *text = new QTextBrowser(&page);
        text->resize(80, 80);
        text->grab();
    }
}

bool waitForSweep()
{
    QPixmapCache::insert(u"stale"_s, QPixmap(1, 1));
    return QTest::qWaitFor([] { return !QPixmapCache::find(u"stale"_s, nullptr); }, 25'000);
}

} // namespace

TEST(QtCaches, FreesWhatQtKeepsOfWidgetsThatAreGone)
{
    constexpr int count = 4 * CacheSweeper::widgetsPerSweep;
    showAndDeleteTexts(count);
    const std::size_t hoarded = allocatedBytes();
    ASSERT_TRUE(waitForSweep());
    EXPECT_LT(allocatedBytes() + (std::size_t{400} * count), hoarded);
}

TEST(QtCaches, AnIconIsMadeOnceForEachTheme)
{
    for (const auto icon : {QStyle::SP_ArrowBack, QStyle::SP_DirIcon}) {
        const auto identity = [icon] { return QApplication::style()->standardIcon(icon).cacheKey(); };
        const qint64 light = identity();
        applyTheme(Theme::dark());
        EXPECT_NE(identity(), light);
        applyTheme(Theme::light());
        EXPECT_EQ(identity(), light);
    }
}

TEST(QtCaches, AHiddenWindowStillFollowsTheTheme)
{
    QWidget window;
    auto *label = new QLabel(&window);
    setRole(label, "muted");
    window.ensurePolished();
    showAndDeleteTexts(CacheSweeper::widgetsPerSweep);
    ASSERT_TRUE(waitForSweep());
    EXPECT_EQ(label->palette().color(QPalette::WindowText), Theme::light().mutedText);
    applyTheme(Theme::dark());
    EXPECT_EQ(label->palette().color(QPalette::WindowText), Theme::dark().mutedText);
    applyTheme(Theme::light());
}

} // namespace clatelier
