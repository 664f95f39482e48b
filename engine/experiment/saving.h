// Saves that replace a file in one step or not at all, and what is said when the disk does not allow them.
#pragma once

#include "findings/finding.h"

#include <functional>
#include <map>
#include <system_error>

class QIODevice;

namespace clatelier {

Finding notSaved(const QString &path);
/// Of a folder that the work needs, and the user has not chosen.
Finding noRoomIn(const QString &folder, std::error_code cause);

/// These throw a Failure that names the file and the cause. writeFile() of files.h is the plain case.
void saveFile(const QString &path, const std::function<void(QIODevice &)> &write);
/// By path. None is replaced until all are on the disk.
void saveFiles(const std::map<QString, QByteArray> &files);
/// Before slow work whose result is to go there. It changes nothing.
void requireWritable(const QString &path);
/// Whether a compiler could work there.
void requireRoomIn(const QString &folder);
/// With those on the way to it.
void makeFolder(const QString &folder);

} // namespace clatelier
