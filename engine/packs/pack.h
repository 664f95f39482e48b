// A pack is a course in one file. docs/reference/packs.md has the format.
#pragma once

#include "course/course.h"
#include "devices/device.h"
#include "packs/pack_file.h"

#include <stop_token>

namespace clatelier {

inline constexpr int packFormat = 1;
inline constexpr auto packManifest = "pack.toml"_L1;
/// Of all its files together, unpacked.
inline constexpr qint64 largestPack = qint64{512} << 20;

/// Where opened packs are kept, each in a folder of its own.
QString packsFolder();

/// Throws a Failure for the built-in course's id, under which a pack's code would get among the learner's own.
void checkIdOfPack(const Course &course);

/// Unpacks it, unless this very file has been opened before, and gives its folder, which is marked as foreign.
/// Throws a Failure, and then leaves nothing behind.
QString openPack(const QString &path);
/// The same for one that is no file. It may unpack to `room` bytes, and a Failure calls it `name`.
QString openPack(const QByteArray &bytes, const QString &name, qint64 room);

/// The folder of a course that is named by its folder, by a pack, or by nothing for the built-in one. Throws a Failure.
QString courseFolderOf(const QString &folderOrPack);

struct PackOrder
{
    /// The course's.
    QString folder;
    /// Else it is the students' copy: expected values, and no solution, other answer or hidden case.
    bool keepsSolutions = false;
    /// For the expected values of full-size cases.
    std::optional<Device> device;
    /// It is part of a course, and may link to lessons that it lacks.
    bool isExcerpt = false;
};

/// Called on the thread that works, before each lesson.
using PackProgress = std::function<void(std::size_t done, std::size_t total, const QString &lessonId)>;

/// Writes the pack once it has seen that the course is whole away from its folder, and that each solution passes there.
/// Gives the warnings. Throws Stopped, or a Failure.
Findings exportPack(const PackOrder &order, const QString &path, const std::stop_token &stop = {},
                    const PackProgress &progress = {});

Text exportedPackNote(const QString &path, bool keepsSolutions);

} // namespace clatelier
