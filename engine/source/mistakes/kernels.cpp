// Mistakes in how kernels and functions are declared and called.
#include "source/mistakes/mistake.h"

#include "source/builtins.h"

namespace clatelier {

namespace {

bool markAsKernel(Scene &scene)
{
    scene.insert(scene.statement().begin, u"__kernel "_s);
    return true;
}

bool returnVoid(Scene &scene)
{
    const ByteRange head = scene.statement();
    const auto types = scene.find(uR"(kernel\s+\K[\w ]*\w(?=\s+\w+\s*\())"_s, head);
    const auto braces = scene.find(uR"(\G\s*\{)"_s, {head.end, scene.whole().end});
    if (types.size() == 1 && !braces.isEmpty() &&
        scene.find(uR"(\breturn\b\s*[^;\s])"_s, scene.bracketsAround(braces.first().capturedEnd())).isEmpty())
        scene.replace(bytesOf(types.first()), u"void"_s);
    return true;
}

bool isKernelNamed(Scene &scene)
{
    return scene.arguments.first().isEmpty() ||
           !scene.find(uR"(kernel\b[^;{}]*\b%1\s*\()"_s.arg(scene.arguments.first()), scene.whole()).isEmpty();
}

bool useFixedSizeType(Scene &scene)
{
    const QString type = scene.arguments.first();
    const QString better = type == "bool"_L1                                ? u"int"_s
                           : type.startsWith(u's') || type.startsWith(u'u') ? u"ulong"_s
                                                                            : u"long"_s;
    scene.arguments.append(better);
    const auto words = scene.find(uR"(\b%1\b)"_s.arg(type), scene.itemAround(scene.range.begin));
    if (!words.isEmpty())
        scene.replace(bytesOf(words.first()), better);
    return true;
}

/// The declaration of the name that the first argument of the complaint's call begins with.
QString declarationOfFirstArgument(const Scene &scene)
{
    const auto names = scene.find(uR"(\G\s*\([\s&(]*(\w+))"_s, {scene.range.end, scene.statement().end});
    const auto declarations = names.isEmpty()
                                  ? names
                                  : scene.find(uR"(\b\w+[\s*]+(?:restrict\s+)?%1\b)"_s.arg(names.first().captured(1)),
                                               {0, scene.range.begin});
    QString last;
    for (const QRegularExpressionMatch &declaration : declarations) {
        if (builtinTypeNames().contains(declaration.captured().section(QRegularExpression(uR"(\W)"_s), 0, 0)))
            last = declaration.captured();
    }
    return last;
}

bool isOnFloat(Scene &scene)
{
    const QString declaration = declarationOfFirstArgument(scene);
    return declaration.startsWith("float"_L1) || declaration.startsWith("double"_L1);
}

bool passAddress(Scene &scene)
{
    const auto cells = scene.find(uR"(\G\s*\(\s*\K\w+\s*\[)"_s, {scene.range.end, scene.statement().end});
    if (!cells.isEmpty())
        scene.insert(cells.first().capturedStart(), u"&"_s);
    return !cells.isEmpty();
}

bool isImageName(Scene &scene)
{
    return !scene.find(uR"(\bimage\w+_t\s+%1\b)"_s.arg(scene.arguments.first()), scene.whole()).isEmpty();
}

bool addSignatures(Scene &scene)
{
    const std::optional<BuiltinHelp> builtin = builtinHelp(scene.arguments.first());
    if (builtin)
        scene.arguments.append(builtin->signatures.join("`, `"_L1));
    return builtin.has_value();
}

std::vector<Mistake> declarationMistakes()
{
    return {
        {.id = "missing-kernel-keyword",
         .title = Text::tr("`%1` looks like a kernel, but is not marked as one."),
         .explanation = Text::tr("The host can launch only functions that are marked `__kernel`, and this source has "
                                 "none."),
         .hint = Text::tr("Put `__kernel` before `void`."),
         .examine = markAsKernel},
        {.id = "missing-return-type",
         .message = "kernel must have void return type",
         .code = R"(kernel\s+\K(\w+)(?=\s*\())",
         .title = Text::tr("The kernel `%1` has no return type."),
         .explanation = Text::tr("`__kernel` only marks a function. Like any other it needs a type, which for a "
                                 "kernel is always `void`."),
         .hint = Text::tr("Write `void` before its name."),
         .replacement = "void %1"},
        {.id = "kernel-returns-value",
         .message = R"(kernel must have void return type|void function '(\w+)' should not return a value)",
         .title = Text::tr("A kernel cannot return a value."),
         .explanation = Text::tr("It runs once for every work-item, so there is no one value to hand back."),
         .hint = Text::tr("Make it `void`, and write the result to a `__global` buffer."),
         .examine = [](Scene &scene) { return isKernelNamed(scene) && returnVoid(scene); }},
        {.id = "kernel-named-main",
         .message = "cannot be called 'main'",
         .title = Text::tr("Nothing in a kernel's source can be called `main`."),
         .explanation = Text::tr("The host has the `main` function, and starts each kernel by its name."),
         .hint = Text::tr("Name the kernel after what it does, and keep the host's code in another file.")},
        {.id = "pointer-to-pointer-argument",
         .message = "pointer arguments to kernel functions must reside|pointer to a pointer",
         .code = R"(\*\s*\*\s*\w+)",
         .title = Text::tr("A kernel cannot take a pointer to pointers."),
         .explanation = Text::tr("The inner pointers would hold the host's addresses, which mean nothing on the "
                                 "device."),
         .hint = Text::tr("Keep all rows in one buffer, and index it as `a[row * width + column]`.")},
        {.id = "bool-argument",
         .message = "(bool)' cannot be used as the type of a kernel parameter",
         .title = Text::tr("A kernel's parameter cannot be a `bool`."),
         .explanation = Text::tr("Host and device need not agree on its size."),
         .hint = Text::tr("Use an `int` that is 0 or 1."),
         .examine = useFixedSizeType,
         .fallout = Fallout::Certain},
        {.id = "size-t-argument",
         .message = "(size_t|ptrdiff_t|u?intptr_t)' cannot be used as the type of a kernel parameter",
         .title = Text::tr("A kernel's parameter cannot be a `%1`."),
         .explanation = Text::tr("It has 32 bits on some devices and 64 on others, so the host would not know how "
                                 "many bytes to send."),
         .hint = Text::tr("Use a type of a fixed size, such as `int` or `%2`."),
         .examine = useFixedSizeType,
         .fallout = Fallout::Certain},
        {.id = "missing-return",
         .message = "non-void function (?:'\\w+' )?(?:does not|should) return|reach(?:es)? end of non-void",
         .title = Text::tr("This function can end without returning a value."),
         .explanation = Text::tr("Its caller would then go on with whatever happened to be in a register."),
         .hint = Text::tr("Give every path through it a `return` with a value.")},
        {.id = "recursion",
         .title = Text::tr("`%1` calls itself."),
         .explanation = Text::tr("OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some "
                                 "compilers accept it, and the kernel then crashes."),
         .hint = Text::tr("Rewrite the function as a loop, with a small array for a stack if it needs one."),
         .kind = FindingKind::Recursion},
        {.id = "indirect-recursion",
         .title = Text::tr("`%1` calls `%2`, which leads back to `%1`."),
         .explanation = Text::tr("That is recursion too. OpenCL C forbids it, because a GPU gives work-items no "
                                 "call stack."),
         .hint = Text::tr("Merge the functions into one loop."),
         .kind = FindingKind::Recursion},
    };
}

std::vector<Mistake> callMistakes()
{
    return {
        {.id = "missing-dimension",
         .message = "too few arguments|taking address of function|no matching function",
         .code =
             R"(\b(get_(?:(?:global|local)_(?:id|size)|group_id|num_groups|global_offset))\b(?:\s*\(\s*\)|(?!\s*\()))",
         .title = Text::tr("`%1` must be called with a dimension."),
         .explanation = Text::tr("A launch has up to three dimensions, numbered 0, 1 and 2."),
         .hint = Text::tr("Write `%1(0)` for the first, which is all that a one-dimensional launch has."),
         .replacement = "%1(0)",
         .fallout = Fallout::Certain},
        {.id = "dimension-out-of-range",
         .title = Text::tr("`%1` is asked about a dimension that no launch has."),
         .explanation = Text::tr("Its argument is the dimension, 0, 1 or 2, and not the number of a work-item."),
         .hint = Text::tr("Use 0 for x, 1 for y and 2 for z.")},
        {.id = "barrier-without-flags",
         .message = "too few arguments|no matching function",
         .code = R"(\bbarrier\s*\(\s*\))",
         .title = Text::tr("`barrier` must be told which memory is shared."),
         .explanation = Text::tr("Only writes to that memory are sure to be seen by the other work-items afterwards."),
         .hint = Text::tr("Pass `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, or both joined by `|`."),
         .replacement = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"},
        {.id = "atomic-on-float",
         .message = "call to '(atom(?:ic)?_\\w+)'",
         .title = Text::tr("`%1` does not work on floating-point numbers."),
         .explanation = Text::tr("The atomic functions take an `int` or a `uint`."),
         .hint = Text::tr("Add up within each work-group and combine the groups' results afterwards, or retry "
                          "`atomic_cmpxchg` on the number's bits in a loop."),
         .examine = isOnFloat},
        {.id = "atomic-needs-address",
         .message = "call to '(atom(?:ic)?_\\w+)'",
         .title = Text::tr("`%1` needs the address of the element, not its value."),
         .explanation = Text::tr("It changes the element where it lies, so it must know where that is."),
         .hint = Text::tr("Put `&` before the first argument."),
         .examine = passAddress},
        {.id = "image-access",
         .message = "no matching function for call to '((?:read|write)_image\\w+)'",
         .title = Text::tr("`%1` does not fit this image or these arguments."),
         .explanation = Text::tr("An image is either `read_only`, which is the default, or `write_only`. Its "
                                 "coordinates are one vector, and a pixel has four components."),
         .hint = Text::tr("Check the image's qualifier, and pass the position as in `(int2)(x, y)`.")},
        {.id = "image-indexed",
         .message = "subscripted value is not",
         .code = R"(\b(\w+)\s*\[)",
         .title = Text::tr("The image `%1` cannot be indexed like a buffer."),
         .explanation = Text::tr("The device lays out an image in its own way, and converts each pixel on the way in "
                                 "and out."),
         .hint = Text::tr("Use `read_imagef` and `write_imagef`."),
         .examine = isImageName},
        {.id = "wrong-arguments",
         .message = "no matching function for call to '(\\w+)'",
         .title = Text::tr("`%1` does not take these arguments."),
         .explanation = Text::tr("Their number or their types fit none of its forms. Vectors are never converted to "
                                 "make them fit."),
         .hint = Text::tr("Compare the call with `%2`."),
         .examine = addSignatures},
        {.id = "argument-count",
         .message = "too (?:few|many) arguments",
         .title = Text::tr("This call has the wrong number of arguments."),
         .explanation = Text::tr("OpenCL C has no default values, so a call gives exactly one argument for each "
                                 "parameter."),
         .hint = Text::tr("Compare the call with the declaration.")},
    };
}

} // namespace

std::vector<Mistake> kernelMistakes()
{
    return joined({declarationMistakes, callMistakes});
}

} // namespace clatelier
