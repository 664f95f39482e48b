// What stays in the temporary folder and in PoCL's cache, however a program ends.
#include "cli_fixture.h"
#include "support/environment.h"
#include "system/driver_cache.h"

#include <QDir>

#include <csignal>
#include <filesystem>

namespace clatelier {

namespace {

QStringList namesUnder(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

TEST_F(Cli, ASignalLeavesNoFolderAndAfterAKillTheNextStartClearsIt)
{
    write("wait.c", "#include <stdio.h>\n#include <unistd.h>\n"
                    "int main(void) { puts(\"ready\"); fflush(stdout); pause(); }");
    write("tmp/clatelier-scratch-otherhost-ABCDEF/theirs", "");
    write("precious/file", "kept");
    const QString temporary = folder() + "/tmp"_L1;
    setVariable("TMPDIR", temporary);
    const QStringList before = namesUnder(temporary);
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        QProcess process;
        start(process, "host wait.c --device sim --timeout 600");
        ASSERT_TRUE(process.waitForReadyRead(-1));
        const QStringList inUse = namesUnder(temporary);
        ASSERT_GT(inUse.size(), before.size());
        EXPECT_EQ(cli("--version").status, 0);
        EXPECT_EQ(namesUnder(temporary), inUse);
        for (const QString &name : inUse) {
            if (!before.contains(name))
                QFile::link(folder() + "/precious"_L1, temporary + u'/' + name + "/link"_L1);
        }

        ::kill(static_cast<pid_t>(process.processId()), signal);
        ASSERT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
        EXPECT_EQ(process.exitCode(), signal);
        if (signal == SIGKILL) {
            EXPECT_EQ(namesUnder(temporary), inUse);
            EXPECT_EQ(cli("--version").status, 0);
        }
        EXPECT_EQ(namesUnder(temporary), before) << signal;
    }
    EXPECT_EQ(read("precious/file"), "kept");
}

TEST_F(Cli, TheLastToLeaveTidiesTheDriversCache)
{
    namespace fs = std::filesystem;
    setVariable("XDG_CACHE_HOME", folder());
    setVariable("POCL_CACHE_DIR", {});
    ScopedEnvironment own("XDG_CACHE_HOME", folder());
    own.set("POCL_CACHE_DIR", {});
    const QString cache = folder() + "/clatelier/pocl/"_L1;
    const auto age = [&](const QByteArray &name) {
        fs::last_write_time(QFile::encodeName(cache).toStdString() + name.constData(),
                            fs::file_time_type::clock::now() - std::chrono::days(1));
    };
    {
        const DriverCache inUse;
        write("clatelier/pocl/tempfile_ABCDEF", "");
        for (std::size_t index = 0; index <= mostCachedPrograms; ++index)
            write("clatelier/pocl/AB/" + QByteArray::number(index) + "/last_accessed", "");
        age("AB/7/last_accessed");
        age("users");
        EXPECT_EQ(cli("--version").status, 0);
        EXPECT_TRUE(QFile::exists(cache + "tempfile_ABCDEF"_L1));
    }
    EXPECT_THAT(namesUnder(cache), testing::ElementsAre(u"AB"_s, u"users"_s));
    EXPECT_EQ(namesUnder(cache + "AB"_L1).size(), mostCachedPrograms);
    EXPECT_FALSE(QFile::exists(cache + "AB/7"_L1));
}

} // namespace

} // namespace clatelier
