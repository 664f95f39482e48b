// The window on a disk that is really full, on a read-only mount, and with files that it must not read.
#include "window_fixture.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "shell/settings_guard.h"
#include "support/tiny_disk.h"
#include "ui/banner.h"

#include <QSettings>

#include <sys/stat.h>

namespace clatelier {

namespace {

class FullDiskWindow : public WindowFixture
{
protected:
    [[nodiscard]] std::string notice() const
    {
        const Banner &banner = child<Banner>("editorBanner");
        return banner.isHidden() ? std::string() : banner.message().toStdString();
    }
};

TEST_F(FullDiskWindow, ASaveThatFailsKeepsTheFileAndTheWork)
{
    TinyDisk::run([this](const TinyDisk &disk) {
        qputenv("XDG_DATA_HOME", QFile::encodeName(disk.path(u"data"_s)));
        writeFile(disk.path(u"a.cl"_s), doubling);
        writeFile(disk.shelfPath(u"a.cl"_s), doubling);
        markAsForeign(disk.path());
        disk.fill();
        EXPECT_EQ(idOf(failureOf([&] { markAsForeign(disk.path()); })), "unwritable-file");
        EXPECT_FALSE(foreignFolderOf(disk.path(u"a.cl"_s)).isEmpty());
        QFile::remove(disk.path(u".from-someone-else"_s));
        disk.fill();

        start({disk.path(u"a.cl"_s)});
        edit("2 *", "3 *");
        waitFor([this] { return notice().find("Autosave cannot write") != std::string::npos; });
        EditorPane &editor = page().editor();
        for (const QString &path : {disk.readOnlyPath(u"a.cl"_s), disk.path(u"a.cl"_s)}) {
            ASSERT_TRUE(page().open(path));
            edit("in[i]", "in[i] + 1");
            EXPECT_FALSE(editor.save(editor.current()));
            EXPECT_THAT(notice(), testing::HasSubstr(path.toStdString() + " could not be saved"));
            EXPECT_TRUE(editor.current()->isModified());
            EXPECT_EQ(readFile(path, largestTextFile), doubling);
        }
        disk.makeRoom();
        EXPECT_TRUE(editor.save(editor.current()));
        EXPECT_TRUE(readFile(disk.path(u"a.cl"_s), largestTextFile).contains("3 * in[i] + 1"));
        EXPECT_EQ(notice(), "");

        const QString huge = scratch().write(u"huge.cl"_s, {});
        ASSERT_TRUE(QFile::resize(huge, qint64{2} << 30U));
        ASSERT_EQ(::mkfifo(QFile::encodeName(scratch().path(u"pipe.toml"_s)), 0600), 0);
        for (const auto &[path, cause] : {std::pair(huge, "the limit for such a file is 16 MiB"),
                                          std::pair(u"/dev/zero"_s, "zero is a folder or a device"),
                                          std::pair(scratch().path(u"pipe.toml"_s), "toml is a folder or a device")}) {
            EXPECT_FALSE(page().open(path));
            EXPECT_THAT(notice(), testing::HasSubstr(cause));
        }
    });
}

TEST_F(FullDiskWindow, DamagedSettingsAreToldOfAndKept)
{
    QSettings().setValue("old", 1);
    EXPECT_FALSE(keepDamagedSettings());
    const QString file = QSettings().fileName();
    const QByteArray damaged = readFile(file, largestTextFile) + "a line without a value\n";
    writeFile(file, damaged);
    start({}, {});
    EXPECT_THAT(notice(), testing::HasSubstr("Some of your settings cannot be read"));
    EXPECT_EQ(readFile(file + ".damaged"_L1, largestTextFile), damaged);
    EXPECT_EQ(QSettings().value("old"), 1);
}

TEST_F(FullDiskWindow, SettingsStayWholeAndAreSavedOnceThereIsRoom)
{
    TinyDisk::run([](const TinyDisk &disk) {
        QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, disk.path());
        const auto stored = [] { return readFile(QSettings().fileName(), largestTextFile); };
        QSettings().setValue("old", 1);
        std::vector<std::string> told;
        SettingsGuard guard(nullptr, [&told](const Finding &fault) { told.push_back(idOf(fault)); });
        // With a single page, the lock file fits and the settings do not.
        for (const int room : {0, 4096}) {
            told.clear();
            const QByteArray before = stored();
            disk.fill(room);
            QSettings().setValue("new", room);
            guard.check();
            guard.check();
            EXPECT_THAT(told, testing::ElementsAre("settings-not-saved")) << room;
            EXPECT_EQ(stored(), before) << room;
            disk.makeRoom();
            guard.check();
            EXPECT_TRUE(stored().contains("old=1"));
            EXPECT_TRUE(room > 0 || stored().contains("new=0"));
        }
    });
}

} // namespace

} // namespace clatelier
