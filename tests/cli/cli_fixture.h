// Runs the real clatelier-cli in a folder of its own.
#pragma once

#include "support/findings.h"
#include "support/scratch.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace clatelier {

struct CliAnswer
{
    int status = 0;
    std::string out;
    std::string error;
    QJsonObject json;

    [[nodiscard]] QJsonObject finding() const { return json["findings"_L1].toArray().at(0).toObject(); }
    [[nodiscard]] std::string ofFinding(const char *key) const
    {
        return finding()[QLatin1StringView(key)].toString().toStdString();
    }
};

class Cli : public testing::Test
{
protected:
    Cli()
    {
        m_environment.remove(u"DISPLAY"_s);
        write("copy.cl", "kernel void copy(global const float *in, global float *out)\n{ out[get_global_id(0)] = 2 * "
                         "in[get_global_id(0)]; }\n");
    }

    void write(const char *name, const QByteArray &bytes) const { m_scratch.write(QString::fromUtf8(name), bytes); }
    [[nodiscard]] QByteArray read(const char *name) const { return m_scratch.read(QString::fromUtf8(name)); }
    void setVariable(const char *name, const QString &value) { m_environment.insert(QString::fromLatin1(name), value); }
    /// Words that go before the program's name.
    void setLauncher(const QStringList &words) { m_launcher = words; }
    [[nodiscard]] QString folder() const { return m_scratch.path(); }

    /// From now on the programs are copies, with no library beside them.
    void leavePluginBehind()
    {
        for (const QString &name : {u"clatelier-cli"_s, u"clatelier-source"_s, u"clatelier-worker"_s})
            ASSERT_TRUE(QFile::copy(m_programs + u'/' + name, m_scratch.path(name)));
        m_programs = folder();
    }

    void start(QProcess &process, const char *arguments) const
    {
        process.setWorkingDirectory(folder());
        process.setProcessEnvironment(m_environment);
        const QStringList words = m_launcher + QStringList(m_programs + "/clatelier-cli"_L1) +
                                  QProcess::splitCommand(QString::fromUtf8(arguments));
        process.start(words.front(), words.mid(1));
    }

    [[nodiscard]] CliAnswer cli(const char *arguments) const
    {
        QProcess process;
        start(process, arguments);
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        const QByteArray out = process.readAllStandardOutput();
        return {process.exitCode(), out.toStdString(), process.readAllStandardError().toStdString(),
                QJsonDocument::fromJson(out).object()};
    }

private:
    Scratch m_scratch;
    QStringList m_launcher;
    QString m_programs = QCoreApplication::applicationDirPath();
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace clatelier
