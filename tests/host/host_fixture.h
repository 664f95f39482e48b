// Runs host programs on PoCL, in a folder with the files of shared.txt.
#pragma once

#include "devices/discovery.h"
#include "experiment/files.h"
#include "host/host_runner.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QRegularExpression>

namespace clatelier {

/// The files in one of this folder's collections, by name.
inline std::map<QString, QString> filesInCollection(const QString &name)
{
    std::map<QString, QString> files;
    const QString text = readTextFile(projectPath("tests/host/"_L1 + name)).text;
    for (const QString &part : text.split(QRegularExpression(u"(?<=\n)=== "_s)).mid(1))
        files[part.section(u'\n', 0, 0)] = part.section(u'\n', 1);
    return files;
}

class HostFixture : public testing::Test
{
protected:
    HostFixture()
    {
        for (const auto &[name, text] : filesInCollection(u"shared.txt"_s))
            folder.write(name, text.toUtf8());
    }

    [[nodiscard]] HostOrder orderFor(const QString &name, const QString &text) const
    {
        static const Device pocl = chooseDevice(discoverDevices(), {});
        return {.file = folder.write(name, text.toUtf8()), .device = pocl, .timeLimit = std::chrono::minutes(2)};
    }

    Scratch folder;
    HostRunner runner;
};

} // namespace clatelier
