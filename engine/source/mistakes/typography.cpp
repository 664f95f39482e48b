// Characters that slides, PDFs, chats and terminals put into code. The patterns spell them as UTF-8 bytes.
#include "source/mistakes/mistake.h"

namespace clatelier {

namespace {

// PoCL says nothing of the character itself, only that it cannot go on.
constexpr const char *aboutCharacter = "(?i)unicode|<U\\+|non-ASCII|unrecognized token|^expected expression";

constexpr const char *fence = "`{3,}[\\w+#-]*";
constexpr const char *colourCode = R"(\x1B\[[0-9;]*[mK])";

/// The compiler stumbles over the first, and may skip the others.
bool removeEvery(const char *pattern, Scene &scene)
{
    for (const QRegularExpressionMatch &match : scene.find(QString::fromLatin1(pattern), scene.whole()))
        scene.replace(bytesOf(match), {});
    return true;
}

bool straightenQuotes(Scene &scene)
{
    const QString quote = scene.text(scene.range);
    scene.replace(scene.range, u"‘’‚‛´"_s.contains(quote) ? u"'"_s : u"\""_s);
    return true;
}

bool spellOperator(Scene &scene)
{
    static const std::map<QString, QString> spellings = {{u"×"_s, u"*"_s},  {u"·"_s, u"*"_s},     {u"∗"_s, u"*"_s},
                                                         {u"÷"_s, u"/"_s},  {u"≤"_s, u"<="_s},    {u"≥"_s, u">="_s},
                                                         {u"≠"_s, u"!="_s}, {u"\u037e"_s, u";"_s}};
    const auto spelling = spellings.find(scene.arguments.first());
    if (spelling == spellings.end())
        return false;
    scene.arguments.append(spelling->second);
    return true;
}

} // namespace

std::vector<Mistake> typographyMistakes()
{
    return {
        {.id = "markdown-fence",
         .message = ".",
         .code = fence,
         .mayBeAnywhereInLine = true,
         .title = Text::tr("These backticks are Markdown, not code."),
         .explanation = Text::tr("Chats and README files put such a line before and after a piece of code, and it "
                                 "is easily copied along."),
         .hint = Text::tr("Remove each line of backticks."),
         .examine = [](Scene &scene) { return removeEvery(fence, scene); },
         .fixLabel = Text::tr("Remove the backticks"),
         .fallout = Fallout::Derails},
        {.id = "terminal-colours",
         .message = ".",
         .code = colourCode,
         .mayBeAnywhereInLine = true,
         .title = Text::tr("This is a terminal's code for a colour."),
         .explanation = Text::tr("Such codes get into a file when the coloured output of a program is saved."),
         .hint = Text::tr("Remove them, or save the text again without colours."),
         .examine = [](Scene &scene) { return removeEvery(colourCode, scene); },
         .fixLabel = Text::tr("Remove the colour codes"),
         .fallout = Fallout::Derails},
        {.id = "curly-quotes",
         .message = aboutCharacter,
         .code = R"(\xE2\x80[\x98-\x9F]|\xC2[\xAB\xBB\xB4])",
         .title = Text::tr("These quotes are curly, and code needs straight ones."),
         .explanation = Text::tr("Slides and word processors bend quotes, and the compiler does not take the bent "
                                 "ones for quotes at all."),
         .hint = Text::tr("Type them again here."),
         .examine = straightenQuotes,
         .fixLabel = Text::tr("Straighten the quotes"),
         .fallout = Fallout::Certain},
        {.id = "typographic-dash",
         .message = aboutCharacter,
         .code = R"(\xE2\x80[\x90-\x95]|\xE2\x88\x92)",
         .title = Text::tr("This is a typographic dash, not a minus sign."),
         .explanation = Text::tr("It looks almost the same, and usually comes with code pasted from a slide or a PDF."),
         .hint = Text::tr("Replace it with the `-` of your keyboard."),
         .replacement = "-",
         .fallout = Fallout::Certain},
        {.id = "unusual-space",
         .message = aboutCharacter,
         .code = R"(\xC2\xA0|\xE2\x80[\x80-\x8A\xAF]|\xE3\x80\x80)",
         .title = Text::tr("This is a no-break space, or another special space."),
         .explanation = Text::tr("It comes with text pasted from a web page, or from holding AltGr or Option while "
                                 "pressing the space bar. Some compilers reject it."),
         .hint = Text::tr("Replace it with an ordinary space."),
         .replacement = " ",
         .fixLabel = Text::tr("Use ordinary spaces"),
         .fallout = Fallout::Certain},
        {.id = "invisible-character",
         .message = aboutCharacter,
         .code = R"(\xE2\x80[\x8B-\x8F\xAA-\xAE]|\xE2\x81\xA0|\xEF\xBB\xBF|\xC2\xAD)",
         .title = Text::tr("There is an invisible character here."),
         .explanation = Text::tr("Pasted text can hold characters of no width. You cannot see them, but the compiler "
                                 "reads them as part of the code."),
         .hint = Text::tr("Remove it, or type the line again."),
         .replacement = "",
         .fixLabel = Text::tr("Remove the invisible characters"),
         .fallout = Fallout::Certain},
        {.id = "typographic-operator",
         .message = aboutCharacter,
         .code = R"(([\xC2-\xF4][\x80-\xBF]+))",
         .title = Text::tr("`%1` is not an operator of OpenCL C."),
         .explanation = Text::tr("Code is written with the plain characters of a keyboard, not with those of "
                                 "printed mathematics."),
         .hint = Text::tr("Write `%2`."),
         .replacement = "%2",
         .examine = spellOperator,
         .fallout = Fallout::Certain},
        {.id = "foreign-character",
         .message = aboutCharacter,
         .code = R"(([\xC2-\xF4][\x80-\xBF]+))",
         .title = Text::tr("The character `%1` cannot be used in code."),
         .explanation = Text::tr("Outside comments and strings, keep to the letters, digits and signs of ASCII."),
         .hint = Text::tr("Remove it, or spell out what it stands for."),
         // clang would just delete it, which rarely leaves what was meant.
         .examine = [](Scene &) { return true; },
         .fallout = Fallout::Certain},
    };
}

} // namespace clatelier
