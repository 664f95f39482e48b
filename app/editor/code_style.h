// Teaches Scintilla's lexers the words of OpenCL, and gives an editor the colours of the theme.
#pragma once

namespace clatelier {

class CodeEditor;

/// One of these two comes before applyCodeStyle().
void installOpenClLexer(CodeEditor &editor);
void installHostLexer(CodeEditor &editor);
void applyCodeStyle(CodeEditor &editor);

} // namespace clatelier
