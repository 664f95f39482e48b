// A host program as a scene: which of the lecturer's files go along, and how the scene is run or opened again.
#pragma once

#include "classroom/scene.h"
#include "host/host_order.h"

namespace clatelier {

class Workbench;

/// Of the active host program, with the tab that is in front. Only files that belong to it go along: its tabs, and what
/// it names in a string or imports. `ofLesson` adds the arguments and the data that a lesson runs it with.
ClassScene sceneOfProgram(const Workbench &bench, const HostOrder &ofLesson, QStringList *leftOut);

/// The Playground will then run the program at `path` in that way.
void storeSettingsOf(const SceneProgram &program, const QString &path);

} // namespace clatelier
