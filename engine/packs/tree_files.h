// Whole folders of files, read and written.
#pragma once

#include "experiment/saving.h"
#include "packs/archive.h"

namespace clatelier {

/// Makes the folders on the way to `file`, which is relative. Throws a Failure.
void writeInto(const QString &folder, const QString &file, const QByteArray &bytes);

/// The relative paths of all files under `folder`, sorted, without clutter. A link to a folder is not followed.
QStringList filesUnder(const QString &folder);

} // namespace clatelier
