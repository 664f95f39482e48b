// Finds where the source that a host program gave to OpenCL stands: in a file of its own, or in the program's strings.
#pragma once

#include "source/flat_source.h"

#include <QStringList>

namespace clatelier {

/// The files in which the kernels of a host program may stand. It compares words and signs alone, so it serves string
/// literals, raw strings, stringifying macros, triple quotes and templates alike.
class ProgramTexts
{
public:
    /// Reads `hostFile`, the files that it or `arguments` name, and the kernel files near it. `openFiles` count instead
    /// of what is on disk; with `readsDisk` off, they are all there is. Nothing outside a `foreignFolder` is read.
    ProgramTexts(const QString &hostFile, const std::map<QString, QString> &openFiles,
                 const QStringList &arguments = {}, bool readsDisk = true, QString foreignFolder = {});

    /// The source `given`, without options, such that its places are those in the user's files. Where one of its lines
    /// is spread over several there, it is broken likewise, unless `keepsLines` is set. Nothing if most of it stands
    /// nowhere.
    [[nodiscard]] std::optional<SourceInput> locate(const QString &given, bool keepsLines = false) const;

    /// Drops a fix that would break the string that it lands in.
    void dropUnfitFix(Finding &finding) const;

private:
    struct File
    {
        QString path;
        QString text;
        /// By the program, so that parts of it may be used. Any other counts only as a whole.
        bool isNamed = false;
    };

    void add(const QString &path, bool isNamed);

    std::map<QString, QString> m_openFiles;
    bool m_readsDisk;
    QString m_foreignFolder;
    std::vector<File> m_files;
};

} // namespace clatelier
