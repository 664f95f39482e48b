#include "port/helper/stub_header.h"

#include "port/helper/intrinsics.h"
#include "port/helper/word_lists.h"

namespace clatelier {

namespace {

// Constants are variables rather than macros, so that every expression begins at a token of the source.
constexpr const char *languageStub = R"(
#define __CUDACC__ 1
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __forceinline__ inline
#define __grid_constant__
#define __launch_bounds__(...)
#define __align__(n) __attribute__((aligned(n)))
typedef unsigned long size_t, uint64_t, uintptr_t, ulong;
typedef long ptrdiff_t, int64_t, intptr_t, ssize_t, clock_t, time_t;
typedef unsigned uint32_t, uint;
typedef int int32_t;
typedef unsigned short uint16_t, ushort;
typedef short int16_t;
typedef unsigned char uint8_t;
typedef signed char int8_t;
#define NULL __null
constexpr int RAND_MAX = 2147483647, INT_MAX = 2147483647, INT_MIN = -INT_MAX - 1, EXIT_SUCCESS = 0, EXIT_FAILURE = 1,
    CHAR_BIT = 8, UCHAR_MAX = 255, SHRT_MAX = 32767, USHRT_MAX = 65535, INT32_MAX = INT_MAX, INT32_MIN = INT_MIN;
constexpr unsigned UINT_MAX = ~0u, UINT32_MAX = ~0u;
constexpr long LONG_MAX = ~0ul >> 1, LLONG_MAX = LONG_MAX, LLONG_MIN = -LONG_MAX - 1, CLOCKS_PER_SEC = 1000000;
constexpr unsigned long ULONG_MAX = ~0ul, ULLONG_MAX = ~0ul, UINT64_MAX = ~0ul;
constexpr float FLT_MAX = __FLT_MAX__, FLT_MIN = __FLT_MIN__, FLT_EPSILON = __FLT_EPSILON__, INFINITY = __builtin_inff(),
    NAN = __builtin_nanf(""), CUDART_INF_F = INFINITY, CUDART_PI_F = 3.14159265358979f;
constexpr double DBL_MAX = __DBL_MAX__, DBL_MIN = __DBL_MIN__, DBL_EPSILON = __DBL_EPSILON__, M_PI = 3.141592653589793,
    M_PI_2 = M_PI / 2, M_PI_4 = M_PI / 4, M_1_PI = 1 / M_PI, M_E = 2.718281828459045, M_LN2 = 0.6931471805599453,
    M_SQRT2 = 1.4142135623730951, M_SQRT1_2 = M_SQRT2 / 2, CUDART_PI = M_PI;
)";

constexpr const char *deviceStub = R"(
struct dim3 { unsigned x, y, z; BOTH constexpr dim3(unsigned a = 1, unsigned b = 1, unsigned c = 1) : x(a), y(b), z(c) {}
    BOTH constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {} };
extern const __device__ uint3 threadIdx, blockIdx, blockDim, gridDim;
extern const __device__ int warpSize;
__device__ void __syncthreads(), __threadfence(), __threadfence_block(), __threadfence_system();
template <class T> __device__ T __ldg(const T *);
template <class A, class B> BOTH auto min(A a, B b) -> decltype(a + b);
template <class A, class B> BOTH auto max(A a, B b) -> decltype(a + b);
template <class A> BOTH auto abs(A a) -> decltype(+a);
template <class A> BOTH bool isnan(A); template <class A> BOTH bool isinf(A);
template <class A> BOTH bool isfinite(A); template <class A> BOTH bool signbit(A);
template <class A> BOTH void assert(A);
BOTH int printf(const char *, ...);
template <class T> struct __same { typedef T type; };
template <class T> __device__ T atomicCAS(T *, typename __same<T>::type, typename __same<T>::type);
)";

constexpr const char *hostStub = R"(
enum cudaError { cudaSuccess }; typedef cudaError cudaError_t;
enum cudaMemcpyKind { cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice,
                      cudaMemcpyDefault };
enum { cudaHostAllocDefault, cudaHostAllocMapped, cudaHostAllocPortable, cudaHostAllocWriteCombined, cudaMemAttachGlobal };
typedef struct CUstream_st *cudaStream_t; typedef struct CUevent_st *cudaEvent_t;
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
struct cudaDeviceProp { char name[256]; int major, minor, multiProcessorCount, maxThreadsPerBlock, warpSize,
    maxThreadsPerMultiProcessor, maxGridSize[3], maxThreadsDim[3]; size_t totalGlobalMem, sharedMemPerBlock; };
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);
const char *cudaGetErrorString(cudaError_t);
struct FILE; extern FILE *stdin, *stdout, *stderr;
int fprintf(FILE *, const char *, ...), scanf(const char *, ...), rand(), atoi(const char *);
long atol(const char *); double atof(const char *), drand48();
void srand(unsigned), exit(int), abort(), *calloc(size_t, size_t);
BOTH void *malloc(size_t), free(void *), *memset(void *, int, size_t), *memcpy(void *, const void *, size_t);
size_t strlen(const char *);
namespace std {
using ::size_t; using ::uint8_t; using ::int32_t; using ::uint32_t; using ::int64_t; using ::uint64_t; using ::min;
using ::max; using ::abs; using ::isnan; using ::isinf; using ::printf; using ::malloc; using ::free; using ::rand;
using ::exit; using ::atoi; using ::memset; using ::memcpy;
template <class T> struct initializer_list { const T *first; size_t count; };
template <class T> struct vector { vector(); vector(size_t); vector(size_t, T); vector(initializer_list<T>);
    template <class V, class = decltype(V().data())> vector(const V &); ~vector(); T *data() const; T *begin() const;
    T *end() const; size_t size() const; T &operator[](size_t) const; void resize(size_t); void push_back(T); };
template <class T> void swap(T &, T &);
template <class P, class T> void fill(P, P, T); template <class P, class T> void iota(P, P, T);
struct ostream { template <class T> ostream &operator<<(const T &); }; extern ostream cout, cerr; extern int endl;
struct istream { template <class T> istream &operator>>(T &); }; extern istream cin;
struct string { string(const char * = ""); const char *c_str() const; size_t size() const; };
}
namespace thrust {
template <class T> using host_vector = std::vector<T>; template <class T> using device_vector = std::vector<T>;
template <class T> T *raw_pointer_cast(T *); using std::fill;
}
)";

constexpr const char *vectorMathStub = R"(
template <class V, class = decltype(V::x)> BOTH V operator-(V);
template <class V> BOTH auto dot(V v, V) -> decltype(v.x); template <class V> BOTH float length(V);
template <class V> BOTH V normalize(V); template <class V> BOTH V cross(V, V);
template <class V, class S> BOTH V clamp(V, S, S); template <class V> BOTH V lerp(V, V, float);
template <class V, class = decltype(V::x)> BOTH V fminf(V, V); template <class V, class = decltype(V::x)> BOTH V fmaxf(V, V);
BOTH float2 make_float2(float); BOTH float3 make_float3(float); BOTH float4 make_float4(float), make_float4(float3, float);
)";

constexpr const char *vectorOperatorStub = R"(
template <class V, class = decltype(V::x)> BOTH V operator@(V, V);
template <class V> BOTH V operator@(V, decltype(V::x)); template <class V> BOTH V operator@(decltype(V::x), V);
template <class V, class S, class = decltype(V::x)> BOTH void operator@=(V &, S);
)";

std::string vectorTypes()
{
    const std::map<std::string, std::string> scalars = {{"char", "signed char"},
                                                        {"uchar", "unsigned char"},
                                                        {"short", "short"},
                                                        {"ushort", "unsigned short"},
                                                        {"int", "int"},
                                                        {"uint", "unsigned"},
                                                        {"long", "long"},
                                                        {"ulong", "unsigned long"},
                                                        {"float", "float"},
                                                        {"double", "double"},
                                                        {"longlong", "long long"},
                                                        {"ulonglong", "unsigned long long"}};
    std::string text;
    for (const auto &[name, scalar] : scalars) {
        text += replaced(replaced("struct alignas(2 * sizeof($)) @2 { $ x, y; }; struct @3 { $ x, y, z; };\n"
                                  "struct alignas(sizeof($) < 4 ? 4 * sizeof($) : 16) @4 { $ x, y, z, w; };\n"
                                  "BOTH @2 make_@2($, $); BOTH @3 make_@3($, $, $); BOTH @4 make_@4($, $, $, $);\n",
                                  "@", name),
                         "$", scalar);
    }
    return text;
}

std::string declaration(const std::string &name, const std::string &signature)
{
    static const std::map<char, std::string> types = {
        {'v', "void"},  {'i', "int"},    {'u', "unsigned"}, {'l', "long long"}, {'m', "unsigned long long"},
        {'f', "float"}, {'d', "double"}, {'I', "int *"},    {'F', "float *"},   {'D', "double *"}};
    std::vector<std::string> parameters;
    for (const char letter : signature.substr(1))
        parameters.push_back(types.at(letter));
    return "BOTH " + types.at(signature.front()) + ' ' + name + '(' + joined(parameters) + ");\n";
}

std::string functions()
{
    std::string text;
    for (const auto &[name, intrinsic] : intrinsics()) {
        if (!intrinsic.signature.empty()) {
            text += declaration(name, intrinsic.signature);
            continue;
        }
        const std::string &single = intrinsics().at(name + 'f').signature;
        text += declaration(name, single) + declaration(name, replaced(replaced(single, "f", "d"), "F", "D"));
        if (single.find_first_not_of('f') == std::string::npos)
            text += replaced("template <class... A> BOTH double @(A...);\n", "@", name);
        text += replaced("namespace std { using ::@; }\n", "@", name);
    }
    for (const std::string &name : wordsOf("Add Sub Exch Min Max And Or Xor Inc Dec")) {
        for (const char *scope : {"", "_block", "_system"})
            text += "template <class T> __device__ T atomic" + name + scope + "(T *, typename __same<T>::type);\n";
    }
    for (const std::string &name :
         wordsOf("Malloc MallocManaged MallocAsync MallocHost MallocPitch HostAlloc Free FreeHost Memcpy MemcpyAsync "
                 "Memcpy2D "
                 "Memset MemsetAsync MemcpyToSymbol MemcpyToSymbolAsync MemcpyFromSymbol DeviceSynchronize "
                 "ThreadSynchronize GetLastError PeekAtLastError SetDevice DeviceReset"))
        text += "template <class... A> cudaError_t cuda" + name + "(A...);\n";
    return text;
}

} // namespace

std::string stubHeader(bool withVectorMath)
{
    std::string text = std::string("#define __CUDA_ARCH__ ") + cudaArchitecture + languageStub + vectorTypes() +
                       deviceStub + hostStub + functions();
    if (withVectorMath) {
        text += vectorMathStub;
        for (const char *sign : {"+", "-", "*", "/"})
            text += replaced(vectorOperatorStub, "@", sign);
    }
    return replaced(text, "BOTH", "__host__ __device__");
}

} // namespace clatelier
