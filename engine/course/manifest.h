// What course.toml and lesson.toml have in common.
#pragma once

#include "experiment/toml_section.h"

namespace clatelier {

/// Throws a Failure unless it is TOML, and of a format that we read.
toml::table readManifest(const QString &path);

/// Throws a Failure for what is no id. An id names a folder or a file, so it must not lead out of the course.
void checkId(const QString &id, const Place &place);

/// Throws a Failure unless `name`, which `key` gives, is that of a file in the manifest's own folder.
void checkFileName(const TomlSection &section, const char *key, const QString &name);

} // namespace clatelier
