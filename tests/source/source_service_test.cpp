#include "source/source_service.h"

#include "source/builtins.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <thread>

namespace clatelier {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Kind = KernelParameter::Kind;

class Source : public testing::Test
{
protected:
    [[nodiscard]] SourceInput input(const QString &text, const QString &options = {}) const
    {
        return {scratch.path(u"main.cl"_s), QString(text).remove(u'@'), options};
    }

    /// Where the @ is.
    [[nodiscard]] Place markIn(const QString &text) const
    {
        const QString before = text.section(u'@', 0, 0);
        return {scratch.path(u"main.cl"_s), static_cast<int>(before.count(u'\n') + 1),
                static_cast<int>(before.size() - before.lastIndexOf(u'\n'))};
    }

    KernelSignature kernelOf(const QString &text)
    {
        const CheckedSource checked = service.check(input(text));
        EXPECT_THAT(checked.findings, IsEmpty());
        return checked.kernels.at(0);
    }

    QStringList complete(const QString &text) { return service.complete(input(text), markIn(text)); }
    SymbolHelp describe(const QString &text) { return service.describe(input(text), markIn(text)); }

    Scratch scratch;
    SourceService service;
};

std::vector<std::string> leavesOf(const TypeLayout &layout)
{
    std::vector<std::string> leaves;
    leaves.reserve(layout.leaves.size());
    for (const LayoutLeaf &leaf : layout.leaves) {
        leaves.push_back(std::accumulate(leaf.path.begin(), leaf.path.end(), leaf.scalar) + '@' +
                         std::to_string(leaf.offset));
    }
    return leaves;
}

std::string usesOf(const KernelSignature &kernel)
{
    std::string uses;
    for (const KernelParameter &parameter : kernel.parameters)
        uses += parameter.name + ':' + (parameter.mayBeRead ? "r" : "") + (parameter.mayBeWritten ? "w " : " ");
    return uses;
}

TEST_F(Source, TellsTheKindOfEachParameter)
{
    const KernelSignature kernel = kernelOf(uR"(
        #define ENTRY __kernel
        typedef global float *Floats;
        float4 fetch(read_only image2d_t from, sampler_t s) { return read_imagef(from, s, (int2)(0, get_global_id(1))); }
        ENTRY __attribute__((reqd_work_group_size(2 * 4, 8, 1)))
        void k(global const unsigned int *a, constant float4 *b, local int c[], Floats d, int n, float scale,
               read_only image2d_t in, write_only image2d_t out, sampler_t s, image3d_t volume) {
            local float tile[4][8];
            int few[3];
            if (get_local_id(0) < n) write_imageui(out, (int2)(0), convert_uint4(fetch(in, s) * scale));
        })"_s);
    std::vector<Kind> kinds;
    std::string types;
    std::string readOnly;
    for (const KernelParameter &parameter : kernel.parameters) {
        kinds.push_back(parameter.kind);
        types += parameter.type.name + ' ';
        readOnly += parameter.isReadOnly ? parameter.name + ' ' : "";
    }
    EXPECT_THAT(kinds, ElementsAre(Kind::Global, Kind::Constant, Kind::Local, Kind::Global, Kind::Value, Kind::Value,
                                   Kind::Image2d, Kind::Image2d, Kind::Sampler, Kind::Image3d));
    EXPECT_EQ(types, "uint float4 int float int float image2d_t image2d_t sampler_t image3d_t ");
    EXPECT_EQ(readOnly, "a b in volume ");
    EXPECT_TRUE(kernel.parameters[4].isCompared);
    EXPECT_FALSE(kernel.parameters[5].isCompared);
    EXPECT_EQ(kernel.parameters[6].imageSuffix, 'f');
    EXPECT_EQ(kernel.parameters[7].imageSuffix, 'u');
    EXPECT_EQ(kernel.dimensions, 2U);
    EXPECT_TRUE(kernel.usesGroups);
    EXPECT_THAT(kernel.requiredGroup, ElementsAre(8, 8, 1));
    EXPECT_EQ(kernel.localVariables.at(0).bytes, 128U);
    EXPECT_THAT(kernel.localVariables.at(0).extents, ElementsAre(4, 8));
    EXPECT_EQ(kernel.privateVariables.at(0).bytes, 12U);
}

TEST_F(Source, TellsWhichBuffersAreReadAndWritten)
{
    const KernelSignature kernel = kernelOf(uR"(
        #define AT(p, x) p[(x) * 2]
        #define COPY(x) m[x] = l[x]
        typedef struct { float v[2]; } S;
        void put(global float *to, float v) { *(to + 1) = v; }
        kernel void k(global float *a, global float *b, global float *c, global float4 *d, global S *e, global int *f,
                      global float *g, global float *h, global float *j, global float *l, global float *m,
                      global float4 *o, global int *p, global float *unused) {
            int i = get_global_id(0);
            AT(b, p[i]) = AT(a, i) + o[i].y;
            c[i] += 1;
            d[i].x = 1;
            e->v[1] = 2;
            atomic_inc(&f[i]);
            global float *row = h + i;
            vstore4(vload4(i, g), i, row);
            put(j, 1);
            COPY(i);
        })"_s);
    EXPECT_EQ(usesOf(kernel), "a:r b:w c:rw d:w e:w f:rw g:r h:w j:w l:r m:w o:r p:r unused: ");
    EXPECT_EQ(kernel.dimensions, 1U);
    EXPECT_FALSE(kernel.usesGroups);
}

TEST_F(Source, LaysOutStructsAndTypedefs)
{
    const CheckedSource checked = service.check(input(uR"(
        typedef float real;
        struct Body { char tag; float3 pos; real m[2]; };
        typedef struct { ushort a; struct { long b; } in; } Pair;
        typedef struct { size_t n; } Sized;
        kernel void k(global const struct Body *bodies, Pair pair, global real *r) {})"_s));
    const std::vector<KernelParameter> &parameters = checked.kernels.at(0).parameters;
    EXPECT_EQ(parameters.at(0).type.name, "struct Body");
    EXPECT_EQ(parameters.at(0).type.size, 48U);
    EXPECT_THAT(leavesOf(parameters.at(0).type), ElementsAre("char.tag@0", "float.pos.x@16", "float.pos.y@20",
                                                             "float.pos.z@24", "float.m[0]@32", "float.m[1]@36"));
    EXPECT_THAT(leavesOf(parameters.at(1).type), ElementsAre("ushort.a@0", "long.in.b@8"));
    EXPECT_THAT(leavesOf(parameters.at(2).type), ElementsAre("float@0"));
    std::vector<std::string> names;
    std::ranges::transform(checked.types, std::back_inserter(names), &TypeLayout::name);
    EXPECT_THAT(names, ElementsAre("real", "struct Body", "Pair", "Sized"));
    EXPECT_THAT(checked.types.back().leaves, IsEmpty());
}

TEST_F(Source, KeepsTheSignatureOfABrokenKernel)
{
    const CheckedSource checked = service.check(input(u"kernel void k(global float *a, int n) {\n a[0] = "_s));
    EXPECT_TRUE(hasError(checked.findings));
    EXPECT_EQ(checked.kernels.at(0).parameters.size(), 2U);
}

TEST_F(Source, FollowsTheLanguageVersion)
{
    const QString text = u"kernel void k(global int *a) { a[get_global_linear_id()] = __OPENCL_VERSION__; }"_s;
    const Findings findings = service.check(input(text)).findings;
    EXPECT_TRUE(hasError(findings));
    EXPECT_THAT(idsOf(findings), ElementsAre("needs-newer-opencl"));
    EXPECT_THAT(service.check(input(text, u"-cl-std=CL2.0"_s)).findings, IsEmpty());
}

TEST_F(Source, CompletesNamesFieldsAndSwizzles)
{
    const QString head = u"#define GAIN 2\nstruct P { float mass; float2 v; };\n"
                         "kernel void k(global struct P *p, global float8 *wide) { int gap;\n"_s;
    EXPECT_THAT(complete(head + "int i = g@"_L1),
                AllOf(Contains(u"gap"_s), Contains(u"GAIN"_s), Contains(u"get_global_id"_s), Not(Contains(u"p"_s))));
    EXPECT_THAT(complete(head + "p->@\n}"_L1), ElementsAre(u"mass"_s, u"v"_s));
    EXPECT_THAT(complete(head + "p[0].m@\n}"_L1), ElementsAre(u"mass"_s));
    EXPECT_THAT(complete(head + "float f = p[0].v.@\n}"_L1), AllOf(Contains(u"y"_s), Not(Contains(u"z"_s))));
    EXPECT_THAT(complete(head + "sqrt(wide[1].s@"_L1), AllOf(Contains(u"s7"_s), Not(Contains(u"s8"_s))));
    EXPECT_THAT(complete(head + "// g@\n}"_L1), IsEmpty());
    EXPECT_THAT(complete(head + "float f = 0.@\n}"_L1), IsEmpty());
}

TEST_F(Source, DescribesHalfTypedCallsAndFindsDefinitionsInHeaders)
{
    const QString header = scratch.write(u"lib.h"_s, "#define TILE 16\nfloat twice(float x)\n{ return 2 * x; }\n");
    const QString head = u"#include \"lib.h\"\nkernel void k(global float *out) {\n float step = 1;\n"_s;
    const SymbolHelp own = describe(head + "out[0] = tw@ice("_L1);
    EXPECT_THAT(own.signatures, ElementsAre(u"float twice(float x)"_s));
    EXPECT_EQ(own.definition, (Place{header, 2, 7}));
    EXPECT_THAT(describe(head + "out[@TILE] = 0; }"_L1).signatures, ElementsAre(u"#define TILE 16"_s));
    EXPECT_THAT(describe(head + "o@ut[0] = 0; }"_L1).signatures, ElementsAre(u"__global float *out"_s));
    EXPECT_EQ(describe(head + "out[0] = @step; }"_L1).definition.line, 3);
    EXPECT_EQ(describe(u"#include \"l@ib.h\"\n"_s).definition, (Place{header, 1, 1}));
    EXPECT_EQ(describe(head + "// tw@ice\n}"_L1).name, QString());

    for (const QString &call : {u"out[0] = cl@amp(1, "_s, u"out[0] = cl@amp(1, 2, 3); }"_s}) {
        const SymbolHelp builtin = describe(head + call);
        EXPECT_EQ(builtin.signatures, builtinHelp(u"clamp"_s)->signatures);
        EXPECT_FALSE(builtin.help.isEmpty());
        EXPECT_EQ(builtin.definition, Place());
    }
}

TEST_F(Source, WarnsWhenTheHelperIsMissingCrashesOrHangs)
{
    const auto reasonWith = [this](const SourceHelper &helper) {
        const Findings findings = SourceService(helper).check(input(u"int x"_s)).findings;
        EXPECT_THAT(idsOf(findings), ElementsAre("source-not-checked"));
        EXPECT_EQ(findings.at(0).kind, FindingKind::NotChecked);
        EXPECT_FALSE(hasError(findings));
        return wordsOf(findings.at(0));
    };
    EXPECT_THAT(reasonWith({{scratch.path(u"absent"_s).toStdString()}}), HasSubstr("could not be started"));
    EXPECT_THAT(reasonWith({{"false"}}), HasSubstr("crashed"));
    EXPECT_THAT(reasonWith({{"sleep", "600"}, std::chrono::milliseconds(50)}), HasSubstr("took longer"));
}

TEST_F(Source, ReplacesAHelperThatLibclangBroughtDown)
{
    EXPECT_THAT(idsOf(service.check(input(u"constant int x = "_s + QString(500000, u'!') + "1;"_L1)).findings),
                ElementsAre("source-not-checked"));
    EXPECT_EQ(kernelOf(u"kernel void k() {}"_s).name, "k");
}

TEST_F(Source, StopsWaitingForAHelper)
{
    SourceService stuck({{"sleep", "600"}, std::chrono::minutes(10)});
    std::stop_source stop;
    const std::jthread stopper([&stop] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        stop.request_stop();
    });
    EXPECT_THROW(stuck.check(input({}), stop.get_token()), Stopped);
    EXPECT_THROW(service.check(input({}), stop.get_token()), Stopped);
    EXPECT_THAT(service.check(input({})).findings, IsEmpty());
}

TEST(Builtins, EveryNameHasHelp)
{
    EXPECT_TRUE(std::ranges::is_sorted(builtinNames()));
    for (const QString &name : builtinNames())
        EXPECT_FALSE(builtinHelp(name).value_or(BuiltinHelp()).help.isEmpty()) << name.toStdString();
    EXPECT_THAT(builtinNames(), AllOf(Contains(u"__global"_s), Contains(u"vstore16"_s), Contains(u"as_float"_s)));
    EXPECT_THAT(builtinHelp(u"convert_int4_sat_rte"_s)->signatures, ElementsAre(u"int4 convert_int4_sat_rte(T x)"_s));
    EXPECT_THAT(builtinHelp(u"short"_s)->help.toString().toStdString(), HasSubstr("16 bits"));
    EXPECT_FALSE(builtinHelp(u"vload5"_s));
    EXPECT_FALSE(builtinHelp(u"convert_thing"_s));
}

} // namespace

} // namespace clatelier
