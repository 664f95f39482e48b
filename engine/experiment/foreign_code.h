// Code from someone else lies in a marked folder. Whatever is in there runs only in a sandbox, and can name no file
// outside the folder. Since the mark is on disk, it holds on every way by which a file can be opened.
#pragma once

#include "experiment/experiment.h"

namespace clatelier {

/// Call it once the folder is filled, since it replaces any mark that came with the files. Throws a Failure.
void markAsForeign(const QString &folder);

/// The outermost marked folder that is or holds `path`, which need not exist. Empty for the user's own files.
QString foreignFolderOf(const QString &path);
/// That of its source, or else that of the experiment itself.
QString foreignFolderOf(const Experiment &experiment);

/// Whether the code of that folder may read `path`. With an empty folder, it may read anything.
bool isWithinReach(const QString &foreignFolder, const QString &path);
/// Does not tell whether there is such a file.
Finding outOfReach(const QString &name);

/// There is no sandbox here, and the user has not agreed to do without one for this folder. False for an empty one.
bool needsConsent(const QString &foreignFolder);
/// The user agrees that its code runs without a sandbox wherever there is none. Throws a Failure.
void giveConsent(const QString &foreignFolder);

Finding noSandbox();

/// Whether its code gets a sandbox; false for an empty folder. Throws noSandbox() while needsConsent().
bool mustBeSandboxed(const QString &foreignFolder);

} // namespace clatelier
