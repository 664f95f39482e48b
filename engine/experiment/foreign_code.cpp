#include "experiment/foreign_code.h"

#include "experiment/files.h"
#include "system/carried.h"
#include "system/machine.h"
#include "system/sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <atomic>
#include <filesystem>

namespace clatelier {

namespace {

constexpr QByteArrayView plainMark =
    "The files in this folder are from someone else. Clatelier runs them in a sandbox.\n";
constexpr QByteArrayView consentingMark = "The files in this folder are from someone else. Clatelier runs them in a "
                                          "sandbox, or without one where there is none.\n";

QString markIn(const QString &folder)
{
    return folder + "/.from-someone-else"_L1;
}

/// With its links followed, as far as it exists.
QString realPathOf(const QString &path)
{
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return QDir::cleanPath(error ? QFileInfo(path).absoluteFilePath() : QFileInfo(real).filePath());
}

QString outermostMarked(QString path)
{
    QString marked;
    for (; !path.isEmpty(); path.truncate(path.lastIndexOf(u'/'))) {
        // Anyone can put a mark into /tmp.
        if (const QFileInfo mark(markIn(path)); mark.isFile() && mark.ownerId() == currentUserId())
            marked = path;
    }
    return marked;
}

/// A failure is not remembered, so that installing bubblewrap takes no restart.
QString whyThereIsNoSandbox()
{
    static std::atomic<bool> hasWorked = false;
    const bool isThere = hasWorked && (!QStandardPaths::findExecutable(u"bwrap"_s).isEmpty() ||
                                       !carriedPath(Carried::Bubblewrap).empty());
    const std::string why = isThere ? std::string() : whySandboxFails();
    hasWorked = why.empty();
    return QString::fromStdString(why).trimmed();
}

bool hasConsent(const QString &foreignFolder)
{
    QFile mark(markIn(foreignFolder));
    return mark.open(QIODevice::ReadOnly) && mark.read(consentingMark.size() + 1) == consentingMark;
}

} // namespace

void markAsForeign(const QString &folder)
{
    // Writing would follow a link of that name. A true mark stays until it is replaced, which a full disk may prevent.
    if (const QFileInfo old(markIn(folder)); old.isSymLink() || !old.isFile() || !old.isWritable())
        QFile::remove(markIn(folder));
    writeFile(markIn(folder), plainMark);
}

QString foreignFolderOf(const QString &path)
{
    if (path.isEmpty() || path.startsWith(u':'))
        return {};
    // A link inside a marked folder is foreign wherever it leads, and so is what a link from elsewhere leads to.
    const QString asNamed = outermostMarked(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return outermostMarked(realPathOf(asNamed.isEmpty() ? path : asNamed));
}

QString foreignFolderOf(const Experiment &experiment)
{
    const QString ofSource = foreignFolderOf(experiment.sourcePath());
    return ofSource.isEmpty() ? foreignFolderOf(experiment.path) : ofSource;
}

bool isWithinReach(const QString &foreignFolder, const QString &path)
{
    return foreignFolder.isEmpty() || realPathOf(path).startsWith(foreignFolder + u'/');
}

Finding outOfReach(const QString &name)
{
    return badInput("outside-foreign-folder",
                    Text::tr("Code from someone else may not use `%1`, which lies outside its folder.").args(name),
                    Text::tr("Put the file beside the code that needs it."));
}

bool needsConsent(const QString &foreignFolder)
{
    return !foreignFolder.isEmpty() && !hasConsent(foreignFolder) && !whyThereIsNoSandbox().isEmpty();
}

void giveConsent(const QString &foreignFolder)
{
    writeFile(markIn(foreignFolder), consentingMark);
}

Finding noSandbox()
{
    Finding finding =
        badInput("no-sandbox", Text::tr("This code is from someone else, and there is no sandbox to run it in."),
                 Text::tr("Install the package `bubblewrap`. If it is there, the system may forbid user namespaces."));
    finding.explanation = Text::tr("Without a sandbox, it could read, change or send any of your files.");
    return finding;
}

bool mustBeSandboxed(const QString &foreignFolder)
{
    if (foreignFolder.isEmpty())
        return false;
    const QString why = whyThereIsNoSandbox();
    if (why.isEmpty() || hasConsent(foreignFolder))
        return why.isEmpty();
    throw Failure(noSandbox().quoting(why));
}

} // namespace clatelier
