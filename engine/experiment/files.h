// Reads and writes whole files: text in the encodings that people have, and saves that never leave half a file.
#pragma once

#include "experiment/text_encoding.h"

namespace clatelier {

inline constexpr qint64 largestTextFile = qint64{16} << 20;

/// These throw a Failure that names the file and the cause.
QByteArray readFile(const QString &path, qint64 sizeLimit);
TextFile readTextFile(const QString &path, const QByteArray &codePage = {});
void writeFile(const QString &path, QByteArrayView bytes);

/// `path` as seen from the folder that holds `file`, made absolute.
QString pathBeside(const QString &file, const QString &path);

} // namespace clatelier
