// Gives each test a copy of the samples of format 1, as the folders of a user of its own.
#pragma once

#include "support/findings.h"
#include "support/scratch.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include <filesystem>

namespace clatelier {

class Format1 : public testing::Test
{
protected:
    Format1()
    {
        std::filesystem::copy(QDir(projectPath(u"tests/formats/1"_s)).filesystemPath(),
                              QDir(copy.path()).filesystemPath(), std::filesystem::copy_options::recursive);
        qputenv("XDG_CONFIG_HOME", copy.path(u"config"_s).toUtf8());
        qputenv("XDG_DATA_HOME", copy.path(u"data"_s).toUtf8());
        QCoreApplication::setOrganizationName(u"clatelier"_s);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, copy.path(u"config"_s));
        // The settings name the course by a relative path.
        QDir::setCurrent(copy.path());
    }
    ~Format1() override { QDir::setCurrent(m_before); }

    static QByteArray ofNewerFormat(const QByteArray &bytes)
    {
        static const QRegularExpression number(uR"((?m)^\s*"?format"?\s*[:=] \K1\b)"_s);
        return QString::fromUtf8(bytes).replace(number, u"999"_s).toUtf8();
    }

    /// Raises the format of a sample, and gives the id of the Failure of `work`, which must leave the file as it is.
    std::string refusalOfNewer(const QString &name, const std::function<void(const QString &path)> &work) const
    {
        const QByteArray newer = ofNewerFormat(copy.read(name));
        const QString path = copy.write(name, newer);
        const Finding refusal = failureOf([&] { work(path); });
        EXPECT_THAT(wordsOf(refusal), testing::ContainsRegex("newer Clatelier|format 999"));
        EXPECT_EQ(copy.read(name), newer);
        return idOf(refusal);
    }

    Scratch copy;

private:
    QString m_before = QDir::currentPath();
};

} // namespace clatelier
