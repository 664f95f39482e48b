// The files of a host program as the user sees them, and the folders in which it is built and run.
#pragma once

#include "experiment/temporary_folder.h"
#include "host/host_order.h"
#include "host/program_text.h"
#include "source/embedded_source.h"

#include <QDir>

namespace clatelier {

/// The program works in its own folder. With unsaved texts it works in a stand-in, which has those and links to all
/// else; an isolated one has no links. A foreign one always works in a stand-in, or it could remove its folder's mark.
class ProgramFiles
{
public:
    /// Throws a Failure if the main file cannot be read, no temporary folder made, or a sandbox is needed and missing.
    explicit ProgramFiles(const HostOrder &order);
    ProgramFiles(const ProgramFiles &) = delete;
    ProgramFiles &operator=(const ProgramFiles &) = delete;
    ~ProgramFiles() = default;

    /// Copies what the program has made in a stand-in to the user's folder. Tells of the first file that cannot be.
    [[nodiscard]] Findings bringHome() const;
    /// Throws a Failure if the temporary folder has filled up.
    void requireRoom() const { m_scratch.requireRoom(); }

    [[nodiscard]] ProgramLanguage language() const { return m_language; }
    [[nodiscard]] const QString &mainName() const { return m_mainName; }
    /// As the order names it.
    [[nodiscard]] QString mainFile() const { return userPath(m_mainName); }
    [[nodiscard]] const QString &workingFolder() const { return m_working; }
    /// The user's folder; empty for an isolated program.
    [[nodiscard]] QString homeFolder() const { return m_isIsolated ? QString() : m_home.canonicalPath(); }
    /// Empty for the user's own program.
    [[nodiscard]] const QString &foreignFolder() const { return m_foreignFolder; }
    [[nodiscard]] bool isSandboxed() const { return m_isSandboxed; }
    /// A path in a folder of our own, which goes with this object.
    [[nodiscard]] QString scratchPath(const QString &name = {}) const;

    /// The user's name for a path that is absolute, or relative to the working folder.
    [[nodiscard]] QString userPath(const QString &seen) const;
    /// Whether such a path is one of the user's files rather than the system's or a library's.
    [[nodiscard]] bool isUsers(const QString &seen) const;
    /// The user's names for the files that match, in the folder and two levels below it.
    [[nodiscard]] QStringList list(const QStringList &patterns) const;
    /// Those in which its kernels may stand.
    [[nodiscard]] ProgramTexts kernelTexts(const HostOrder &order) const;

    /// By the user's name. Empty for a file that cannot be read.
    [[nodiscard]] const QString &textOf(const QString &file) const;
    [[nodiscard]] const ProgramText &statementsOf(const QString &file) const;

private:
    /// Compilers, Python and drivers read UTF-8 alone, so such sources count as unsaved texts.
    void takeSourcesInOtherEncodings();
    void standIn(const QString &relative);

    ProgramLanguage m_language = ProgramLanguage::C;
    QString m_foreignFolder;
    bool m_isSandboxed = false;
    bool m_isIsolated;
    QDir m_home;
    QString m_mainName;
    TemporaryFolder m_scratch;
    QString m_working;
    std::map<QString, QString> m_openFiles;
    /// Relative to the working folder: the folders that stand in for the user's.
    QStringList m_standIns;
    mutable std::map<QString, QString> m_texts;
    mutable std::map<QString, ProgramText> m_statements;
};

} // namespace clatelier
