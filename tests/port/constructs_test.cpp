// What each construct of CUDA becomes, what is flagged instead, and how files fare that are not whole programs.
#include "experiment/foreign_code.h"
#include "port/cuda_port.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QCoreApplication>
#include <QFile>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAreArray;

class Porting : public testing::Test
{
protected:
    /// Whatever comes out must build, have every change explained, and show every line of both sources.
    CudaPort ported(const QString &source, const QString &options = {})
    {
        const CudaPort port = portCuda({m_scratch.path(u"k.cu"_s), source, options});
        const Findings mistakes = m_sources.check({m_scratch.path(u"k.cl"_s), port.source}).findings;
        EXPECT_FALSE(hasError(mistakes)) << testing::PrintToString(mistakes) << port.source.toStdString();
        for (const PortChange &change : port.changes)
            EXPECT_EQ(change.explanation.isEmpty(), change.rule.isEmpty()) << change.rule.toStdString();
        QString left;
        QString right;
        for (const PortRow &row : port.rows) {
            left += row.place.file == port.path ? row.cuda + u'\n' : QString();
            right += row.line > 0 ? row.openCl + u'\n' : QString();
        }
        EXPECT_EQ(left.trimmed(), source.trimmed());
        EXPECT_EQ(right, port.source);
        return port;
    }

    static std::vector<std::string> flagsOf(const CudaPort &port)
    {
        std::vector<std::string> flags;
        for (const Finding &finding : port.findings)
            flags.push_back(std::to_string(finding.place.line) + ' ' + nameOf(finding.severity).data() + ' ' +
                            idOf(finding));
        return flags;
    }

    /// Each line of `source` that has "=>" in its comment must stand beside what follows that.
    CudaPort expectRows(const QString &source)
    {
        const CudaPort port = ported(source);
        EXPECT_THAT(flagsOf(port), ElementsAre("0 warning cuda-no-launch"));
        for (const PortRow &row : port.rows) {
            if (row.cuda.contains("// =>"_L1)) {
                EXPECT_EQ(row.openCl.section("// =>"_L1, 0, 0).trimmed(), row.cuda.section("// =>"_L1, 1).trimmed());
            }
        }
        return port;
    }

    /// The same for findings, each of which is named in a comment on its line.
    CudaPort expectFlags(const QString &source)
    {
        std::vector<std::string> wanted;
        const QStringList lines = source.split(u'\n');
        for (int line = 0; line < lines.size(); ++line) {
            for (const QString &flag : lines[line].split("// !"_L1).mid(1))
                wanted.push_back(std::to_string(line + 1) + ' ' + flag.trimmed().toStdString());
        }
        const CudaPort port = ported(source);
        EXPECT_THAT(flagsOf(port), UnorderedElementsAreArray(wanted));
        return port;
    }

    [[nodiscard]] const Scratch &scratch() const { return m_scratch; }

private:
    Scratch m_scratch;
    SourceService m_sources;
};

TEST_F(Porting, ChangesIdsMemoryAndBarriers)
{
    const CudaPort port = expectRows(uR"(/* The licence. */
#define TILE 16 // => #define TILE 16
#define LANE threadIdx.x // => #define LANE (uint)get_local_id(0)
const int side = 2 * TILE; // => enum { side = 2 * TILE };
const float scale = 0.5f; // => __constant float scale = 0.5f;
__constant__ int fixed[2] = {1, 2}; // => __constant int fixed[2] = {1, 2};
__constant__ int m[3];

// A comment on threadIdx.x and __shared__.
__device__ float first(const float *p) { return p[0]; } // => float first(__local const float *p) { return p[0]; }
__device__ void put(int *p) { *p = m[0]; } // => void put(__global int *p, __constant int *m) { *p = m[0]; }

__global__ void k(int *out) // => __kernel void k(__global int *out, __constant int *m, __local float *rest)
{
    __shared__ float tile[side]; // => __local float tile[side];
    extern __shared__ float rest[];
    int i = blockIdx.x * blockDim.x + threadIdx.x; // => int i = get_global_id(0);
    int size = gridDim.y * blockDim.y; // => int size = get_global_size(1);
    int a = threadIdx.z, b = blockIdx.y; // => int a = get_local_id(2), b = get_group_id(1);
    int c = blockDim.z, d = gridDim.x; // => int c = get_local_size(2), d = get_num_groups(0);
    float wraps = threadIdx.x - 1; // => float wraps = (uint)get_local_id(0) - 1;
    tile[LANE] = rest[0] = scale * wraps;
    __syncthreads(); // => barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    int *mine = out + i; // => __global int *mine = out + i;
    put(mine); // => put(mine, m);
    *mine += first(tile) + fixed[1] + size + a + b + c + d;
}
)"_s);
    EXPECT_THAT(port.source.toStdString(), testing::StartsWith("/* The licence. */\n"));
    EXPECT_THAT(port.source.toStdString(), HasSubstr("\n// A comment on threadIdx.x and __shared__.\n"));
    EXPECT_THAT(port.kernels, ElementsAre(u"k"_s));
}

TEST_F(Porting, ChangesAtomicsVectorsAndMath)
{
    const CudaPort port = expectRows(uR"(#define GID blockIdx.x * blockDim.x + threadIdx.x
#define TIMES(a, b) a * b
typedef int *Cells;
__device__ int peek(int *p) { return *p; }
__device__ int last(Cells c) { return c[1]; } // => int last(Cells c) { return c[1]; }
__global__ void k(int *n, float *f, float4 *v, long long *w)
{
    __shared__ int count;
    __shared__ float sum;
    atomicAdd(n, 1); // => atomic_add(n, 1);
    atomicCAS(&count, 0, 1); // => atomic_cmpxchg(&count, 0, 1);
    atomicAdd(f, 1.0f); // => atomic_add_float_global(f, 1.0f);
    atomicAdd(&sum, 1.0f); // => atomic_add_float_local(&sum, 1.0f);
    v[0] = make_float4(1, 2, 3, v[1].w); // => v[0] = (float4)(1, 2, 3, v[1].w);
    f[1] = sqrtf(f[0]) + __expf(f[0]); // => f[1] = sqrt(f[0]) + native_exp(f[0]);
    f[2] = powf(n[0], 2) + min(f[0], 1.0f); // => f[2] = pow((float)n[0], 2.0f) + fmin(f[0], 1.0f);
    n[1] = abs(n[0]) + __popc(7u); // => n[1] = (int)abs(n[0]) + (int)popcount(7u);
    n[2] = peek(n) + peek(&count); // => n[2] = peek_global(n) + peek_local(&count);
    Cells cells = (Cells)f; // => Cells cells = (Cells)f;
    n[3] = last(cells) + sizeof('a'); // => n[3] = last(cells) + 1;
    long long local = 1LL << 40; // => long local_ = 1L << 40;
    w[0] = local + 2 * GID;
    w[1] = TIMES(blockIdx.x * blockDim.x + threadIdx.x, 3);
}
)"_s);
    // Without brackets, neither macro means a global id.
    EXPECT_THAT(port.source.toStdString(), Not(HasSubstr("get_global_id")));
}

TEST_F(Porting, FlagsWhatItCannotPortAndKeepsTheRest)
{
    const CudaPort port = expectFlags(uR"(template <class T> // ! error cuda-template
__global__ void generic(T *a) { a[0] = 1; }
__device__ int total(int v)
{
    return v + __shfl_down_sync(0xffffffff, v, 16); // ! error cuda-warp
}
__global__ void needy(int *a) { a[0] = total(a[1]); } // ! error cuda-needs-unported
__global__ void vote(int *a) { a[0] = __syncthreads_count(1); } // ! error cuda-vote
struct Counter {
    int n;
    __device__ int next() { return n++; } // ! error cuda-class
};
__global__ void count(Counter *c) { c->next(); } // ! error cuda-needs-unported
__global__ void lambda(int *a) { a[0] = [] { return 1; }(); } // ! error cuda-c++
__global__ void ptx(int *a) { asm("trap;"); } // ! error cuda-assembly
__global__ void heap(int *a) { a = (int *)malloc(4); } // ! error cuda-heap
__global__ void rows(int **a) { a[0][0] = 1; } // ! error cuda-pointer-in-buffer
__global__ void sample(cudaTextureObject_t t) {} // ! error cuda-texture
__global__ void timed(long *a) { a[0] = clock64(); } // ! error cuda-no-counterpart
__device__ int elsewhere(int);
__global__ void linked(int *a) { a[0] = elsewhere(1); } // ! error cuda-no-definition
__global__ void either(int *a)
{
    __shared__ int s[1];
    int *p = a[0] ? a : s; // ! error cuda-two-spaces
    *p = 1;
}
__global__ void shape(int *a) { dim3 d(4); *a = d.y; } // ! error cuda-c++
__device__ int again(int n) { return n ? again(n - 1) : 0; } // ! error cuda-not-opencl
__global__ void good(int *a);
__global__ void parent(int *a) { good<<<1, 1>>>(a); } // ! error cuda-no-counterpart
__global__ void slip(int *a) { a[0] = undeclared; } // ! error cuda-not-understood
__global__ void good(int *a) { a[threadIdx.x] = 1; }
int main() { int *a; cudaMalloc(&a, 16); good<<<1, 4>>>(a); generic<<<1, 1>>>(a); }
)"_s);
    EXPECT_THAT(port.kernels, ElementsAre(u"good"_s));
    EXPECT_THAT(port.source.toStdString(),
                HasSubstr("#if 0\nint total(int v)\n{\n    return v + __shfl_down_sync(0xffffffff, v, 16);"));
    ASSERT_EQ(port.launches.size(), 3);
    EXPECT_EQ(port.launches[1].sizesText(), u"global = [4], local = [4]"_s);
    EXPECT_EQ(port.launches[2].kernel, QString());
}

TEST_F(Porting, WarnsOfWhatMayBehaveOtherwise)
{
    expectFlags(uR"(__global__ void k(int *a, float3 *p, int n) // ! warning cuda-triple
{
    volatile __shared__ int s[64];
    int t = threadIdx.x;
    if (t > n) return; // ! warning cuda-early-return
    __syncthreads();
    s[t] += s[t + 2];
    s[t] += s[t + 1]; // ! warning cuda-lock-step
    __threadfence(); // ! warning cuda-fence
    assert(t < 64); // ! warning cuda-assert
}
__device__ int reset(const int &seen, int *cell) { *cell = 0; return seen; }
__global__ void unrolled(int *a)
{
    reset(a[0], a); // ! warning cuda-copied
    volatile int *v = a;
    v[threadIdx.x] += v[threadIdx.x + 2];
    v[threadIdx.x] += v[threadIdx.x + 1]; // ! warning cuda-lock-step
}
int main(int argc, char **argv)
{
    int n = atoi(argv[1]); // ! warning cuda-guessed-param
    int *a;
    float3 *p;
    cudaMallocManaged(&a, 256); // ! warning cuda-guessed-contents
    cudaMallocManaged(&p, 24); // ! warning cuda-random
    readFrom(argv[2], a);
    for (int i = 0; i < 2; i++)
        p[i] = make_float3(rand(), 0, 0);
    k<<<1, 4>>>(a + 1, p, n); // ! warning cuda-offset
    if (sizeof(int) == 2)
        k<<<2, 4>>>(a, p, n); // ! warning cuda-launch-not-reached
}
)"_s);
}

TEST_F(Porting, WorksOutLaunchesAndListsTheRuntimesCalls)
{
    scratch().write(u"inc/size.h"_s, "#pragma once\n#define BLOCK 16\n");
    const CudaPort port = ported(uR"(#include <size.h>
__global__ void k(float *a) { extern __shared__ float s[]; s[0] = a[0] = BLOCK; }
int main()
{
    int height = 20;
    float *a, host[4] = {};
    cudaMalloc(&a, sizeof host); // cudaFree(a);
    cudaMemcpy(a, host, sizeof host, cudaMemcpyHostToDevice);
    dim3 block(BLOCK, 8), grid((WIDTH + block.x - 1) / block.x, (height + 7) / 8);
    for (int i = 0; i < 5; i++)
        k<<<grid, block, 128 * sizeof(float)>>>(a);
    cudaMemcpyAsync(host, a, sizeof host, cudaMemcpyDeviceToHost);
    cudaGraphLaunch(0, 0);
}
)"_s,
                                 u"-DWIDTH=100 -Iinc"_s);
    EXPECT_THAT(port.findings, IsEmpty());
    ASSERT_EQ(port.launches.size(), 1);
    EXPECT_EQ(port.launches[0].place.line, 11);
    EXPECT_EQ(port.launches[0].sizesText(), u"global = [112, 24], local = [16, 8], s = { local = 128 }"_s);
    EXPECT_EQ(port.launches[0].times, 5);
    EXPECT_THAT(port.experiment.paramNames(), testing::IsSupersetOf({u"WIDTH"_s, u"height"_s}));
    QStringList calls;
    for (const RuntimeCall &call : port.calls)
        calls.append(u"%1 %2 %3"_s.arg(call.place.line).arg(call.cuda, call.openCl));
    EXPECT_THAT(calls, ElementsAre(u"7 cudaMalloc clCreateBuffer"_s, u"8 cudaMemcpy clEnqueueWriteBuffer(CL_TRUE)"_s,
                                   u"12 cudaMemcpyAsync clEnqueueReadBuffer(CL_FALSE)"_s, u"13 cudaGraphLaunch "_s));
}

TEST_F(Porting, SaysWhatIsAmissWithFilesThatAreNoWholePrograms)
{
    EXPECT_THAT(flagsOf(ported({})), ElementsAre("0 error cuda-no-kernel"));
    EXPECT_THAT(flagsOf(ported(u"// A comment"_s)), ElementsAre("0 error cuda-no-kernel"));
    expectFlags(u"__global__ void k() {\nint main() { k<<<1, 1>>>(); } // ! error cuda-not-understood"_s);
    const CudaPort host = ported(u"int main() { int n; cudaGetDeviceCount(&n); }"_s);
    EXPECT_THAT(flagsOf(host), ElementsAre("0 error cuda-no-kernel"));
    EXPECT_EQ(host.calls.size(), 1);
    const CudaPort slip = expectFlags(uR"(#include "missing.h" // ! warning missing-header
__global__ void k(int *a) {
    int i = threadIdx.x // ! error cuda-not-understood
    a[i] = 1;
}
__global__ void fine(int *a) { a[0] = 2; }
void launcher(int *a, int n) { fine<<<1, 4>>>(a); } // ! warning cuda-guessed-size // ! warning cuda-guessed-contents
)"_s);
    EXPECT_THAT(slip.findings.front().ownWords.toStdString(), HasSubstr("expected ';'"));
    EXPECT_THAT(slip.kernels, ElementsAre(u"fine"_s));
}

TEST_F(Porting, DoesNotTakeAnArrayForZerosThatUnknownCodeFills)
{
    expectFlags(uR"(#include <random>
__global__ void k(int *a, int *b, int *c, int *d) {}
int main()
{
    std::vector<int> ha(4), hb(4), hc(4), hd(4);
    std::mt19937 dice;
    std::generate(ha.begin(), ha.end(), [] { return 1; });
    for (auto &value : hb) value = dice();
    for (int i = 0; i < 4; i++) hc[i] = dice();
    std::cout << std::setw(3) << hd[0];
    int *a, *b, *c, *d;
    cudaMalloc(&a, 16); // ! warning cuda-guessed-contents
    cudaMalloc(&b, 16); // ! warning cuda-guessed-contents
    cudaMalloc(&c, 16); // ! warning cuda-guessed-contents
    cudaMalloc(&d, 16);
    cudaMemcpy(a, ha.data(), 16, cudaMemcpyHostToDevice);
    cudaMemcpy(b, hb.data(), 16, cudaMemcpyHostToDevice);
    cudaMemcpy(c, hc.data(), 16, cudaMemcpyHostToDevice);
    cudaMemcpy(d, hd.data(), 16, cudaMemcpyHostToDevice);
    k<<<1, 4>>>(a, b, c, d);
}
)"_s);
}

TEST_F(Porting, DoesNotTakeOneRoundOfALoopForAllWhereTheyBuildOnOneAnother)
{
    const CudaPort port =
        expectFlags(uR"(__global__ void k(int *a, int *b, int *c, int *d, int *e, int *f, int *g, int *h) {}
int next(int &seed) { return seed = seed * 75 % 257; }
int counted() { static int count = 1; return count++; }
int twice(int value) { value *= 2; return value; }
void fill(int *), make_input(int *);
int main()
{
    int *a, *b, *c, *d, *e, *f, *g, *h, seed = 1;
    cudaMallocManaged(&a, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&b, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&c, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&d, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&e, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&f, 16); // ! warning cuda-guessed-contents
    cudaMallocManaged(&g, 16);
    cudaMallocManaged(&h, 16);
    a[0] = b[0] = 1;
    for (int i = 1; i < 4; i++) a[i] = 2 * a[i - 1];
    for (int i = 0; i < 4; i++) b[0] += 1;
    for (int i = 0; i < 4; i++) c[i] = next(seed);
    for (int i = 0; i < 4; i++) d[i] = counted();
    fill(e);
    make_input(f);
    for (int i = 0; i < 4; i++) { g[i] = twice(i); g[i] += 1; }
    for (int i = 0; i < 4; i++) { h[i] = 1; i++; h[i] = 2; }
    k<<<1, 4>>>(a, b, c, d, e, f, g, h);
}
)"_s);
    ASSERT_EQ(port.experiment.buffers.size(), 8);
    EXPECT_EQ(port.experiment.buffers[6].fill.text, u"i * 2 + 1"_s);
    QStringList values;
    for (const Value &value : port.experiment.buffers[7].values.items)
        values.append(value.text);
    EXPECT_THAT(values, ElementsAre(u"1"_s, u"2"_s, u"1"_s, u"2"_s));
}

TEST_F(Porting, NoticesASeedThatEachRowSetsAnewAndEachCellAdvances)
{
    const CudaPort port = expectFlags(uR"(__global__ void k(int *a, int *b, int *c, int *d) {}
struct Dice { int state; };
int next(int &seed) { return seed = seed * 75 % 257; }
void fillRow(int *row, int seed) { for (int x = 0; x < 4; x++) row[x] = next(seed); }
int main()
{
    int *a, *b, *c, *d;
    cudaMallocManaged(&a, 64); // ! warning cuda-guessed-contents
    cudaMallocManaged(&b, 64); // ! warning cuda-guessed-contents
    cudaMallocManaged(&c, 64); // ! warning cuda-guessed-contents
    cudaMallocManaged(&d, 64);
    for (int y = 0; y < 4; y++) { int seed = y + 1; for (int x = 0; x < 4; x++) a[y * 4 + x] = next(seed); }
    for (int y = 0; y < 4; y++) fillRow(b + y * 4, y + 1);
    for (int y = 0; y < 4; y++) { Dice dice = {y}; for (int x = 0; x < 4; x++) c[y * 4 + x] = dice.state++; }
    for (int y = 0; y < 4; y++) for (int x = 0; x < 4; x++) { int seed = x; d[y * 4 + x] = next(seed); }
    k<<<1, 16>>>(a, b, c, d);
}
)"_s);
    ASSERT_EQ(port.experiment.buffers.size(), 4);
    EXPECT_EQ(port.experiment.buffers[3].fill.text, u"(i % 4) * 75 % 257"_s);
}

TEST_F(Porting, KeepsAForeignFileFromFilesOutsideItsFolder)
{
    const QString outside = scratch().write(u"mine.h"_s, "#define VALUE 4711\n");
    markAsForeign(QFileInfo(scratch().write(u"pack/k.cu"_s, "")).path());
    const CudaPort included = portCuda(
        {scratch().path(u"pack/k.cu"_s), u"#include \"../mine.h\"\n__global__ void k(int *a) { *a = VALUE; }\n"_s});
    EXPECT_THAT(included.kernels, IsEmpty());
    EXPECT_THAT(included.source.toStdString(), Not(HasSubstr("4711")));

    // Only the parser itself answers this question, so it tells where that runs.
    const QString asking =
        u"__global__ void k() {}\n#if __has_include(\"%1\")\n__global__ void sees() {}\n#endif\n"_s.arg(outside);
    EXPECT_THAT(portCuda({scratch().path(u"k.cu"_s), asking}).kernels, ElementsAre(u"k"_s, u"sees"_s));
    EXPECT_THAT(portCuda({scratch().path(u"pack/k.cu"_s), asking}).kernels, ElementsAre(u"k"_s));
}

} // namespace

} // namespace clatelier
