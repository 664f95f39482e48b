// Mistakes in the punctuation and the statements of C.
#include "source/mistakes/mistake.h"

namespace clatelier {

namespace {

bool findSemicolonInMacro(Scene &scene)
{
    const QString name = QRegularExpression::escape(scene.text(scene.range));
    const auto found = scene.find(uR"((?m)#\h*define\h+%1\h[^;\n]*\K;(?=\s*$))"_s.arg(name), {0, scene.range.begin});
    if (found.isEmpty())
        return false;
    scene.arguments = QStringList{scene.text(scene.range)};
    scene.range = bytesOf(found.last());
    return true;
}

bool isAtUnclosedText(Scene &scene)
{
    return scene.complaint().message != "expected expression" ||
           !scene.find(uR"(\G["']\s*$)"_s, {scene.range.begin, scene.lineAt(scene.range.begin).end}).isEmpty();
}

bool spellWordOperator(Scene &scene)
{
    const QString word = scene.arguments.first();
    scene.arguments.append(word == "and"_L1 ? u"&&"_s : word == "or"_L1 ? u"||"_s : u"!"_s);
    return true;
}

// In the middle of a line the compiler asks for a semicolon wherever it is puzzled, and one is seldom the cure.
bool addSemicolon(Scene &scene)
{
    const std::int64_t caret = scene.complaint().range.begin;
    if (caret < 0)
        return false;
    const ByteRange line = scene.lineAt(caret);
    if (scene.find(uR"(\G\s*(?:\}|$))"_s, {caret, line.end}).isEmpty())
        return scene.complaint().range.end < 0;
    scene.insert(caret, u";"_s);
    return true;
}

// A kernel that begins inside another function is taken for a bad expression.
bool isNotJustAnyExpression(Scene &scene)
{
    return scene.complaint().message != "expected expression" ||
           !scene.find(uR"(\G_*kernel\s+void\b)"_s, {scene.range.begin, scene.whole().end}).isEmpty();
}

bool isOutsideFunction(Scene &scene)
{
    return scene.bracketsAround(scene.range.begin).begin < 0;
}

std::vector<Mistake> punctuationMistakes()
{
    return {
        {.id = "semicolon-in-define",
         .message = "^(?:un)?expected|^extraneous",
         .title = Text::tr("The macro `%1` ends with a semicolon."),
         .explanation = Text::tr("A macro is pasted in as text, so the semicolon lands in the middle of whatever "
                                 "uses it."),
         .hint = Text::tr("Remove the semicolon from the `#define`."),
         .replacement = "",
         .examine = findSemicolonInMacro,
         .fallout = Fallout::Derails},
        {.id = "reserved-word-as-name",
         .message = "^expected|cannot combine with previous|is a keyword",
         .code = R"((?:\b(?:u?(?:char|short|int|long)|float|double|size_t)\d*\s+|\*\s*)\K)"
                 R"((kernel|global|local|constant|private|half|read_only|write_only)(?=\s*[=;,)\[]))",
         .mayBeAnywhereInLine = true,
         .title = Text::tr("`%1` is a keyword, so it cannot be a name."),
         .explanation = Text::tr("OpenCL C keeps some words for itself that are free in C, among them `kernel`, "
                                 "`global`, `local`, `constant` and `half`."),
         .hint = Text::tr("Choose another name."),
         .fallout = Fallout::Derails},
        {.id = "unclosed-text",
         .message = "missing terminating|unterminated /\\*|missing closing quote|^expected expression",
         .title = Text::tr("A string or a comment begins here and never ends."),
         .explanation = Text::tr("A string must close on its own line, and a `/*` comment runs until the next `*/`."),
         .hint = Text::tr("Add the closing quote or `*/`."),
         .examine = isAtUnclosedText,
         .fallout = Fallout::Derails},
        {.id = "word-operator",
         .message = "^expected|undeclared identifier",
         .code = R"(\b(and|or|not)\b(?=\s*[\w(]))",
         .title = Text::tr("OpenCL C writes `%1` as `%2`."),
         .explanation = Text::tr("Its logical operators are `&&`, `||` and `!`."),
         .hint = Text::tr("Write `%2`."),
         .replacement = "%2",
         .examine = spellWordOperator,
         .fallout = Fallout::Certain},
        {.id = "commas-in-for",
         .message = "^expected|^redefinition",
         .code = R"(\bfor\s*\([^;]*,[^;]*\))",
         .title = Text::tr("The three parts of a `for` are separated by semicolons."),
         .explanation = Text::tr("With commas, the compiler takes them all for the first part."),
         .hint = Text::tr("Write it as `for (int i = 0; i < n; i++)`.")},
        {.id = "missing-semicolon",
         .message = "^expected (?:a )?.;.",
         .title = Text::tr("A semicolon is missing."),
         .explanation = Text::tr("Every statement and declaration ends with one, as does a struct's closing brace."),
         .hint = Text::tr("Add `;` here."),
         .examine = addSemicolon},
        {.id = "missing-brace",
         .message = "^expected (?:a )?.\\}.|function definition is not allowed here|^expected expression",
         .title = Text::tr("A `{` before this point is never closed."),
         .explanation = Text::tr("The compiler notices only when the file ends or the next function begins."),
         .hint = Text::tr("Follow the indentation upwards to the block that lacks its `}`."),
         .examine = isNotJustAnyExpression,
         .fallout = Fallout::Derails},
        {.id = "extra-brace",
         .message = "extraneous closing brace",
         .title = Text::tr("This `}` closes nothing."),
         .explanation = Text::tr("Either it is one too many, or a `{` is missing above."),
         .hint = Text::tr("Check that each `if` and loop above opens the block that it closes."),
         .fallout = Fallout::Derails},
        {.id = "statement-outside-function",
         .message = "^expected identifier or",
         .code = R"(\b(if|else|for|while|do|return|switch)\b)",
         .title = Text::tr("This `%1` is outside any function."),
         .explanation = Text::tr("The function above has probably ended early, at a `}` too many."),
         .hint = Text::tr("Check the braces above, or move the statement into a kernel."),
         .examine = isOutsideFunction,
         .fallout = Fallout::Derails},
        {.id = "missing-bracket",
         .message = "^expected (?:a )?.([)\\]]).",
         .title = Text::tr("The compiler expected `%1` here."),
         .explanation = Text::tr("A bracket is still open, or a comma or an operator is missing inside it."),
         .hint = Text::tr("Count the brackets of this statement.")},
    };
}

std::vector<Mistake> statementMistakes()
{
    return {
        {.id = "assignment-in-condition",
         .message = "result of an assignment as a condition",
         .code = R"((?<![|])=)",
         .title = Text::tr("This condition assigns instead of comparing."),
         .explanation = Text::tr("One `=` stores the value, and the condition then only asks whether it is zero."),
         .hint = Text::tr("Write `==` to compare."),
         .replacement = "=="},
        {.id = "comparison-as-statement",
         .message = "^equality comparison result unused",
         .code = "==",
         .title = Text::tr("This statement compares instead of assigning."),
         .explanation = Text::tr("`==` gives an answer that nothing uses, and changes nothing."),
         .hint = Text::tr("Write `=` to assign."),
         .replacement = "="},
        {.id = "empty-body",
         .message = "^(if|for|while) (?:statement|loop) has empty body",
         .code = ";",
         .title = Text::tr("This semicolon ends the `%1` before it has done anything."),
         .explanation = Text::tr("What follows is no longer part of it, and runs exactly once whatever the condition."),
         .hint = Text::tr("Remove the semicolon."),
         .replacement = ""},
        {.id = "misleading-indentation",
         .message = "misleading indentation.* '(\\w+)'",
         .title = Text::tr("This line is not part of the `%1` above it."),
         .explanation = Text::tr("C ignores indentation. Without braces, only one statement belongs to the `%1`."),
         .hint = Text::tr("Put braces around the lines that belong together.")},
        {.id = "missing-expression",
         .message = "^expected (?:an )?expression",
         .title = Text::tr("The compiler expected a value here."),
         .explanation = Text::tr("An operator lacks one of its sides, or this word or sign is out of place."),
         .hint = Text::tr("Look for something left out or left over just before this point.")},
    };
}

} // namespace

std::vector<Mistake> syntaxMistakes()
{
    return joined({punctuationMistakes, statementMistakes});
}

} // namespace clatelier
