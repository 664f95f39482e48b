// Which other files belong to a host program.
#pragma once

#include <QStringList>

namespace clatelier {

class Document;
struct Workspace;

/// C, C++ or Python, be it a whole program or not.
bool isHostCode(const Document &document);

/// Whether `file` is a kernel that the program loads, or a part of the program. `space` is that of `program`.
bool belongsToProgram(const Document &file, const Document &program, const Workspace &space);

/// The paths of the `.cl` files that the program names and that exist.
QStringList kernelFilesOf(const Document &program, const Workspace &space);

} // namespace clatelier
