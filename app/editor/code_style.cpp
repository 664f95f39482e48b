#include "editor/code_style.h"

#include "editor/code_editor.h"
#include "editor/host_api.h"
#include "source/builtins.h"
#include "ui/theme.h"

#include <QFontDatabase>
#include <QFontInfo>

namespace clatelier {

namespace {

using Sci = QsciScintillaBase;
using CStyle = QsciLexerCPP;

/// In the order of AddressSpace.
constexpr std::array spaceWords = {"global __global", "constant __constant", "local __local", "private __private"};

constexpr auto keywords = "break case const continue default do else enum extern false for goto if inline return "
                          "sizeof static struct switch true typedef union volatile while restrict kernel __kernel "
                          "read_only __read_only write_only __write_only read_write __read_write __attribute__";
constexpr auto otherTypes = " void bool half signed unsigned size_t ptrdiff_t intptr_t uintptr_t event_t sampler_t "
                            "image1d_t image1d_array_t image1d_buffer_t image2d_t image2d_array_t image3d_t "
                            "cl_mem_fence_flags";

constexpr auto cKeywords =
    "auto bool break case char const continue default do double else enum extern false float for "
    "goto if inline int long NULL register restrict return short signed sizeof static struct "
    "switch true typedef union unsigned void volatile while";
constexpr auto cppKeywords =
    " catch class const_cast constexpr decltype delete dynamic_cast explicit friend mutable "
    "namespace new noexcept nullptr operator override private protected public "
    "reinterpret_cast static_assert static_cast template this throw try typename using virtual";
constexpr auto pythonKeywords = "False None True and as assert async await break class continue def del elif else "
                                "except finally for from global if import in is lambda nonlocal not or pass raise "
                                "return try while with yield";

/// The numbers of Scintilla's Python lexer.
enum PythonStyle : std::uint8_t {
    PyComment = 1,
    PyNumber,
    PyString,
    PyCharacter,
    PyKeyword,
    PyTriple,
    PyTripleDouble,
    PyIdentifier = 11,
    PyCommentBlock,
    PyUnclosedString,
    PyType,
    PyDecorator,
    PyFString,
    PyFCharacter,
    PyFTriple,
    PyFTripleDouble,
};

void startLexer(CodeEditor &editor, int lexer)
{
    // Choosing the same lexer again would keep its words.
    editor.send(Sci::SCI_SETLEXER, Sci::SCLEX_NULL);
    editor.send(Sci::SCI_SETLEXER, lexer);
    // Macros may come from -D, so the lexer cannot know which branch of an #if is dead.
    editor.SendScintilla(Sci::SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    editor.SendScintilla(Sci::SCI_SETPROPERTY, "fold.compact", "0");
    for (const char *property : {"fold", "fold.comment", "fold.preprocessor", "styling.within.preprocessor"})
        editor.SendScintilla(Sci::SCI_SETPROPERTY, property, "1");
}

QByteArray builtinWords()
{
    QStringList names = builtinNames();
    // The lexer looks in this list before it looks for the address spaces.
    for (const char *words : spaceWords) {
        for (const QString &word : QString::fromLatin1(words).split(u' '))
            names.removeAll(word);
    }
    // A caret marks a prefix.
    return names.join(u' ').toUtf8() + " ^convert_ ^vload ^vstore ^CLK_";
}

/// Scintilla takes a family's name and nothing else, so it cannot be told to leave out ligatures.
QByteArray familyWithoutLigatures()
{
    const QStringList families = codeFont().families();
    const QString plain = families.first() + " NL"_L1;
    if (QFontDatabase::hasFamily(plain))
        return plain.toUtf8();
    // A system without fonts has none of fixed width, and the self-contained archive carries this one.
    return QFontInfo(QFont(families.last())).fixedPitch() ? families.last().toUtf8() : QByteArray("DejaVu Sans Mono");
}

void styleText(CodeEditor &editor, const Theme &theme)
{
    const auto ink = [&editor](long style, const QColor &colour) {
        editor.SendScintilla(Sci::SCI_STYLESETFORE, static_cast<unsigned long>(style), colour);
    };
    const auto paper = [&editor](long style, const QColor &colour) {
        editor.SendScintilla(Sci::SCI_STYLESETBACK, static_cast<unsigned long>(style), colour);
    };
    editor.sendText(Sci::SCI_STYLESETFONT, Sci::STYLE_DEFAULT, familyWithoutLigatures());
    editor.send(Sci::SCI_STYLESETSIZEFRACTIONAL, Sci::STYLE_DEFAULT, qRound(codeFont().pointSizeF() * 100));
    ink(Sci::STYLE_DEFAULT, theme.text);
    paper(Sci::STYLE_DEFAULT, theme.surface);
    editor.send(Sci::SCI_STYLECLEARALL);
    ink(Sci::STYLE_LINENUMBER, theme.mutedText);
    paper(Sci::STYLE_LINENUMBER, theme.surface);

    if (editor.language() == CodeLanguage::Python) {
        for (const int style : {PyComment, PyCommentBlock})
            ink(style, theme.mutedText);
        for (const int style : {PyNumber, PyString, PyCharacter, PyTriple, PyTripleDouble, PyUnclosedString, PyFString,
                                PyFCharacter, PyFTriple, PyFTripleDouble})
            ink(style, theme.error.ink);
        ink(PyDecorator, theme.warning.ink);
        editor.send(Sci::SCI_STYLESETBOLD, PyKeyword, 1);
        const int call = editor.send(Sci::SCI_GETSUBSTYLESSTART, PyIdentifier);
        ink(PyType, theme.accent.ink);
        ink(call, theme.accent.ink);
        editor.send(Sci::SCI_STYLESETITALIC, call, 1);
        return;
    }
    for (const int style :
         {CStyle::Comment, CStyle::CommentLine, CStyle::CommentDoc, CStyle::CommentLineDoc, CStyle::CommentDocKeyword,
          CStyle::CommentDocKeywordError, CStyle::PreProcessorComment, CStyle::PreProcessorCommentLineDoc})
        ink(style, theme.mutedText);
    for (const int style : {CStyle::Number, CStyle::DoubleQuotedString, CStyle::SingleQuotedString,
                            CStyle::UnclosedString, CStyle::RawString})
        ink(style, theme.error.ink);
    ink(CStyle::PreProcessor, theme.warning.ink);
    editor.send(Sci::SCI_STYLESETBOLD, CStyle::Keyword, 1);
    ink(CStyle::KeywordSet2, theme.accent.ink);
    ink(CStyle::GlobalClass, theme.accent.ink);
    editor.send(Sci::SCI_STYLESETITALIC, CStyle::GlobalClass, 1);
    if (editor.language() != CodeLanguage::OpenClC)
        return;
    int style = editor.send(Sci::SCI_GETSUBSTYLESSTART, CStyle::Identifier);
    for (const Tint &tint : theme.spaces) {
        ink(style, tint.ink);
        paper(style, tint.wash);
        editor.send(Sci::SCI_STYLESETBOLD, style++, 1);
    }
}

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

void installOpenClLexer(CodeEditor &editor)
{
    startLexer(editor, Sci::SCLEX_CPP);
    editor.sendText(Sci::SCI_SETKEYWORDS, 0, keywords);
    editor.sendText(Sci::SCI_SETKEYWORDS, 1, builtinTypeNames().join(u' ').toUtf8() + otherTypes);
    editor.sendText(Sci::SCI_SETKEYWORDS, 3, builtinWords());
    int style = editor.send(Sci::SCI_ALLOCATESUBSTYLES, CStyle::Identifier, spaceWords.size());
    for (const char *words : spaceWords)
        editor.sendText(Sci::SCI_SETIDENTIFIERS, style++, words);
}

void installHostLexer(CodeEditor &editor)
{
    const CodeLanguage language = editor.language();
    const HostApiNames &api = hostApiNames(language);
    const QByteArray others = api.others.join(u' ').toUtf8();
    startLexer(editor, language == CodeLanguage::Python ? Sci::SCLEX_PYTHON : Sci::SCLEX_CPP);
    editor.sendText(Sci::SCI_SETKEYWORDS, 1, api.types.join(u' ').toUtf8());
    if (language == CodeLanguage::Python) {
        editor.sendText(Sci::SCI_SETKEYWORDS, 0, pythonKeywords);
        editor.sendText(Sci::SCI_SETIDENTIFIERS, editor.send(Sci::SCI_ALLOCATESUBSTYLES, PyIdentifier, 1), others);
    } else {
        editor.sendText(Sci::SCI_SETKEYWORDS, 0,
                        QByteArray(cKeywords) + (language == CodeLanguage::Cpp ? cppKeywords : ""));
        editor.sendText(Sci::SCI_SETKEYWORDS, 3, others);
    }
}

void applyCodeStyle(CodeEditor &editor)
{
    const Theme &theme = Theme::current();
    styleText(editor, theme);
    editor.setCaretForegroundColor(theme.text);
    editor.setCaretLineBackgroundColor(translucent(theme.accent.ink, 18));
    editor.setSelectionBackgroundColor(translucent(theme.accent.ink, 70));
    editor.resetSelectionForegroundColor();
    editor.setFoldMarginColors(theme.surface, theme.surface);
    for (unsigned long marker = Sci::SC_MARKNUM_FOLDEREND; marker <= Sci::SC_MARKNUM_FOLDEROPEN; ++marker) {
        editor.SendScintilla(Sci::SCI_MARKERSETFORE, marker, theme.surface);
        editor.SendScintilla(Sci::SCI_MARKERSETBACK, marker, theme.mutedText);
    }

    const auto define = [&editor](CodeEditor::Indicator number, CodeEditor::IndicatorStyle look, const QColor &colour) {
        editor.indicatorDefine(look, number);
        editor.setIndicatorForegroundColor(colour, number);
    };
    define(CodeEditor::ErrorSquiggle, CodeEditor::SquiggleIndicator, theme.error.ink);
    define(CodeEditor::WarningSquiggle, CodeEditor::SquiggleIndicator, theme.warning.ink);
    define(CodeEditor::SearchMatch, CodeEditor::StraightBoxIndicator, translucent(theme.warning.ink, 50));
    define(CodeEditor::MatchedBrace, CodeEditor::BoxIndicator, theme.accent.ink);
    define(CodeEditor::LoneBrace, CodeEditor::DotBoxIndicator, theme.error.ink);
    editor.setMatchedBraceIndicator(CodeEditor::MatchedBrace);
    editor.setUnmatchedBraceIndicator(CodeEditor::LoneBrace);
}

} // namespace clatelier
