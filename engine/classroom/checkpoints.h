// The steps of a piece of live coding, and the one file that holds them.
#pragma once

#include "classroom/scene.h"

namespace clatelier {

struct Checkpoint
{
    ClassScene scene;
    /// May be empty.
    QString title;

    bool operator==(const Checkpoint &) const = default;
};

using Checkpoints = std::vector<Checkpoint>;

struct ChangedFile
{
    QString name;
    QString before;
    QString after;
};

/// The source first, then its parts.
std::vector<ChangedFile> changesBetween(const ClassScene &before, const ClassScene &after);

inline constexpr QLatin1StringView checkpointEnding("checkpoints");

/// At least one. Throws a Failure that gives the line.
Checkpoints readCheckpoints(const QString &path);
QByteArray formatCheckpoints(const Checkpoints &checkpoints);

} // namespace clatelier
