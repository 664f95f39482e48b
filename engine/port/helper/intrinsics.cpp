#include "port/helper/intrinsics.h"

#include "port/helper/word_lists.h"

namespace clatelier {

namespace {

using Intrinsics = std::map<std::string, Intrinsic, std::less<>>;

void addMath(Intrinsics &table)
{
    const auto add = [&table](std::string_view names, const std::string &signature) {
        for (const std::string &name : wordsOf(names)) {
            const std::string openCl = name == "nearbyint" ? "rint" : name == "scalbn" ? "ldexp" : name;
            table[name + 'f'] = {signature, openCl, "math"};
            table[name] = {{}, openCl, "math"};
        }
    };
    add("acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc exp exp10 exp2 expm1 fabs floor lgamma log "
        "log10 log1p log2 logb nearbyint rint round rsqrt sin sinh sinpi sqrt tan tanh tgamma trunc",
        "ff");
    add("atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder", "fff");
    add("fma", "ffff");
    add("ldexp scalbn", "ffi");
    add("frexp", "ffI");
    add("modf", "ffF");
    for (const std::string &name : wordsOf("cos exp exp10 log log10 log2 sin tan"))
        table["__" + name + 'f'] = {"ff", "native_" + name, "fast-math"};
    table["__powf"] = {"fff", "native_powr", "fast-math"};
    table["__fdividef"] = table["fdividef"] = {"fff", "native_divide", "fast-math"};
    table["__fsqrt_rn"] = {"ff", "sqrt", "intrinsic"};
    table["__frsqrt_rn"] = {"ff", "rsqrt", "intrinsic"};
    table["__fmaf_rn"] = {"ffff", "fma", "intrinsic"};
    table["__fma_rn"] = {"dddd", "fma", "intrinsic"};
}

void addConversions(Intrinsics &table)
{
    struct Kind
    {
        std::string cuda;
        std::string openCl;
        char letter;
    };
    const std::vector<Kind> kinds = {{"int", "int", 'i'},   {"uint", "uint", 'u'},   {"ll", "long", 'l'},
                                     {"ull", "ulong", 'm'}, {"float", "float", 'f'}, {"double", "double", 'd'}};
    const std::map<std::string, std::string> roundings = {
        {"_rn", "_rte"}, {"_rz", "_rtz"}, {"_ru", "_rtp"}, {"_rd", "_rtn"}};
    for (const Kind &from : kinds) {
        for (const Kind &to : kinds) {
            const bool isToReal = to.letter == 'f' || to.letter == 'd';
            if (from.letter == to.letter || (!isToReal && from.letter != 'f' && from.letter != 'd'))
                continue;
            for (const auto &[cuda, openCl] : roundings) {
                table["__" + from.cuda + '2' + to.cuda + cuda] = {
                    {to.letter, from.letter}, "convert_" + to.openCl + (isToReal ? "" : "_sat") + openCl, "intrinsic"};
            }
        }
    }
    table["__float_as_int"] = {"if", "as_int", "intrinsic"};
    table["__float_as_uint"] = {"uf", "as_uint", "intrinsic"};
    table["__int_as_float"] = {"fi", "as_float", "intrinsic"};
    table["__uint_as_float"] = {"fu", "as_float", "intrinsic"};
    table["__double_as_longlong"] = {"ld", "as_long", "intrinsic"};
    table["__longlong_as_double"] = {"dl", "as_double", "intrinsic"};
    table["lrintf"] = {"lf", "convert_long_rte", "intrinsic"};
}

void addIntegers(Intrinsics &table)
{
    table["__popc"] = {"iu", "popcount", "intrinsic", {}, true};
    table["__popcll"] = {"im", "popcount", "intrinsic", {}, true};
    table["__clz"] = {"ii", "clz", "intrinsic"};
    table["__clzll"] = {"il", "clz", "intrinsic", {}, true};
    table["__mul24"] = {"iii", "mul24", "intrinsic"};
    table["__umul24"] = {"uuu", "mul24", "intrinsic"};
    table["__mulhi"] = {"iii", "mul_hi", "intrinsic"};
    table["__umulhi"] = {"uuu", "mul_hi", "intrinsic"};
    table["__mul64hi"] = {"lll", "mul_hi", "intrinsic"};
    table["__umul64hi"] = {"mmm", "mul_hi", "intrinsic"};
    table["__hadd"] = {"iii", "hadd", "intrinsic"};
    table["__rhadd"] = {"iii", "rhadd", "intrinsic"};
    table["umin"] = {"uuu", "min", "intrinsic"};
    table["umax"] = {"uuu", "max", "intrinsic"};
    table["labs"] = table["llabs"] = {"ll", "abs", "abs", {}, true};
}

void addDefined(Intrinsics &table)
{
    const auto define = [&table](const std::string &name, const char *signature, const std::string &text) {
        const std::string own = "cuda_" + name.substr(name.find_first_not_of('_'));
        table[name] = {signature, own, "defined", replaced(text, "NAME", own) + '\n'};
    };
    define("__saturatef", "ff", "float NAME(float x) { return fmin(fmax(x, 0.0f), 1.0f); }");
    define("__frcp_rn", "ff", "float NAME(float x) { return 1.0f / x; }");
    define("lroundf", "lf", "long NAME(float x) { return (long)round(x); }");
    define("normcdff", "ff", "float NAME(float x) { return 0.5f * erfc(-x * M_SQRT1_2_F); }");
    define("norm3df", "ffff", "float NAME(float x, float y, float z) { return length((float3)(x, y, z)); }");
    define("__ffs", "ii", "int NAME(int x) { return 32 - (int)clz((uint)x & -(uint)x); }");
    define("__ffsll", "il", "int NAME(long x) { return 64 - (int)clz((ulong)x & -(ulong)x); }");
    define("__sad", "uiiu", "uint NAME(int x, int y, uint z) { return abs_diff(x, y) + z; }");
    define("__usad", "uuuu", "uint NAME(uint x, uint y, uint z) { return abs_diff(x, y) + z; }");
    define("__brev", "uu",
           "uint NAME(uint x)\n{\n    uint reversed = 0;\n    for (int bit = 0; bit < 32; bit++)\n"
           "        reversed |= (x >> bit & 1) << (31 - bit);\n    return reversed;\n}");
    const std::map<std::string, std::string> operations = {{"add", "+"}, {"sub", "-"}, {"mul", "*"}, {"div", "/"}};
    for (const auto &[name, sign] : operations) {
        define("__f" + name + "_rn", "fff", "float NAME(float x, float y) { return x " + sign + " y; }");
        define("__d" + name + "_rn", "ddd", "double NAME(double x, double y) { return x " + sign + " y; }");
    }
    // Macros, since the pointers may lead into any address space.
    const std::string sincos = "#define NAME(x, sine, cosine) (*(sine) = sincos(x, cosine))";
    define("sincosf", "vfFF", sincos);
    define("__sincosf", "vfFF", sincos);
    define("sincos", "vdDD", sincos);
}

} // namespace

const std::map<std::string, Intrinsic, std::less<>> &intrinsics()
{
    static const Intrinsics all = [] {
        Intrinsics table;
        addMath(table);
        addConversions(table);
        addIntegers(table);
        addDefined(table);
        return table;
    }();
    return all;
}

Intrinsic atomicFor(const std::string &operation, const std::string &type, const std::string &space)
{
    static const std::map<std::string, std::string> builtins = {
        {"atomicAdd", "add"}, {"atomicSub", "sub"}, {"atomicExch", "xchg"},
        {"atomicMin", "min"}, {"atomicMax", "max"}, {"atomicAnd", "and"},
        {"atomicOr", "or"},   {"atomicXor", "xor"}, {"atomicCAS", "cmpxchg"}};
    if (!isAmong(space, "__global __local"))
        return {};
    const std::string wide = "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n";
    const auto builtin = builtins.find(operation);
    if (builtin != builtins.end() && (isAmong(type, "int uint") || (type == "float" && operation == "atomicExch")))
        return {{}, "atomic_" + builtin->second, "atomic"};
    if (builtin != builtins.end() && isAmong(type, "long ulong")) {
        const bool isBase = isAmong(builtin->second, "add sub xchg cmpxchg");
        return {{}, "atom_" + builtin->second, "atomic", isBase ? wide : replaced(wide, "base", "extended")};
    }
    const bool isWrapping = type == "uint" && isAmong(operation, "atomicInc atomicDec");
    if (!isWrapping && (operation != "atomicAdd" || !isAmong(type, "float double")))
        return {};
    std::string name = "atomic_add_" + type;
    std::string next = "as_BITS(as_TYPE(old) + value)";
    if (isWrapping) {
        name = operation == "atomicInc" ? "atomic_inc_wrap" : "atomic_dec_wrap";
        next = operation == "atomicInc" ? "old >= value ? 0 : old + 1" : "old == 0 || old > value ? value : old - 1";
    }
    name += space.substr(1);
    std::string text = "TYPE " + name +
                       "(volatile SPACE TYPE *cell, TYPE value)\n{\n    BITS old, seen = 0;\n    do {\n" +
                       "        old = seen;\n        seen = SWAP((volatile SPACE BITS *)cell, old, " + next + ");\n" +
                       "    } while (seen != old);\n    return " + (isWrapping ? "old" : "as_TYPE(old)") + ";\n}\n";
    const bool isWide = type == "double";
    text =
        replaced(replaced(text, "BITS", isWide ? "ulong" : "uint"), "SWAP", isWide ? "atom_cmpxchg" : "atomic_cmpxchg");
    return {{},
            name,
            isWrapping ? "atomic-wrap" : "atomic-real",
            (isWide ? wide : "") + replaced(replaced(text, "TYPE", type), "SPACE", space)};
}

std::string_view obstacleOf(std::string_view name)
{
    if (name.starts_with("__shfl") || name.starts_with("__match_") || name.starts_with("__reduce_") ||
        isAmong(name, "__ballot __ballot_sync __any __any_sync __all __all_sync __activemask __syncwarp warpSize"))
        return "cuda-warp";
    if (name.starts_with("__syncthreads_"))
        return "cuda-vote";
    if (name.starts_with("tex1D") || name.starts_with("tex2D") || name.starts_with("tex3D") ||
        name.starts_with("surf2D") || name.starts_with("surf3D") ||
        isAmong(name, "cudaTextureObject_t cudaSurfaceObject_t"))
        return "cuda-texture";
    if (isAmong(name, "cooperative_groups this_thread_block this_grid tiled_partition coalesced_threads thread_block "
                      "thread_block_tile thread_group grid_group"))
        return "cuda-groups";
    if (isAmong(name, "asm __asm __asm__"))
        return "cuda-assembly";
    if (isAmong(name, "malloc free new delete"))
        return "cuda-heap";
    if (name == "template")
        return "cuda-template";
    if (name.starts_with("curand") || name.starts_with("__half") || name.starts_with("__nv_") ||
        isAmong(name, "<<< wmma cub thrust clock clock64 memcpy memset __trap __nanosleep __float2half"))
        return "cuda-no-counterpart";
    return {};
}

} // namespace clatelier
