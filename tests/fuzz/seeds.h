// The inputs from which fuzzing starts, made of the repository's own files.
#pragma once

#include <QByteArrayList>
#include <QString>

#include <map>

namespace clatelier {

/// By target.
using Seeds = std::map<QString, QByteArrayList>;

/// The files under some of the repository's folders.
QByteArrayList filesMatching(const QString &folders, const QString &patterns);

/// Those that are stored as they are, or nearly.
Seeds storedSeeds();
/// Those that the real worker and the libclang helper make.
Seeds helperSeeds();
/// Those that host programs leave. They take a minute.
Seeds hostSeeds();

/// A trace of a kernel of kernels.txt, as the simulator's worker sends it.
QByteArray recordingOf(const QByteArray &body);

} // namespace clatelier
