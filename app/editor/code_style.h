// Teaches Scintilla's C lexer the words of OpenCL C, and gives an editor the colours of the theme.
#pragma once

namespace clatelier {

class CodeEditor;

/// Once for each editor, before applyCodeStyle().
void installOpenClLexer(CodeEditor &editor);
void applyCodeStyle(CodeEditor &editor);

} // namespace clatelier
