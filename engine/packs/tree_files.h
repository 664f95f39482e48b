// Whole folders of files, read and written.
#pragma once

#include "packs/archive.h"

namespace clatelier {

Finding unwritableFolder(const QString &folder);

/// These throw a Failure.
void makeFolder(const QString &folder);
/// Makes the folders on the way to `file`, which is relative.
void writeInto(const QString &folder, const QString &file, const QByteArray &bytes);

/// The relative paths of all files under `folder`, sorted, without clutter. A link to a folder is not followed.
QStringList filesUnder(const QString &folder);

} // namespace clatelier
