// The explanation of each change, and the finding for each flag.
#include "port/port_parts.h"

namespace clatelier {

namespace {

using Explanations = std::map<std::string, Text>;

Explanations kernelExplanations()
{
    return {
        {"kernel",
         Text::tr("A function that the host launches is a `__kernel`. In OpenCL, `__global` is a kind of memory.")},
        {"device", Text::tr("Every function in an OpenCL source runs on the device, so none needs a mark.")},
        {"threadIdx", Text::tr("A thread is a work-item, and its place in its block is its local id. The dimensions x, "
                               "y and z are 0, 1 and 2.")},
        {"blockIdx", Text::tr("A block is a work-group, and its place in the grid is its group id.")},
        {"blockDim", Text::tr("The size of a block is the local size.")},
        {"gridDim", Text::tr("The size of the grid is the number of work-groups.")},
        {"global-id", Text::tr("OpenCL works out a work-item's place in the whole launch for you.")},
        {"global-size", Text::tr("The global size counts all work-items, not work-groups.")},
        {"id-width",
         Text::tr("CUDA's ids have 32 bits and OpenCL's may have 64. The cast keeps the arithmetic the same.")},
        {"size-in-loop", Text::tr("The size is read once, since PoCL can get wrong results from a loop that has a "
                                  "barrier in its body and `get_local_size` in its condition.")},
        {"barrier",
         Text::tr(
             "`__syncthreads` orders both shared and global memory within a block, so the barrier has both flags.")},
        {"fence", Text::tr("A fence orders one work-item's own reads and writes. It makes nobody wait.")},
        {"atomic", Text::tr("OpenCL has the same atomic operation under another name. It too returns the old value.")},
        {"atomic-real", Text::tr("OpenCL 1.2 has no atomic addition of real numbers. The function at the top tries "
                                 "again until no other work-item has come between.")},
        {"atomic-wrap", Text::tr("CUDA's version wraps round at a limit, which `atomic_inc` and `atomic_dec` do not. "
                                 "The function at the top does.")},
        {"prelude", Text::tr("These lines supply what CUDA has built in.")},
        {"defined", Text::tr("OpenCL C lacks this function, so it is defined at the top.")},
        {"set-aside", Text::tr("Something here could not be ported. It is switched off, so that the rest builds.")},
    };
}

Explanations memoryExplanations()
{
    return {
        {"global", Text::tr("A pointer must name its address space. What `cudaMalloc` gives is `__global`.")},
        {"pointer-space",
         Text::tr("A pointer must name the address space that it leads into. Without one it would be private.")},
        {"copy", Text::tr("A function takes pointers into one address space only, so there is a copy for each way in "
                          "which it is called.")},
        {"shared", Text::tr("CUDA's shared memory is OpenCL's local memory. What CUDA calls local is private.")},
        {"shared-moved",
         Text::tr("Local memory can be declared only in a kernel's outermost scope, so the variable has moved there.")},
        {"dynamic-shared", Text::tr("Local memory whose size the host chooses is a parameter. The third number in "
                                    "`<<<…>>>` becomes the size of that argument.")},
        {"constant", Text::tr("Constant memory with its values in the source stays as it is.")},
        {"constant-parameter", Text::tr("The host cannot write to a variable of an OpenCL source, so this one is a "
                                        "parameter of each kernel that uses it.")},
        {"device-variable", Text::tr("OpenCL 1.2 has no global variables, so this one is a buffer that is passed to "
                                     "each kernel that uses it.")},
        {"handed-down",
         Text::tr("This variable belongs to the kernel now, which hands it down to the functions that use it.")},
        {"through-pointer", Text::tr("The variable is reached through a pointer now.")},
        {"rows", Text::tr("A buffer is one run of elements. This pointer sees it as rows.")},
        {"struct-split", Text::tr("The host cannot put a buffer inside a struct. The fields come one by one, and the "
                                  "kernel puts them together.")},
        {"file-constant", Text::tr("A variable outside all functions must be in constant memory.")},
        {"enum", Text::tr("In C, only an `enum` or a macro can give an array its size.")},
        {"constant-value", Text::tr("OpenCL C cannot work this out while it compiles, so its value stands here.")},
        {"host-type", Text::tr("The size of `bool` and `size_t` depends on the device, so memory and arguments use "
                               "types of a fixed size.")},
    };
}

Explanations languageExplanations()
{
    return {
        {"math", Text::tr("One name serves `float` and `double`: the argument's type decides.")},
        {"fast-math",
         Text::tr(
             "The `native_` functions are the fast and less exact ones. Their last digits differ between devices.")},
        {"min-max", Text::tr("Real numbers have `fmin` and `fmax`, which treat NaN as CUDA does.")},
        {"abs",
         Text::tr("In OpenCL, `abs` takes integers only and returns an unsigned one. Real numbers have `fabs`.")},
        {"argument-type",
         Text::tr("CUDA converted this value by itself. OpenCL needs the exact type to choose the function.")},
        {"vector", Text::tr("A vector is written as its type in brackets, then its lanes.")},
        {"lane-address",
         Text::tr("A lane of a vector has no address of its own, so it is counted from that of the vector.")},
        {"long-long", Text::tr("In OpenCL C, `long` always has 64 bits, and there is no `long long`.")},
        {"reserved", Text::tr("OpenCL C uses this name itself, or it is taken here.")},
        {"dropped", Text::tr("OpenCL C has no use for this word, or gives it another meaning.")},
        {"linkage", Text::tr("OpenCL C is C: it has no namespaces, and needs no `extern \"C\"`.")},
        {"typedef", Text::tr("In C, only a `typedef` gives a type a name that stands alone.")},
        {"host-member", Text::tr("Only the host calls this member, and a struct in C has none.")},
        {"reference", Text::tr("C has no references. A pointer does the same.")},
        {"const-reference", Text::tr("C has no references. For reading alone, a copy does the same.")},
        {"overload", Text::tr("In C, each function needs a name of its own, and an operator cannot be defined.")},
        {"default-argument", Text::tr("C has no default arguments, so each call gives the value.")},
    };
}

struct FlagWords
{
    const char *id;
    Text title;
    Text explanation;
    Text hint;
};

std::vector<FlagWords> obstacleWords(const std::string &subject)
{
    const Text notPorted = Text::tr("`%1` cannot be ported.").args(subject);
    const Text byHand = Text::tr("Write this part in plain C, then port the file again.");
    const Text useLocal = Text::tr(
        "Exchange the values through `__shared__` memory, with `__syncthreads()` between writing and reading.");
    const Text isC = Text::tr("OpenCL C is C, and this is C++.");
    return {
        {"cuda-template", notPorted, isC,
         Text::tr("Write the function for one type, and turn the template's numbers into macros.")},
        {"cuda-class", notPorted, isC, Text::tr("Use a plain struct, and functions that take it as a parameter.")},
        {"cuda-c++", notPorted, isC, byHand},
        {"cuda-warp", notPorted, Text::tr("OpenCL 1.2 has no warps: work-items meet only in memory and at barriers."),
         useLocal},
        {"cuda-vote", notPorted, Text::tr("A barrier in OpenCL 1.2 returns nothing."), useLocal},
        {"cuda-groups", notPorted, Text::tr("The work-group is the only group that OpenCL 1.2 can synchronise."),
         Text::tr("Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.")},
        {"cuda-texture", notPorted, Text::tr("OpenCL has images and samplers, which the host sets up in another way."),
         Text::tr("Read from a pointer instead, or pass an `image2d_t` and use `read_imagef`.")},
        {"cuda-assembly", notPorted, Text::tr("PTX is the assembly language of NVIDIA's devices alone."), byHand},
        {"cuda-heap", notPorted, Text::tr("An OpenCL kernel cannot allocate memory."),
         Text::tr("Use an array of a fixed size, or pass a buffer.")},
        {"cuda-no-counterpart", notPorted, Text::tr("OpenCL has nothing that does the same."), byHand},
        {"cuda-no-definition", notPorted, Text::tr("This file has no definition of it for the device."),
         Text::tr("Copy the definition into this file, or include it.")},
        {"cuda-pointer-in-buffer", notPorted,
         Text::tr("Memory that work-items share cannot hold pointers in OpenCL 1.2."),
         Text::tr("Keep the data in one array, and store indices in place of pointers.")},
        {"cuda-two-spaces", notPorted, Text::tr("This pointer leads into more than one address space."),
         Text::tr("Use one pointer for each kind of memory.")},
        {"cuda-macro", notPorted, Text::tr("The uses of this macro need different changes."),
         Text::tr("Turn the macro into a `__device__` function.")},
        {"cuda-needs-unported", Text::tr("This kernel needs `%1`, which could not be ported.").args(subject), {}, {}},
        {"cuda-not-understood",
         Text::tr("This line could not be read as CUDA."),
         Text::tr("It has a mistake, or uses something from a header that is not here."),
         {}},
        {"cuda-triple", Text::tr("`%1` has another size in OpenCL.").args(subject),
         Text::tr("A vector of three takes the room of four there."),
         Text::tr("Use vectors of four on the host too, or `vload3` on an array of numbers.")},
        {"cuda-lock-step", Text::tr("This counts on the threads of a warp running in step."),
         Text::tr("OpenCL promises no such thing, so the result may be wrong."), useLocal},
        {"cuda-early-return", Text::tr("Some work-items may return here, before a barrier."),
         Text::tr("NVIDIA's devices put up with that. In OpenCL, every work-item of a group must reach each barrier."),
         Text::tr("Put the work under an `if`, and leave the barrier outside it.")},
        {"cuda-fence", Text::tr("`%1` promises more than `mem_fence` does.").args(subject),
         Text::tr("In OpenCL 1.2, other work-groups are sure to see a write only after the launch."),
         Text::tr("Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.")},
        {"cuda-copied",
         Text::tr("`%1` is a copy now, so it does not see what the function writes.").args(subject),
         {},
         Text::tr("Pass a pointer in place of the reference.")},
        {"cuda-assert",
         Text::tr("This `assert` no longer checks anything."),
         Text::tr("OpenCL has nothing that does the same."),
         {}},
    };
}

std::vector<FlagWords> launchWords(const std::string &subject)
{
    const Text change = Text::tr("Change it in the launch form, or in the experiment file.");
    const Text needsHost = Text::tr("To get the same results, write a host program.");
    return {
        {"cuda-guessed-param",
         Text::tr("The value of `%1` is known only when the program runs, so it is a param with a guessed value.")
             .args(subject),
         {},
         change},
        {"cuda-guessed-size",
         Text::tr("The size of `%1` could not be worked out, so it has an element for each work-item.").args(subject),
         {},
         change},
        {"cuda-guessed-contents",
         Text::tr("The contents of `%1` could not be worked out, so they are made up.").args(subject),
         {},
         change},
        {"cuda-random", Text::tr("`%1` holds other random numbers than in the CUDA program.").args(subject), {}, {}},
        {"cuda-no-launch", Text::tr("No launch was found, so that of `%1` is guessed.").args(subject), {}, change},
        {"cuda-launch-not-reached", Text::tr("This launch is left out of the experiment."),
         Text::tr("The program does not come here when it is started without arguments, or the way here could not be "
                  "followed."),
         change},
        {"cuda-offset",
         Text::tr("`%1` points into the middle of a buffer, but the experiment passes all of it.").args(subject),
         {},
         Text::tr("A buffer is a handle, not an address: pass offsets as numbers.")},
        {"cuda-changed-between",
         Text::tr("The host changes `%1` between launches, which the experiment does not.").args(subject),
         {},
         needsHost},
        {"cuda-open-loop",
         Text::tr("How often this loop runs is known only when the program runs, so the experiment has one round."),
         {},
         needsHost},
        {"cuda-many-launches",
         Text::tr("The program makes too many launches, so the experiment ends here."),
         {},
         needsHost},
    };
}

} // namespace

Text explanationOf(const std::string &rule)
{
    static const Explanations all = [] {
        Explanations table = kernelExplanations();
        table.merge(memoryExplanations());
        table.merge(languageExplanations());
        table["operator"] = table.at("overload");
        for (const char *name : {"spelling", "intrinsic", "type"})
            table[name] = Text::tr("OpenCL C has the same under another name.");
        for (const char *name : {"cast", "auto", "initialiser"})
            table[name] = Text::tr("This is how C writes it.");
        return table;
    }();
    return all.contains(rule) ? all.at(rule) : Text();
}

Finding findingOf(const PortFlag &flag)
{
    std::vector<FlagWords> all = obstacleWords(flag.subject);
    std::ranges::move(launchWords(flag.subject), std::back_inserter(all));
    const FlagWords &words = all.at(std::ranges::find(all, flag.id, &FlagWords::id) - all.begin());
    const Finding finding{flag.isBlocking ? FindingKind::CompileError : FindingKind::CompileWarning,
                          QLatin1StringView(words.id),
                          words.title,
                          words.explanation,
                          words.hint,
                          flag.isBlocking ? Severity::Error : Severity::Warning};
    return finding.quoting(QString::fromStdString(flag.ownWords));
}

} // namespace clatelier
