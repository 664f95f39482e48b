// A host program as a scene: which of the lecturer's files go along, and how the scene is run or opened again.
#pragma once

#include "classroom/scene.h"
#include "playground/host_settings.h"

namespace clatelier {

class Document;
class Workbench;

/// How `order` runs it.
SceneProgram sceneProgramOf(const Document &program, const HostOrder &order);
/// Of the active host program, with `front`, which is one of its tabs, as the file that is shown. Only files that
/// belong to it go along: its tabs, and what it names in a string or imports. `ofLesson` adds the arguments and the
/// data that a lesson runs it with.
ClassScene sceneOfProgram(const Workbench &bench, const Document &front, const HostOrder &ofLesson,
                          QStringList *leftOut);

/// As the form of a host program would have them.
HostSettings settingsOf(const SceneProgram &program);

} // namespace clatelier
