// A source as libclang sees it, kept between requests so that the next parse is quick.
#pragma once

#include "protocol/source_messages.h"

#include <clang-c/Index.h>

#include <memory>
#include <string_view>

namespace clatelier {

/// Copies `text` and frees it.
std::string take(CXString text);

class Unit
{
public:
    Unit();

    /// Does nothing if neither has changed. Throws std::runtime_error if libclang gives up.
    void parse(const std::string &source, const std::vector<std::string> &options);

    [[nodiscard]] std::vector<CompilerDiagnostic> diagnostics() const;
    /// The names that can begin at `offset`, but for macros and built-in functions.
    [[nodiscard]] std::vector<std::string> completions(std::int64_t offset) const;

    [[nodiscard]] CXCursor root() const;
    [[nodiscard]] CXCursor cursorAt(std::int64_t offset) const;
    /// -1 outside the source. What a macro's body brought in lies where the macro is used.
    [[nodiscard]] std::int64_t offsetOf(CXSourceLocation location) const;
    [[nodiscard]] ByteRange rangeOf(CXSourceRange range) const;
    /// The word, or else the one character, that `offset` lies in.
    [[nodiscard]] ByteRange wordAt(std::int64_t offset) const;
    [[nodiscard]] std::string_view text(ByteRange range) const;

private:
    [[nodiscard]] CXUnsavedFile contents() const;
    [[nodiscard]] CompilerDiagnostic describe(CXDiagnostic diagnostic) const;

    std::unique_ptr<void, decltype(&clang_disposeIndex)> m_index;
    std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)> m_unit;
    CXFile m_file = nullptr;
    std::string m_source;
    std::vector<std::string> m_options;
};

} // namespace clatelier
