// One source text that holds a kernel's headers and -D macros too, with the way back to the files it came from.
#pragma once

#include "findings/finding.h"

#include <map>
#include <string>

namespace clatelier {

struct SourceInput
{
    /// Absolute. The file need not exist.
    QString path;
    QString text;
    /// Build options, with their {params} already replaced.
    QString options;
    /// The text of files by absolute path, which counts instead of what is on disk.
    std::map<QString, QString> openFiles;
};

/// Libclang and the device compile the same text, so a job needs no files and a log needs no #line.
class FlatSource
{
public:
    FlatSource() = default;
    /// Throws a Failure for options that cannot be used, or a source past the size limit.
    explicit FlatSource(const SourceInput &input);

    /// UTF-8.
    [[nodiscard]] const std::string &text() const { return m_text; }
    /// What is left for the device's compiler: no -D and no -I.
    [[nodiscard]] const std::string &options() const { return m_options; }
    /// The user's file, line and column for a byte of text(); an empty Place for what we added.
    [[nodiscard]] Place placeOf(std::int64_t offset) const;

private:
    std::string m_text;
    std::string m_options;
};

} // namespace clatelier
