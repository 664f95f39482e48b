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
    /// For a text that a host program put together: where a place in it stands in the user's files. May be empty.
    std::function<Place(const Place &)> relocate;
    /// Where it is foreign for a reason other than its path: the folder of its experiment.
    QString foreignFolder;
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
    /// The way back from placeOf(); -1 for a place that is not part of text().
    [[nodiscard]] std::int64_t offsetOf(const Place &place) const;
    /// Where a line of text() begins, counting from 1 as a compiler does; -1 if there is no such line.
    [[nodiscard]] std::int64_t offsetOfLine(int line) const;
    /// The user's place for a line of text() and a column in bytes, both from 1; empty if there is no such line.
    [[nodiscard]] Place placeOfLine(int line, int column = 1) const;
    /// Of the main file.
    [[nodiscard]] const QString &path() const { return m_path; }
    /// Empty for the user's own code.
    [[nodiscard]] const QString &foreignFolder() const { return m_foreignFolder; }
    /// The file that the #include on the line of `place` brought in, if any.
    [[nodiscard]] QString headerAt(const Place &place) const;
    /// Every file that an #include brought in, once, whichever way the #ifs go.
    [[nodiscard]] QStringList headers() const;
    /// An #include that failed has become an #error, so that it counts only where it is active. This is why the one
    /// at `offset` failed; null on any other line.
    [[nodiscard]] const Finding *failedIncludeAt(std::int64_t offset) const;

private:
    class Builder;

    /// A line of text(), and where it begins in the user's file.
    struct Line
    {
        std::int64_t offset = 0;
        Place place;
    };

    [[nodiscard]] const Line *lineAt(std::int64_t offset) const;
    [[nodiscard]] Place relocated(const Place &place) const;

    QString m_path;
    QString m_foreignFolder;
    std::string m_text;
    std::string m_options;
    std::vector<Line> m_lines;
    std::function<Place(const Place &)> m_relocate;
    std::vector<std::pair<Place, QString>> m_headers;
    /// By the offset of the line.
    std::map<std::int64_t, Finding> m_failedIncludes;
};

} // namespace clatelier
