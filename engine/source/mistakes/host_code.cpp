// Habits from C, C++ and shader languages that do not carry over to a kernel.
#include "source/mistakes/mistake.h"

#include "source/builtins.h"

namespace clatelier {

namespace {

bool namesBuiltin(Scene &scene)
{
    return builtinHelp(scene.arguments.last()).has_value();
}

bool castsToBuiltinType(Scene &scene)
{
    return builtinTypeNames().contains(scene.arguments.last());
}

bool portShaderType(Scene &scene)
{
    const QString &prefix = scene.arguments[1];
    const QString scalar = prefix == "i"_L1 ? u"int"_s : prefix == "u"_L1 ? u"uint"_s : u"float"_s;
    scene.arguments = QStringList{scene.arguments[0], scalar + scene.arguments[2]};
    const QString type = scene.arguments.last();
    scene.replace(scene.range, scene.at(scene.range.end) == u'(' ? u'(' + type + u')' : type);
    return true;
}

} // namespace

std::vector<Mistake> hostCodeMistakes()
{
    return {
        {.id = "suffixed-math-function",
         .message = unknownName,
         .code = R"(\b((?:__)?([a-z]\w{2,})f)(?=\s*\())",
         .title = Text::tr("`%1` is just `%2` in OpenCL."),
         .explanation = Text::tr("Each math function has one name, and works on `float`, `double` and vectors alike."),
         .hint = Text::tr("Write `%2`."),
         .replacement = "%2",
         .examine = namesBuiltin,
         .fallout = Fallout::Certain},
        {.id = "dynamic-memory",
         .message = unknownName,
         .code = R"(\b(?|(malloc|calloc|realloc|alloca|free)(?=\s*\()|(new|delete)(?=\s+\w|\s*\[\s*\])))",
         .title = Text::tr("A kernel cannot use `%1`."),
         .explanation = Text::tr("There is no heap on the device. All memory is set aside before the kernel starts."),
         .hint = Text::tr("Use an array of a fixed size, or pass a buffer or a `__local` pointer as an argument."),
         .fallout = Fallout::Certain},
        {.id = "cpp-namespace",
         .message = "^expected|undeclared identifier",
         .code = R"(\bstd::(?=(\w+)))",
         .mayBeAnywhereInLine = true,
         .title = Text::tr("`%1` needs no `std::` in a kernel."),
         .explanation = Text::tr("OpenCL C has no namespaces, and its math functions are built in."),
         .hint = Text::tr("Remove `std::`."),
         .replacement = "",
         .examine = namesBuiltin,
         .fallout = Fallout::Certain},
        {.id = "host-library",
         .message = "^expected|undeclared identifier|implicit declaration|unknown type|is undefined",
         .code = R"(\b(?|(std::\w+|cout|cin)\b|(s?rand|mem(?:cpy|set|move|cmp)|str(?:len|cpy|cmp)|[fs]printf|puts|)"
                 R"(scanf|fopen|exit|assert|time|clock|qsort)(?=\s*\()))",
         .mayBeAnywhereInLine = true,
         .title = Text::tr("`%1` exists only on the host."),
         .explanation = Text::tr("A device has neither the C nor the C++ library. It has built-in math functions "
                                 "and `printf`."),
         .hint = Text::tr("Write the few lines yourself, or let the host do it and pass the result in a buffer.")},
        {.id = "cpp-cast",
         .message = "expected expression|undeclared identifier 'static_cast'",
         .code = R"(\b(?|static_cast\s*<\s*(\w+)\s*>|(\w+))(?=\s*\())",
         .title = Text::tr("OpenCL C puts the type `%1` in brackets here."),
         .explanation = Text::tr("It is based on C, which has neither constructors nor the casts of C++."),
         .hint = Text::tr("Write `(%1)(…)`."),
         .replacement = "(%1)",
         .examine = castsToBuiltinType,
         .fallout = Fallout::Certain},
        {.id = "cpp-feature",
         .message = "undeclared identifier|unknown type name|'auto'",
         .code = R"(\b(template|class|namespace|using|auto|constexpr|nullptr|try|throw)\b)",
         .title = Text::tr("`%1` is C++, and kernels are written in C."),
         .explanation = Text::tr("OpenCL C has no classes, templates, namespaces, exceptions or inferred types."),
         .hint = Text::tr("Use structs, plain functions and macros, and spell out each type."),
         .fallout = Fallout::Derails},
        {.id = "cpp-reference",
         .message = R"(^expected (?:'\)'|identifier))",
         .code = R"(&(?=\s*\w+\s*[,)=]))",
         .title = Text::tr("OpenCL C has no references."),
         .explanation = Text::tr("A `&` in a declaration is C++. In C, a function changes its caller's variable "
                                 "through a pointer."),
         .hint = Text::tr("Declare it with `*`, use it as `*name`, and pass `&variable`."),
         .fallout = Fallout::Derails},
        {.id = "missing-struct-keyword",
         .message = R"(must use '(\w+)' tag to refer to type '(\w+)')",
         .title = Text::tr("The type is called `%1 %2`."),
         .explanation = Text::tr("In C, unlike C++, the word `%1` is part of the type's name."),
         .hint = Text::tr("Write `%1 %2`, or give the type a short name with `typedef`."),
         .replacement = "%1 %2",
         .fallout = Fallout::Certain},
        {.id = "shader-type",
         .message = unknownName,
         .code = R"(\b(([iu]?)vec([234]))\b)",
         .title = Text::tr("GLSL's `%1` is `%2` in OpenCL."),
         .explanation = Text::tr("A vector type is named after its components and how many there are."),
         .hint = Text::tr("Write `%2`."),
         .examine = portShaderType,
         .fallout = Fallout::Certain},
        {.id = "function-pointer",
         .message = "pointers to functions are not allowed",
         .title = Text::tr("OpenCL C has no pointers to functions."),
         .explanation = Text::tr("The compiler must know every call in advance, so that it can inline them all."),
         .hint = Text::tr("Choose between the functions with an `if` or a `switch`."),
         .fallout = Fallout::Derails},
    };
}

} // namespace clatelier
