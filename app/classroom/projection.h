// Copies of other people's code for the Playground: the lecturer's, or a hand-in that tells nothing of whose it is.
#pragma once

#include "classroom/class_store.h"
#include "classroom/scene.h"

namespace clatelier {

class PlaygroundPage;
struct Lesson;

/// Empties the comments that hold a word of `name`. The code and the line numbers stay.
QString withoutName(const QString &code, const QString &name, bool isPython);

/// A folder that is not there yet, within `foreignFolder`, which is marked if need be. Throws a Failure.
QString newFolderIn(const QString &foreignFolder, const QString &prefix);
/// Keeps the user's consent where the folder is marked already. Throws a Failure.
void makeForeignFolder(const QString &folder);

/// With all that `lesson` runs it with, if there is one. Throws a Failure.
ClassScene sceneOfHandIn(const StoredHandIn &handIn, const Lesson *lesson);

/// Writes the scene into `folder`, which newFolderIn() gave, and opens it to be edited and run. Throws a Failure.
void openCopyOf(const ClassScene &scene, const QString &folder, PlaygroundPage &playground);

} // namespace clatelier
