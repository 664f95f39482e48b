// Prepares a hand-in for the projector: a copy that tells nothing of whose it is.
#pragma once

#include "classroom/class_store.h"

namespace clatelier {

struct Lesson;

/// Empties the comments that hold a word of `name`. The code and the line numbers stay.
QString withoutName(const QString &code, const QString &name, bool isPython);

/// A folder that is not there yet, within `foreignFolder`, which is marked if need be. Throws a Failure.
QString newFolderIn(const QString &foreignFolder, const QString &prefix);
/// Keeps the user's consent where the folder is marked already. Throws a Failure.
void makeForeignFolder(const QString &folder);

/// Copies it, with the launch of `lesson` if there is one, and returns the file to open. Throws a Failure.
QString projectHandIn(const StoredHandIn &handIn, const Lesson *lesson, const QString &classFolder);

} // namespace clatelier
