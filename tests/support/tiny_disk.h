// A real file system that can be filled, and a real read-only mount. Both hold for root too.
#pragma once

#include "support/scratch.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include <gmock/gmock.h>

namespace clatelier {

class TinyDisk
{
public:
    /// Runs the present test again where the mounts are, and takes over its verdict. `body` is called there.
    static void run(const std::function<void(const TinyDisk &)> &body)
    {
        if (qEnvironmentVariableIsSet(variable)) {
            body(TinyDisk());
            return;
        }
        const Scratch mounts;
        for (const QString &name : {u"disk"_s, u"shelf"_s, u"read-only"_s})
            QDir(mounts.path()).mkdir(name);
        const testing::TestInfo &test = *testing::UnitTest::GetInstance()->current_test_info();
        QProcess inside;
        inside.setProcessChannelMode(QProcess::MergedChannels);
        inside.start(u"bwrap"_s, u"--dev-bind / / --die-with-parent --size 8388608 --tmpfs"_s.split(u' ')
                                     << mounts.path(u"disk"_s) << u"--ro-bind"_s << mounts.path(u"shelf"_s)
                                     << mounts.path(u"read-only"_s) << u"--setenv"_s << QString::fromLatin1(variable)
                                     << mounts.path() << QCoreApplication::applicationFilePath()
                                     << QString::asprintf("--gtest_filter=%s.%s", test.test_suite_name(), test.name()));
        ASSERT_TRUE(inside.waitForFinished(-1));
        const std::string report = inside.readAll().toStdString();
        EXPECT_TRUE(inside.exitCode() == 0 && report.find("[  PASSED  ] 1 test") != std::string::npos) << report;
    }

    [[nodiscard]] QString path(const QString &name = {}) const { return QDir::cleanPath(m_root + "/disk/"_L1 + name); }
    /// Shows what is written to shelfPath().
    [[nodiscard]] QString readOnlyPath(const QString &name = {}) const
    {
        return QDir::cleanPath(m_root + "/read-only/"_L1 + name);
    }
    [[nodiscard]] QString shelfPath(const QString &name = {}) const
    {
        return QDir::cleanPath(m_root + "/shelf/"_L1 + name);
    }

    /// Leaves `room` bytes, in whole pages.
    void fill(qint64 room = 0) const
    {
        QFile filler(path(u"filler"_s));
        ASSERT_TRUE(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        while (filler.write(QByteArray(4096, 'x')) > 0) {
        }
        ASSERT_TRUE(filler.resize(QFileInfo(filler.fileName()).size() - room));
    }
    void makeRoom() const { QFile::remove(path(u"filler"_s)); }

private:
    static constexpr const char *variable = "CLATELIER_TINY_DISK";

    QString m_root = qEnvironmentVariable(variable);
};

} // namespace clatelier
