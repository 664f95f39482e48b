// Keeps built host programs and precompiled headers in the user's cache folder. Any of it may vanish at any time.
#pragma once

#include <QStringList>

#include <optional>

namespace clatelier {

/// A name for all that `parts` hold.
QString cacheKeyOf(const QStringList &parts);

/// Copies the program of `key` to `target`, if each file that went into it is as it was, and gives what the compiler
/// said of it. Their paths are relative to `folder`.
std::optional<QString> fetchProgram(const QString &key, const QString &folder, const QString &target);
void keepProgram(const QString &key, const QString &folder, const QStringList &inputs, const QString &program,
                 const QString &compilerOutput);

/// The header to include for the precompiled one of `key`; empty if there is none.
QString fetchPrecompiledHeader(const QString &key);
void keepPrecompiledHeader(const QString &key, const QString &header, const QString &precompiled);

} // namespace clatelier
