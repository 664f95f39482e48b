// The languages that the editor knows, and which of them a file is in.
#pragma once

#include <QString>

#include <cstdint>

namespace clatelier {

enum class CodeLanguage : std::uint8_t { OpenClC, C, Cpp, Python };

/// By the ending of `path`. A header may be a kernel's or a host's, which only its `text` tells.
CodeLanguage codeLanguageOf(const QString &path, const QString &text = {});

bool isHeaderFile(const QString &path);

} // namespace clatelier
