// Words of CUDA, and what OpenCL calls the same things.
#include "source/mistakes/mistake.h"

namespace clatelier {

namespace {

bool portKernel(Scene &scene)
{
    scene.replace(scene.range, u"__kernel"_s);
    const auto brackets = scene.find(uR"(\w\s*\K\()"_s, {scene.range.end, scene.statement().end});
    if (brackets.isEmpty())
        return true;
    for (const ByteRange parameter : scene.listAt(brackets.last().capturedStart())) {
        if (!scene.find(uR"(\G(?!.*\b_*(global|local|constant)\b).*[*\[])"_s, parameter).isEmpty())
            scene.insert(parameter.begin, u"__global "_s);
    }
    return true;
}

bool portMemoryQualifier(Scene &scene)
{
    scene.arguments.append(scene.arguments.first() == "__shared__"_L1 ? u"__local"_s : u"__constant"_s);
    // Memory that is sized at the launch becomes a parameter, which no edit here can do.
    if (scene.find(uR"(\bextern\b)"_s, scene.statement()).isEmpty())
        scene.replace(scene.range, scene.arguments.last());
    return true;
}

QString dimensionOf(const QString &axis)
{
    return QString::number(u"xyz"_s.indexOf(axis));
}

bool portGlobalIndex(Scene &scene)
{
    scene.arguments = QStringList{dimensionOf(scene.arguments.first())};
    return true;
}

bool portIndex(Scene &scene)
{
    static const std::map<QString, QString> functions = {{u"threadIdx"_s, u"get_local_id"_s},
                                                         {u"blockIdx"_s, u"get_group_id"_s},
                                                         {u"blockDim"_s, u"get_local_size"_s},
                                                         {u"gridDim"_s, u"get_num_groups"_s}};
    const QString call = functions.at(scene.arguments[0]) + u'(' + dimensionOf(scene.arguments[1]) + u')';
    scene.arguments = QStringList{scene.text(scene.range), call};
    return true;
}

bool portAtomic(Scene &scene)
{
    const QString operation = scene.arguments.last().toLower();
    scene.arguments.last() = "atomic_"_L1 + (operation == "cas"_L1    ? u"cmpxchg"_s
                                             : operation == "exch"_L1 ? u"xchg"_s
                                                                      : operation);
    // CUDA's increment and decrement take a limit at which they wrap.
    if (operation != "inc"_L1 && operation != "dec"_L1)
        scene.replace(scene.range, scene.arguments.last());
    return true;
}

} // namespace

std::vector<Mistake> cudaMistakes()
{
    return {
        {.id = "cuda-kernel",
         .message = ".",
         .code = R"((?:extern\s*" "\s*)?\b__global__\b)",
         .title = Text::tr("`__global__` is how CUDA marks a kernel."),
         .explanation = Text::tr("OpenCL marks a kernel with `__kernel`. Its `__global` is something else: the "
                                 "address space of buffers."),
         .hint = Text::tr("Write `__kernel`, and put `__global` before each pointer parameter."),
         .examine = portKernel,
         .fixLabel = Text::tr("Make it an OpenCL kernel"),
         .fallout = Fallout::Certain},
        {.id = "cuda-function-qualifier",
         .message = ".",
         .code = R"((?:\b__(?:device|host|forceinline|noinline)__\b\h*)+)",
         .title = Text::tr("OpenCL does not use CUDA's marks on functions, such as `__device__`."),
         .explanation = Text::tr("Every function in a kernel's source runs on the device."),
         .hint = Text::tr("Remove the mark."),
         .replacement = "",
         .fallout = Fallout::Certain},
        {.id = "cuda-memory-qualifier",
         .message = ".",
         .code = R"(\b(__shared__|__constant__)\b)",
         .title = Text::tr("CUDA's `%1` is `%2` in OpenCL."),
         .explanation = Text::tr("What CUDA calls shared memory is local memory here, and constant memory is "
                                 "`__constant`."),
         .hint = Text::tr("Write `%2`. An array whose size is chosen at the launch becomes a pointer parameter."),
         .examine = portMemoryQualifier,
         .fallout = Fallout::Certain},
        {.id = "cuda-global-index",
         .message = unknownName,
         .code =
             R"((?<![*/%-] )(?<![*/%-])\b(?|(?:blockIdx\.([xyz])\s*\*\s*blockDim|blockDim\.([xyz])\s*\*\s*blockIdx))"
             R"(\.\1\s*\+\s*threadIdx|threadIdx\.([xyz])\s*\+\s*(?:blockIdx\.\1\s*\*\s*blockDim|)"
             R"(blockDim\.\1\s*\*\s*blockIdx))\.\1\b(?!\s*[*/%]))",
         .title = Text::tr("This is how CUDA works out a thread's position."),
         .explanation = Text::tr("OpenCL has no `blockIdx`, `blockDim` or `threadIdx`. One call gives the position "
                                 "in the whole launch."),
         .hint = Text::tr("Write `get_global_id(%1)`."),
         .replacement = "get_global_id(%1)",
         .examine = portGlobalIndex,
         .fallout = Fallout::Certain},
        {.id = "cuda-thread-index",
         .message = unknownName,
         .code = R"(\b(threadIdx|blockIdx|blockDim|gridDim)\s*\.\s*([xyz])\b)",
         .title = Text::tr("CUDA's `%1` is `%2` in OpenCL."),
         .explanation = Text::tr("A thread is a work-item here, and a block is a work-group. Functions give their "
                                 "positions and sizes, with 0, 1 and 2 for x, y and z."),
         .hint = Text::tr("Write `%2`."),
         .replacement = "%2",
         .examine = portIndex,
         .fallout = Fallout::Certain},
        {.id = "cuda-syncthreads",
         .message = unknownName,
         .code = R"(\b_*syncthreads\s*\(\s*\))",
         .title = Text::tr("CUDA's `__syncthreads` is `barrier` in OpenCL."),
         .explanation = Text::tr("Both wait for the whole group, but `barrier` is told which memory the work-items "
                                 "are sharing."),
         .hint = Text::tr("Write `barrier(CLK_LOCAL_MEM_FENCE)`, and add `CLK_GLOBAL_MEM_FENCE` if they share data "
                          "through a buffer."),
         .replacement = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
         .fallout = Fallout::Certain},
        {.id = "cuda-atomic",
         .message = unknownName,
         .code = R"(\b(atomic(Add|Sub|Min|Max|And|Or|Xor|Exch|CAS|Inc|Dec))\b)",
         .title = Text::tr("CUDA's `%1` is `%2` in OpenCL."),
         .explanation = Text::tr("OpenCL's atomic functions begin with `atomic_`, and work on `int` and `uint`."),
         .hint = Text::tr("Write `%2`."),
         .examine = portAtomic,
         .fallout = Fallout::Certain},
        {.id = "cuda-make-vector",
         .message = unknownName,
         .code = R"(\bmake_((?:u?(?:char|short|int|long)|float|double)[234])\b)",
         .title = Text::tr("`make_%1` is how CUDA builds a vector."),
         .explanation = Text::tr("In OpenCL a vector is written as its type in brackets, followed by its components."),
         .hint = Text::tr("Write `(%1)(…)`."),
         .replacement = "(%1)",
         .fallout = Fallout::Certain},
        {.id = "cuda-warp",
         .message = unknownName,
         .code = R"(\b(warpSize|__syncwarp|__activemask|__(?:shfl\w*|ballot|any|all)(?:_sync)?)\b)",
         .title = Text::tr("`%1` belongs to CUDA's warps."),
         .explanation = Text::tr("The nearest thing in OpenCL is the sub-group, which many devices do not offer."),
         .hint = Text::tr("Exchange the values through a `__local` array, with a `barrier` between writing and "
                          "reading."),
         .fallout = Fallout::Certain},
    };
}

} // namespace clatelier
