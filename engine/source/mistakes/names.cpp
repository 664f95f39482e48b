// Names that are misspelt, unknown, taken, or out of reach.
#include "source/mistakes/mistake.h"

#include "findings/nearest_name.h"
#include "source/builtins.h"

namespace clatelier {

namespace {

bool isFollowedBy(const Scene &scene, const QString &pattern)
{
    return !scene.find(uR"(\G\s*)"_s + pattern, {scene.range.end, scene.lineAt(scene.range.end).end}).isEmpty();
}

bool suggestsOwnName(Scene &scene)
{
    const QString &suggestion = scene.arguments.last();
    return !builtinHelp(suggestion) && !scene.find(uR"(\b%1\b)"_s.arg(suggestion), scene.whole()).isEmpty();
}

bool findNearBuiltin(Scene &scene)
{
    static const QStringList known =
        builtinNames() + u"void const unsigned struct typedef return while switch sizeof"_s.split(u' ');
    const QString name = scene.arguments.first();
    const bool isCall = isFollowedBy(scene, uR"(\()"_s);
    const bool isType = isFollowedBy(scene, uR"(\w)"_s) || scene.complaint().message.starts_with("unknown type");
    // A short name is a step or two from some built-in, whatever it was meant to be.
    qsizetype limit = name.size() < 4 ? 0 : name.size() < 8 ? 1 : name.size() < 12 ? 2 : 3;
    QString nearest;
    for (const QString &candidate : known) {
        const bool isConstant = candidate.front().isUpper();
        if (std::abs(candidate.size() - name.size()) > limit || isConstant == (isCall || isType) ||
            (isConstant && !name.front().isUpper()))
            continue;
        const qsizetype distance = editDistance(name, candidate);
        const std::optional<BuiltinHelp> help = distance <= limit ? builtinHelp(candidate) : std::nullopt;
        if (distance <= limit && (!help || help->signatures.isEmpty() != isCall)) {
            nearest = candidate;
            limit = distance - 1;
        }
    }
    if (name == "_kernel"_L1 || name == "_global"_L1 || name == "_local"_L1)
        nearest = u'_' + name;
    scene.arguments.append(nearest);
    return !nearest.isEmpty() && nearest != name;
}

bool isDefinedLater(Scene &scene)
{
    const QString definition = uR"(\w[\s*]+%1\s*\([^;{}]*\)\s*\{)"_s.arg(scene.arguments.first());
    return !scene.find(definition, {scene.range.end, scene.whole().end}).isEmpty();
}

std::vector<Mistake> unknownNameMistakes()
{
    return {
        {.id = "needs-newer-opencl",
         .message = unknownName,
         .code = R"(\b((?:work|sub)_group_\w+|get_\w*(?:linear_id|sub_group|enqueued)\w*|atomic_(?:fetch_\w+|int|uint|)"
                 R"(load|store|\w+_explicit)|ctz|to_(?:global|local|private)|enqueue_kernel)\b)",
         .title = Text::tr("`%1` is not part of OpenCL C 1.2."),
         .explanation = Text::tr("A kernel is built as version 1.2 unless the build options ask for another. Even "
                                 "in 3.0, a device may leave this feature out."),
         .hint = Text::tr("Add `-cl-std=CL3.0` to the build options, if the device has the feature.")},
        {.id = "used-before-definition",
         .message = unknownName,
         .code = R"(\b(\w+)(?=\s*\())",
         .title = Text::tr("`%1` is called before it is defined."),
         .explanation = Text::tr("The compiler reads the source once, from top to bottom."),
         .hint = Text::tr("Move the function above its first use."),
         .examine = isDefinedLater},
        {.id = "misspelt-name",
         .message = "(?:undeclared identifier|unknown type name|no member named) '(\\w+)'.*did you mean '(\\w+)'",
         .title = Text::tr("`%1` is not declared, but `%2` is."),
         .explanation = Text::tr("A name must be spelt exactly as in its declaration, capitals included."),
         .hint = Text::tr("Did you mean `%2`?"),
         .replacement = "%2",
         .examine = suggestsOwnName},
        {.id = "misspelt-builtin",
         .message = unknownName,
         .code = R"(\b(\w+))",
         .title = Text::tr("OpenCL C has no `%1`, but it has `%2`."),
         .explanation = Text::tr("A built-in name must be spelt exactly, capitals and underscores included."),
         .hint = Text::tr("Did you mean `%2`?"),
         .replacement = "%2",
         .examine = findNearBuiltin},
        {.id = "function-without-body",
         .message = "(?:Cannot find symbol|Unresolved extern function|undefined.* symbol:|Undefined external "
                    "function:) '?(\\w+)",
         .title = Text::tr("The function `%1` has no definition."),
         .explanation = Text::tr("It is called, but neither the source nor this device's library has its body."),
         .hint = Text::tr("Check the spelling, and put the whole function in this file or in a header.")},
        {.id = "unknown-function",
         .message = unknownName,
         .code = R"(\b(\w+)(?=\s*\())",
         .title = Text::tr("There is no function `%1`."),
         .explanation = Text::tr("A kernel can call the built-in functions, and those defined above it or in its "
                                 "headers."),
         .hint = Text::tr("Check the spelling, or define the function.")},
        {.id = "unknown-type",
         .message = unknownName,
         .code = R"(\b(\w+))",
         .title = Text::tr("There is no type `%1`."),
         .explanation = Text::tr("A kernel does not see the types of the host program. Its own are `char`, `short`, "
                                 "`int`, `long`, `float` and their relatives."),
         .hint = Text::tr("Check the spelling, or declare the type above with `typedef`."),
         .examine =
             [](Scene &scene) {
                 return isFollowedBy(scene, uR"(\w)"_s) || scene.complaint().message.starts_with("unknown type");
             }},
        {.id = "undeclared-macro",
         .message = unknownName,
         .code = R"(\b([A-Z][A-Z0-9_]*)\b)",
         .title = Text::tr("`%1` is not defined."),
         .explanation = Text::tr("A name in capitals is usually a macro, which the host may have been meant to set."),
         .hint = Text::tr("Add `-D%1=…` to the build options, or `#define %1 …` to the source.")},
        {.id = "undeclared-name",
         .message = unknownName,
         .code = R"(\b(\w+))",
         .title = Text::tr("`%1` is not declared here."),
         .explanation = Text::tr("A variable exists from its declaration to the end of the braces or the loop around "
                                 "it. A kernel sees none of the host's variables."),
         .hint = Text::tr("Declare it with its type before this line, or pass it as a parameter.")},
    };
}

std::vector<Mistake> takenNameMistakes()
{
    return {
        {.id = "declared-twice",
         .message = "(?:redefinition of|conflicting types for) (?:parameter )?'(\\w+)'",
         .title = Text::tr("`%1` is declared a second time."),
         .explanation = Text::tr("A name can have only one meaning between the same braces, and functions cannot "
                                 "share one."),
         .hint = Text::tr("To change a variable, leave out the type. Otherwise choose another name.")},
        {.id = "unknown-field",
         .message = "no member named '(\\w+)' in '([^']+)'",
         .title = Text::tr("`%2` has no field `%1`."),
         .explanation = Text::tr("A struct has only the fields that its declaration lists."),
         .hint = Text::tr("Check the spelling, or add the field both here and on the host.")},
        {.id = "dot-or-arrow",
         .message = "member reference type .* is (?:not )?a pointer",
         .title = Text::tr("`.` and `->` are mixed up here."),
         .explanation = Text::tr("The dot follows a struct or a vector, and the arrow follows a pointer to a struct."),
         .hint = Text::tr("Write `p->field` for the first element of a buffer, and `p[i].field` for any element.")},
    };
}

} // namespace

std::vector<Mistake> nameMistakes()
{
    return joined({unknownNameMistakes, takenNameMistakes});
}

} // namespace clatelier
