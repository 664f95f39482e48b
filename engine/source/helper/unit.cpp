#include "source/helper/unit.h"

#include "system/carried.h"

#include <algorithm>
#include <cctype>

namespace clatelier {

namespace {

constexpr const char *sourceName = "/clatelier/source.cl";

std::vector<const char *> argumentsWith(const std::vector<std::string> &options)
{
    static const std::string carriedHeaders = carriedPath(Carried::ClangHeaders);
    const char *headers = carriedHeaders.empty() ? CLATELIER_CLANG_HEADERS : carriedHeaders.c_str();
    std::vector<const char *> arguments = {
        "-x", "cl", "-target", "spir64", "-nostdinc", "-isystem", headers, "-D__IMAGE_SUPPORT__=1", "-fspell-checking",
        "-ferror-limit=100", "-Wall", "-Wimplicit-float-conversion",
        // These fire on kernels that are correct, or merely not finished yet.
        "-Wno-sometimes-uninitialized", "-Wno-implicit-int-float-conversion", "-Wno-unused-variable",
        "-Wno-unused-but-set-variable", "-Wno-unused-function", "-Wno-unused-const-variable",
        "-Wno-unused-local-typedef", "-Wno-unknown-pragmas", "-Wno-ignored-pragmas", "-Wno-missing-braces",
        "-Wno-char-subscripts", "-Wno-logical-op-parentheses", "-Wno-bitwise-op-parentheses"};
    for (const std::string &option : options)
        arguments.push_back(option.c_str());
    return arguments;
}

bool isWordByte(char byte)
{
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' ||
           static_cast<unsigned char>(byte) >= 0x80;
}

} // namespace

std::string take(CXString text)
{
    const char *characters = clang_getCString(text);
    std::string copy = characters != nullptr ? characters : "";
    clang_disposeString(text);
    return copy;
}

Unit::Unit() : m_index(clang_createIndex(0, 0), clang_disposeIndex), m_unit(nullptr, clang_disposeTranslationUnit)
{
    // After a crash the client starts a fresh process, which is safer than going on in this one.
    clang_toggleCrashRecovery(0);
}

void Unit::parse(const std::string &source, const std::vector<std::string> &options)
{
    const bool isWarm = m_unit && options == m_options;
    if (isWarm && source == m_source)
        return;
    m_source = source;
    m_options = options;
    CXUnsavedFile file = contents();
    if (!isWarm || clang_reparseTranslationUnit(m_unit.get(), 1, &file, 0) != 0) {
        // No precompiled preamble: it is a temporary file, which a killed helper would leave behind.
        const std::vector<const char *> arguments = argumentsWith(options);
        m_unit.reset(clang_parseTranslationUnit(
            m_index.get(), sourceName, arguments.data(), static_cast<int>(arguments.size()), &file, 1,
            CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing));
    }
    if (!m_unit)
        throw std::runtime_error("libclang could not parse the source");
    m_file = clang_getFile(m_unit.get(), sourceName);
}

std::vector<CompilerDiagnostic> Unit::diagnostics() const
{
    constexpr unsigned mostDiagnostics = 500;
    std::vector<CompilerDiagnostic> all;
    const unsigned count = clang_getNumDiagnostics(m_unit.get());
    for (unsigned index = 0; index < count; ++index) {
        const std::unique_ptr<void, decltype(&clang_disposeDiagnostic)> diagnostic(
            clang_getDiagnostic(m_unit.get(), index), clang_disposeDiagnostic);
        const CXDiagnosticSeverity least = all.size() < mostDiagnostics ? CXDiagnostic_Warning : CXDiagnostic_Error;
        if (clang_getDiagnosticSeverity(diagnostic.get()) >= least)
            all.push_back(describe(diagnostic.get()));
    }
    return all;
}

CompilerDiagnostic Unit::describe(CXDiagnostic diagnostic) const
{
    CompilerDiagnostic result;
    result.isError = clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error;
    const std::int64_t offset = offsetOf(clang_getDiagnosticLocation(diagnostic));
    result.range = {offset, offset};
    result.message = take(clang_getDiagnosticSpelling(diagnostic));
    for (unsigned index = 0; index < clang_getDiagnosticNumFixIts(diagnostic); ++index) {
        CXSourceRange range;
        std::string replacement = take(clang_getDiagnosticFixIt(diagnostic, index, &range));
        result.fixIts.push_back({rangeOf(range), std::move(replacement)});
    }
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(notes); ++index) {
        const std::int64_t note = offsetOf(clang_getDiagnosticLocation(clang_getDiagnosticInSet(notes, index)));
        if (note >= 0 && note != offset)
            result.noteOffsets.push_back(note);
    }
    return result;
}

std::vector<std::string> Unit::completions(std::int64_t offset) const
{
    const std::string_view before = text({0, offset});
    const auto line = static_cast<unsigned>(std::ranges::count(before, '\n') + 1);
    const auto column = static_cast<unsigned>(before.size() - (before.rfind('\n') + 1) + 1);
    CXUnsavedFile file = contents();
    const std::unique_ptr<CXCodeCompleteResults, decltype(&clang_disposeCodeCompleteResults)> results(
        clang_codeCompleteAt(m_unit.get(), sourceName, line, column, &file, 1, 0), clang_disposeCodeCompleteResults);
    std::vector<std::string> names;
    for (unsigned index = 0; results && index < results->NumResults; ++index) {
        CXCompletionString completion = results->Results[index].CompletionString;
        for (unsigned chunk = 0; chunk < clang_getNumCompletionChunks(completion); ++chunk) {
            if (clang_getCompletionChunkKind(completion, chunk) == CXCompletionChunk_TypedText)
                names.push_back(take(clang_getCompletionChunkText(completion, chunk)));
        }
    }
    return names;
}

CXCursor Unit::root() const
{
    return clang_getTranslationUnitCursor(m_unit.get());
}

CXCursor Unit::cursorAt(std::int64_t offset) const
{
    return clang_getCursor(m_unit.get(),
                           clang_getLocationForOffset(m_unit.get(), m_file, static_cast<unsigned>(offset)));
}

std::int64_t Unit::offsetOf(CXSourceLocation location) const
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getFileLocation(location, &file, nullptr, nullptr, &offset);
    return file != nullptr && file == m_file ? std::int64_t{offset} : -1;
}

ByteRange Unit::rangeOf(CXSourceRange range) const
{
    const std::int64_t begin = offsetOf(clang_getRangeStart(range));
    return begin < 0 ? ByteRange() : ByteRange{begin, std::max(begin, offsetOf(clang_getRangeEnd(range)))};
}

ByteRange Unit::wordAt(std::int64_t offset) const
{
    if (offset < 0 || offset >= std::ssize(m_source))
        return {};
    const auto at = m_source.begin() + offset;
    if (!isWordByte(*at))
        return {offset, offset + 1};
    const auto begin = std::find_if_not(std::make_reverse_iterator(at), m_source.rend(), isWordByte).base();
    return {begin - m_source.begin(), std::find_if_not(at, m_source.end(), isWordByte) - m_source.begin()};
}

std::string_view Unit::text(ByteRange range) const
{
    if (range.begin < 0 || range.end < range.begin || range.begin > std::ssize(m_source))
        return {};
    return std::string_view(m_source).substr(static_cast<std::size_t>(range.begin),
                                             static_cast<std::size_t>(range.end - range.begin));
}

CXUnsavedFile Unit::contents() const
{
    return {sourceName, m_source.data(), m_source.size()};
}

} // namespace clatelier
