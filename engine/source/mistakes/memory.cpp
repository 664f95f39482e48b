// Mistakes with address spaces, variables and arrays.
#include "source/mistakes/mistake.h"

namespace clatelier {

namespace {

bool makeParameterGlobal(Scene &scene)
{
    const ByteRange parameter = scene.itemAround(scene.range.begin);
    // Any other word before the type may be a misspelt address space.
    if (scene
            .find(uR"(\G(?:(?:const|volatile|unsigned|signed|struct)\s+)*\w+(?:\s+const)?\s*(?:\*|\s\w+\s*\[))"_s,
                  parameter)
            .isEmpty())
        return false;
    scene.insert(parameter.begin, u"__global "_s);
    return true;
}

bool qualifyDeclaration(Scene &scene)
{
    const ByteRange statement = scene.statement();
    if (scene.complaint().message.starts_with("initializing") &&
        scene.find(u"[(,]"_s, {statement.begin, scene.range.begin}).isEmpty())
        scene.insert(statement.begin, scene.arguments.first() + u' ');
    return true;
}

bool qualifyParameter(Scene &scene)
{
    for (const std::int64_t note : scene.complaint().noteOffsets) {
        if (const ByteRange parameter = scene.itemAround(note); parameter.begin >= 0)
            scene.insert(parameter.begin, scene.arguments.first() + u' ');
    }
    return true;
}

bool qualifyCast(Scene &scene)
{
    if (scene.at(scene.range.begin) == u'(')
        scene.insert(scene.range.begin + 1, scene.arguments.first() + u' ');
    return true;
}

bool dropAddressSpace(Scene &scene)
{
    const auto words = scene.find(uR"(\b_*(?:global|local|constant)\s+)"_s, scene.itemAround(scene.range.begin));
    if (!words.isEmpty())
        scene.replace(bytesOf(words.first()), {});
    return true;
}

bool makeConstant(Scene &scene)
{
    const auto words = scene.find(uR"(\bconst\b)"_s, {scene.statement().begin, scene.range.begin});
    if (words.size() == 1)
        scene.replace(bytesOf(words.first()), u"__constant"_s);
    return true;
}

bool hoistDeclaration(Scene &scene)
{
    const ByteRange body = scene.functionBody();
    const ByteRange block = scene.bracketsAround(scene.range.begin);
    const ByteRange statement = scene.statement();
    const QString name = uR"(\b%1\b)"_s.arg(QRegularExpression::escape(scene.text(scene.range)));
    // Moved out, it must not meet another variable of its name.
    if (body.begin < 0 || scene.at(block.begin) != u'{' || scene.at(statement.end) != u';' ||
        !scene.find(u"="_s, statement).isEmpty() || scene.find(name, body).size() != scene.find(name, block).size())
        return true;
    const ByteRange line = scene.lineAt(statement.begin);
    const QString declaration = scene.text(statement) + u';';
    const bool isAlone = scene.text(line).trimmed() == declaration;
    scene.insert(body.begin + 1, "\n    "_L1 + declaration);
    scene.replace(isAlone ? ByteRange{line.begin, line.end + 1} : ByteRange{statement.begin, statement.end + 1}, {});
    return true;
}

bool inKibibytes(Scene &scene)
{
    constexpr qulonglong kibi = 1024;
    scene.arguments.last() = QString::number((scene.arguments.last().toULongLong() + kibi - 1) / kibi);
    return true;
}

std::vector<Mistake> pointerMistakes()
{
    return {
        {.id = "missing-address-space",
         .message = "pointer arguments to kernel functions must reside|pointer to the .?(?:__)?private",
         .title = Text::tr("A kernel's pointer parameters need an address space."),
         .explanation = Text::tr("A plain pointer points to a work-item's private memory, which the host cannot fill."),
         .hint = Text::tr("Put `__global` before the type of a buffer, or `__local` for a work-group's scratch space."),
         .examine = makeParameterGlobal,
         .fallout = Fallout::Certain},
        {.id = "pointer-loses-address-space",
         .message = "^(?|initializing '(?:(?!__)[^'])*' with .*'[^']*(__\\w+)|assigning '[^']*(__\\w+)[^']*' to "
                    "'(?:(?!__)[^'])*').* changes address space",
         .title = Text::tr("This pointer must be declared `%1` too."),
         .explanation = Text::tr("The address space is part of a pointer's type. Without one, it can point only to "
                                 "private memory."),
         .hint = Text::tr("Put `%1` before the type in its declaration."),
         .examine = qualifyDeclaration},
        {.id = "argument-address-space",
         .message = "^passing '[^']*(__\\w+)[^']*' to parameter of type '(?:(?!__)[^'])*' changes address space",
         .title = Text::tr("The function takes a private pointer, but is given a `%1` one."),
         .explanation = Text::tr("A pointer parameter without an address space can point only to private memory."),
         .hint = Text::tr("Declare the parameter `%1`. To serve two address spaces, write the function twice."),
         .examine = qualifyParameter,
         .fixLabel = Text::tr("Declare the parameter `%1`")},
        {.id = "cast-changes-address-space",
         .message = "^casting '[^']*(__\\w+)[^']*' to type '(?:(?!__)[^'])*' changes address space",
         .title = Text::tr("This cast leaves out `%1`."),
         .explanation = Text::tr("A cast can change what a pointer points to, but not which memory it is in."),
         .hint = Text::tr("Repeat `%1` inside the cast."),
         .examine = qualifyCast},
        {.id = "address-space-mismatch",
         .message = "changes address space|non-overlapping address spaces",
         .title = Text::tr("These pointers are in different address spaces."),
         .explanation = Text::tr("Global, local, constant and private memory are separate, so a pointer to one cannot "
                                 "stand for a pointer to another."),
         .hint = Text::tr("Give both the same address space, or copy the values across one by one.")},
        {.id = "address-space-on-value",
         .message = "parameter may not be qualified with an address space",
         .title = Text::tr("Only a pointer parameter has an address space."),
         .explanation = Text::tr("A number is passed by value, and each work-item gets its own copy."),
         .hint = Text::tr("Remove the address space, or add a `*` if this was meant to be a buffer."),
         .examine = dropAddressSpace},
        {.id = "write-to-const",
         .message = "read-only variable is not assignable|cannot assign to .*const|must be a modifiable lvalue",
         .title = Text::tr("This is read-only, so it cannot be assigned to."),
         .explanation = Text::tr("It is declared `const` or lies in `__constant` memory."),
         .hint = Text::tr("Write to an output buffer instead, or declare this one `__global` and without `const`.")},
    };
}

std::vector<Mistake> variableMistakes()
{
    return {
        {.id = "global-variable-in-function",
         .message = "function scope variable cannot be declared in global",
         .title = Text::tr("A function cannot declare a variable in global memory."),
         .explanation = Text::tr("Global memory is the buffers that the host creates."),
         .hint = Text::tr("Pass a buffer as a parameter, or remove `__global` to give each work-item its own.")},
        {.id = "program-scope-variable",
         .message = "(?:program scope|global) variables? must .*constant address space",
         .title = Text::tr("A variable outside any function must be `__constant`."),
         .explanation = Text::tr("Before OpenCL C 2.0, the only data that outlives a kernel is in buffers."),
         .hint = Text::tr("Declare it `__constant` and give it a value. If it must change, pass it in a buffer."),
         .examine = makeConstant},
        {.id = "constant-without-value",
         .message = "variable in constant address space must be initialized",
         .title = Text::tr("A `__constant` variable needs its value here."),
         .explanation = Text::tr("Neither a kernel nor the host can write to it later."),
         .hint =
             Text::tr("Give it a value with `=`, or make it a `__constant` pointer parameter that the host fills.")},
        {.id = "local-in-nested-scope",
         .message = "local address space can only be declared in the outermost scope",
         .title = Text::tr("A `__local` variable cannot be declared inside a block."),
         .explanation = Text::tr("It belongs to the whole work-group and exists for as long as the kernel runs, "
                                 "whichever way each work-item goes."),
         .hint = Text::tr("Declare it at the top of the kernel."),
         .examine = hoistDeclaration,
         .fixLabel = Text::tr("Move it to the top of the kernel")},
        {.id = "local-outside-kernel",
         .message = "non-kernel function variable cannot be declared in local",
         .title = Text::tr("Only a kernel can declare a `__local` variable."),
         .explanation = Text::tr("A work-group's local memory is laid out once, when the kernel is launched."),
         .hint = Text::tr("Declare it in the kernel, and pass this function a `__local` pointer to it.")},
        {.id = "local-initialised",
         .message = "local' variable cannot have an initializer",
         .title = Text::tr("A `__local` variable cannot be given a value where it is declared."),
         .explanation = Text::tr("The whole work-group shares it, so you must say which work-item sets it."),
         .hint = Text::tr("Declare it without a value, assign it under `if (get_local_id(0) == 0)`, and follow that "
                          "with a `barrier`.")},
        {.id = "static-variable",
         .message = "function scope cannot be declared static",
         .title = Text::tr("A variable in a function cannot be `static`."),
         .explanation = Text::tr("Thousands of work-items run the function at once, and nothing is kept between "
                                 "launches."),
         .hint = Text::tr("Keep the value in a buffer. For a fixed table, write `__constant` in place of `static`.")},
        {.id = "uninitialised-variable",
         .message = "variable '(\\w+)' is uninitialized when used",
         .title = Text::tr("`%1` is used before it has a value."),
         .explanation = Text::tr("A variable does not start at zero. It holds whatever was there before, which "
                                 "differs from device to device."),
         .hint = Text::tr("Give it a value where it is declared."),
         .examine =
             [](Scene &scene) {
                 const QString declaration = uR"(\b(?:u?(?:char|short|int|long)|float|double)\d*\s+%1(?=\s*[;,]))"_s;
                 const auto found = scene.find(declaration.arg(scene.arguments.first()), {0, scene.range.begin});
                 if (!found.isEmpty() && found.last().capturedStart() > scene.functionBody().begin)
                     scene.insert(found.last().capturedEnd(), u" = 0"_s);
                 return true;
             },
         .fixLabel = Text::tr("Start `%1` at 0")},
    };
}

std::vector<Mistake> arrayMistakes()
{
    return {
        {.id = "variable-length-array",
         .message = "variable length arrays? (?:are|is) not|expression must have a constant value",
         .title = Text::tr("The length of an array must be known when the kernel is compiled."),
         .explanation = Text::tr("A work-item's memory is laid out before it starts, so the length cannot come from "
                                 "an argument or a call."),
         .hint = Text::tr("Use a macro, which the build options can set as in `-DN=64`, or pass a `__local` pointer "
                          "whose size the launch gives.")},
        {.id = "huge-private-array",
         .title = Text::tr("With `%1`, every work-item needs %2 KiB of private memory."),
         .explanation = Text::tr("Each work-item has its own copy. Beyond about 16 KiB a GPU is very slow or refuses "
                                 "the kernel, and a CPU may overflow its stack."),
         .hint = Text::tr("Make it smaller, or give each work-item a slice of a `__global` buffer."),
         .examine = inKibibytes,
         .kind = FindingKind::DeviceLimit},
        {.id = "too-much-local-memory",
         .message = "function '(\\w+)' uses too much shared data \\((\\w+) bytes, (\\w+) max",
         .title = Text::tr("`%1` needs %2 bytes of local memory, and this device has %3."),
         .explanation = Text::tr("All the `__local` arrays of a work-group must fit into one compute unit's memory."),
         .hint = Text::tr("Use smaller tiles, or keep the data in a `__global` buffer."),
         .examine =
             [](Scene &scene) {
                 for (const int index : {1, 2})
                     scene.arguments[index] = QString::number(scene.arguments[index].toULongLong(nullptr, 0));
                 return true;
             },
         .kind = FindingKind::DeviceLimit},
        {.id = "index-past-end",
         .message = "array index (-?\\d+) is (?:past the end|before the beginning)",
         .title = Text::tr("The index %1 is outside this array."),
         .explanation = Text::tr("Indices count from 0, so the last is one less than the length. Nothing checks them "
                                 "when the kernel runs."),
         .hint = Text::tr("Correct the index, or make the array longer.")},
        {.id = "non-integer-index",
         .message = "array subscript is not an integer",
         .title = Text::tr("An index must be a whole number."),
         .explanation = Text::tr("C does not round a floating-point index for you."),
         .hint = Text::tr("Keep the index in an `int`, or convert it with `(int)`, which rounds towards zero."),
         .examine =
             [](Scene &scene) {
                 const std::vector<ByteRange> index = scene.listAt(scene.range.begin);
                 if (index.size() == 1)
                     scene.replace(index.front(), "(int)("_L1 + scene.text(index.front()) + u')');
                 return true;
             }},
        {.id = "comma-index",
         .title = Text::tr("A comma does not separate two indices."),
         .explanation = Text::tr("In C it throws away what is on its left, so `a[y, x]` means `a[x]`."),
         .hint = Text::tr("Write `a[y * width + x]` for a buffer, or `a[y][x]` for an array of two dimensions.")},
        {.id = "not-an-array",
         .message = "subscripted value is not",
         .title = Text::tr("What stands before this `[` is a single value."),
         .explanation = Text::tr("A buffer has one index, even when it holds a matrix, and a parameter without a `*` "
                                 "has none."),
         .hint = Text::tr("Index a matrix as `a[row * width + column]`, and declare a buffer as a pointer.")},
        {.id = "missing-index",
         .message = R"(^invalid operands to binary expression \(.*\*'|^assigning to '[^']*\*' from incompatible type )"
                    R"('[^*]*'$|^assigning to '[^*]*' from incompatible type '[^']*\*')",
         .title = Text::tr("A whole buffer is used where one element is needed."),
         .explanation = Text::tr("Its name is only a pointer. Each work-item picks its own element, and there are no "
                                 "operations on whole arrays."),
         .hint = Text::tr("Add an index, as in `a[i]` with `i = get_global_id(0)`.")},
    };
}

} // namespace

std::vector<Mistake> memoryMistakes()
{
    return joined({pointerMistakes, variableMistakes, arrayMistakes});
}

} // namespace clatelier
