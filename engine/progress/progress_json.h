// The one format of stored and exported progress. docs/command-line.md describes it.
#pragma once

#include "progress/lesson_record.h"

namespace clatelier {

inline constexpr int progressFormat = 1;
inline constexpr qint64 largestProgressFile = qint64{256} << 20;

QByteArray encodeProgress(const LessonRecords &records);

/// Throws a Failure that names `path`: "not-progress", "newer-progress" or "damaged-progress".
LessonRecords decodeProgress(const QByteArray &utf8, const QString &path);

} // namespace clatelier
