// Builds and runs exported projects with make and Python, and holds what they save against a run's own results.
#include "devices/discovery.h"
#include "experiment/files.h"
#include "export/project.h"
#include "kernels/gallery.h"
#include "runtime/runner.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>

namespace clatelier {

namespace {

using testing::HasSubstr;
using testing::Not;

struct Finished
{
    int status = 0;
    std::string output;
};

Finished execute(const QString &folder, const QStringList &command)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.first(), command.mid(1));
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAll().toStdString()};
}

constexpr auto strictFlags = "-O0 -Wall -Wextra -Werror"_L1;

/// CLHPP takes seconds to compile, so the tests share one header, which stays beside their program.
QString precompiledSupport()
{
    const QByteArray text = supportFileOf(ProgramLanguage::Cpp).second.toUtf8();
    const QString path = QCoreApplication::applicationDirPath() + "/../export_support.hpp"_L1;
    QLockFile lock(path + ".lock"_L1);
    lock.setStaleLockTime(0);
    EXPECT_TRUE(lock.lock());
    if (!QFile::exists(path + ".gch"_L1) || readFile(path, largestTextFile) != text) {
        QFile::remove(path + ".gch"_L1);
        writeFile(path, text);
        EXPECT_EQ(execute(u"."_s, (u"g++ -std=c++17 -ffp-contract=off "_s + strictFlags).split(u' ') << path).output,
                  "");
    }
    return path;
}

class Export : public testing::Test
{
protected:
    Experiment experimentOf(const QByteArray &toml, const QByteArray &source) const
    {
        m_scratch.write(u"k.cl"_s, source);
        return readExperiment(m_scratch.write(u"k.toml"_s, "format = 1\nsource = 'k.cl'\n" + toml));
    }

    Project exported(const Experiment &experiment, ProgramLanguage language)
    {
        return exportProject({experiment, language}, m_sources);
    }

    /// Gives the folder.
    QString build(const Experiment &experiment, ProgramLanguage language)
    {
        const QString folder = m_scratch.path(u"$(x) 'project' %1"_s.arg(++m_projects));
        writeProject(folder, exported(experiment, language), false);
        if (language == ProgramLanguage::Python)
            return folder;
        QStringList make = {u"make"_s, u"-s"_s, "CFLAGS="_L1 + strictFlags};
        if (language == ProgramLanguage::Cpp)
            make.append(u"CXXFLAGS=%1 -include '%2'"_s.arg(strictFlags, precompiledSupport()));
        const Finished made = execute(folder, make);
        EXPECT_EQ(made.output, "");
        return folder;
    }

    static Finished start(const QString &folder, const QStringList &arguments)
    {
        const bool isBuilt = QFile::exists(folder + "/Makefile"_L1);
        return execute(folder,
                       (isBuilt ? QStringList{folder + "/main"_L1} : QStringList{u"/usr/bin/python3"_s, u"main.py"_s}) +
                           arguments);
    }

    /// `files` has the stem of each result whose name cannot be that of a file or a variable.
    void expectSameResults(const Experiment &experiment, const std::map<QString, QString> &files = {})
    {
        const RunOutcome own =
            m_runner.run({experiment, m_device, {.timeLimit = std::chrono::minutes(2), .repeats = 0}});
        ASSERT_FALSE(hasError(own.findings)) << testing::PrintToString(own.findings);
        for (const ProgramLanguage language : programLanguages) {
            SCOPED_TRACE(nameOf(language).data());
            const QString folder = build(experiment, language);
            const Finished run = start(folder, {u"--save"_s, u"--device"_s, m_device.name});
            ASSERT_EQ(run.status, 0) << run.output;
            EXPECT_THAT(run.output, HasSubstr("Device: " + m_device.name.toStdString()));
            for (const QString &line : own.printed.split(u'\n'))
                EXPECT_THAT(run.output, HasSubstr(line.toStdString()));
            for (const BufferResult &result : own.buffers) {
                if (!result.isOutput)
                    continue;
                const QString &name = result.after.name;
                EXPECT_THAT(run.output, HasSubstr(name.toStdString() + "[0] = "));
                expectSame(
                    result.after,
                    readFile(u"%1/%2.out.bin"_s.arg(folder, files.contains(name) ? files.at(name) : name), INT_MAX));
            }
        }
    }

    [[nodiscard]] const Scratch &scratch() const { return m_scratch; }

private:
    static void expectSame(const Buffer &own, const QByteArray &saved)
    {
        ASSERT_EQ(static_cast<std::uint64_t>(saved.size()), own.byteCount());
        const auto *bytes = reinterpret_cast<const std::byte *>(saved.data());
        for (std::uint64_t element = 0; element < own.count(); ++element) {
            for (std::size_t index = 0; index < own.type.leaves.size(); ++index) {
                const DataType::Leaf &leaf = own.type.leaves[index];
                if (const std::optional<Number> value = own.value(element, index)) {
                    ASSERT_EQ(loadNumber(leaf.scalar, bytes + (element * own.type.size) + leaf.offset).toString(),
                              value->toString())
                        << own.cellName(element, index).toStdString();
                }
            }
        }
    }

    Scratch m_scratch;
    SourceService m_sources;
    Runner m_runner;
    Device m_device = chooseDevice(discoverDevices(), u"cpu"_s);
    int m_projects = 0;
};

class ExportedGallery : public Export, public testing::WithParamInterface<std::size_t>
{
};

constexpr std::size_t galleryParts = 2;

TEST_P(ExportedGallery, GivesTheResultsOfARunInEachLanguage)
{
    for (std::size_t index = GetParam(); index < galleryEntries().size(); index += galleryParts) {
        SCOPED_TRACE(galleryEntries()[index].name.toStdString());
        Experiment experiment = readExperiment(galleryEntries()[index].experimentPath());
        for (const Value &param : experiment.small.items)
            experiment.params.set(param.key, param);
        expectSameResults(experiment);
    }
}

INSTANTIATE_TEST_SUITE_P(Parts, ExportedGallery, testing::Range(std::size_t{0}, galleryParts));

TEST_F(Export, FillsAreExactAsLoopsOrAsFiles)
{
    struct Sample
    {
        const char *type;
        const char *fill;
        bool isLoopInC = true;
        bool isLoopInPython = true;
    };
    const std::vector<Sample> samples = {
        {"int", "(i - 7) / 2 + (i - 7) % 3 * 100 + 9 / (below - x)"},
        {"long", "100000 * 100000 + (1 << 40) + (i << 33) - (-i >> 1)"},
        {"int", "x + 10 * y + 100 * z"},
        {"int", "i & 3 | y ^ 4 & ~x"},
        {"int", "(i > 3) + (i > 5) + !i - !(x < 2)"},
        {"int", "i % 2 && x || y * z ? 1 : x ? 2 : 3"},
        {"double", "(i < 5 ? 1 : 0.5) / 2 + min(i, 2.5) / 2 + max(i, 7) / 2 + clamp(i, 3, 9) + abs(below * i)"},
        {"double", "random() - random() * rate + 0.1f"},
        {"double", "sin(i * pi / 7) + sqrt(i) + floor(-i / 3.0) + hypot(x, y) + fmin(i, 4) / 3 + M_E"},
        {"uchar", "(uchar)(i * 77 - 200)"},
        {"short", "(int)(random() * 100) - 50.7"},
        {"uint", "i * 2654435761u % 1000"},
        {"double", "(float)(i / 3.0)"},
        {"ulong", "huge"},
        {"long", "-9223372036854775808"},
        {"float", "i % 2 ? -INFINITY : NAN"},
        {"float", "-0.0"},
        {"float3", "[random(), random(), round_up(i, 4)]"},
        {"ushort16", "1000 * random()"},
        {"int", "i == 0 ? 0 : 60 / i"},
        {"float", "1.0 / i + log(x)", true, false},
        {"float", "round(i / 2.0)", true, false},
        {"ulong", "0u - i", false, false},
        {"int", "i - 3 < 5u", false, false},
        {"char", "(char)(i * 50)", false, false},
        {"long", "i << 62", false, false},
        {"float", "(1 << 60) + (1 << 36) + i", false, false},
    };
    Experiment experiment =
        experimentOf("seed = 5\n[params]\nrate = 'half * 3'\nhalf = '1 / 2.0'\nbelow = -2\nunused = 1\n"
                     "huge = '18446744073709551615'\nwide = 4.0\n[[launch]]\nkernel = 'k'\nglobal = [1]",
                     "");
    QStringList parameters;
    QString body;
    for (const Sample &sample : samples) {
        const QString name = u"in%1"_s.arg(parameters.size());
        const QString type = QString::fromLatin1(sample.type);
        const Value shape = Value::fromListText(u"wide, 3, 2"_s);
        experiment.buffers.push_back({name, type, shape, Value::fromText(QString::fromLatin1(sample.fill))});
        experiment.buffers.push_back({name + "_copy"_L1, type, shape});
        parameters.append(u"global const %1 *%2, global %1 *%2_copy"_s.arg(type, name));
        body += u"%1_copy[i] = %1[i];"_s.arg(name);
    }
    scratch().write(
        u"k.cl"_s,
        u"kernel void k(%1) { for (int i = 0; i < 24; ++i) { %2 } }"_s.arg(parameters.join(u','), body).toUtf8());
    expectSameResults(experiment);
    for (const ProgramLanguage language : programLanguages) {
        const Project project = exported(experiment, language);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const Sample &sample = samples[index];
            EXPECT_EQ(!project.contains(u"in%1.bin"_s.arg(index)),
                      language == ProgramLanguage::Python ? sample.isLoopInPython : sample.isLoopInC)
                << sample.fill << " in " << nameOf(language).data();
        }
        const std::string main = project.at("main"_L1 + endingOf(language)).toStdString();
        EXPECT_THAT(main, HasSubstr("rate = half * 3"));
        EXPECT_THAT(main, Not(HasSubstr("unused")));
    }
}

TEST_F(Export, CarriesEveryKindOfArgumentUnderAnyName)
{
    scratch().write(u"my $headers/support.h"_s, "#pragma once\n#include \"../dvě slova.h\"\n");
    scratch().write(u"dvě slova.h"_s,
                    "typedef struct { char class; float3 at; struct { short x; long errno; } in[2]; } FILE;\n"
                    "typedef struct __attribute__((packed)) { char a; int b; } Tight;\n");
    scratch().write(u"it's ??.csv"_s, "1\n2\n3\n4\n");
    const Experiment experiment = experimentOf(R"toml(
options = '''-I "my $headers" -DSCALE={lambda}f "-DTWICE(v)=(2 * (v) % {EOF})" -DMARK='\"' -cl-mad-enable'''
[params]
lambda = 2.0
EOF = 100
queue = 4
"größe" = "queue / 2"
[buffers]
'a "b"??/ %s\' = { type = "FILE", shape = ["queue"], fill = { class = "i", at = ["i", 0.5, "random()"], in = 7 } }
listed = { type = "FILE", values = [{ class = -3, at = 0.1 }] }
"9€" = { type = "Tight", values = [[1, 2], [3, 4]] }
halves = { type = "half", shape = [4], fill = "i / 3.0" }
few_halves = { type = "half", values = [0.1, 2] }
volume = { type = "float", shape = [2, "größe", 2], fill = "x + 2 * z" }
read = { type = "int", file = "it's ??.csv" }
sums = { type = "float", shape = ["queue"], fill = 0 }
sums_buffer = { type = "float", shape = ["queue"] }
idle = { type = "int", shape = [1], fill = 1 }
[[launch]]
kernel = "mix_all"
global = ["queue"]
local = ["größe"]
offset = [8]
steps = 1001
swap = ["sums", "sums_buffer"]
[launch.args]
things = 'a "b"??/ %s\'
tight = "9€"
next = "sums_buffer"
scratch = { local = "größe + 1" }
one = { class = "step % 5", at = "step / 2.0" }
lanes = ["step", "random()", -1]
wrapped = "(char)(step * 3)"
bits = "0u - 1"
s = { sampler = "clamp" }
)toml",
                                               R"cl(#include <support.h>
kernel void mix_all(global FILE *things, global const FILE *listed, global Tight *tight, global half *halves,
    global const half *few_halves, read_only image3d_t volume, sampler_t s, global const int *read,
    global const float *sums, global float *next, local float3 *scratch, FILE one, float3 lanes, char wrapped, ulong bits)
{
    int i = get_global_id(0) - 8;
    scratch[get_local_id(0) + 1] = lanes;
    next[i] = sums[i] / 2 + SCALE * TWICE(read[i] * 30) + MARK + one.class + one.at.z + scratch[get_local_id(0) + 1].y
        + wrapped + (bits >> 60) + listed->at.x + listed->class + vload_half(0, few_halves)
        + read_imagef(volume, s, (int4)(i % 2, 1, 1, 0)).x;
    things[i].in[1].errno += wrapped;
    if (i < 2)
        tight[i].b += tight[i].a;
    vstore_half(vload_half(i, halves) + 1, i, halves);
})cl");
    expectSameResults(experiment, {{u"a \"b\"?\?/ %s\\"_s, u"a_b_s"_s}, {u"9€"_s, u"my_9"_s}});
}

TEST_F(Export, ProgramsSayWhatGoesWrong)
{
    const Experiment experiment = experimentOf("[buffers.a]\ntype = 'int'\nshape = [7]\nfill = '(char)(i * "
                                               "99)'\n[[launch]]\nkernel = 'k'\nglobal = [7]\nlocal = [2]",
                                               "kernel void k(global int *a) { a[0] = 1; }");
    for (const ProgramLanguage language : programLanguages) {
        SCOPED_TRACE(nameOf(language).data());
        const QString folder = build(experiment, language);
        const auto expectFailure = [&folder](const QString &device, const char *words) {
            const Finished run = start(folder, {u"--device"_s, device});
            EXPECT_EQ(run.status, 1);
            EXPECT_THAT(run.output, HasSubstr(words));
        };
        EXPECT_THAT(start(folder, {u"--list"_s}).output, testing::StartsWith("0: "));
        expectFailure(u"99"_s, "99: no such device");
        expectFailure(u"cpu"_s, "INVALID_WORK_GROUP_SIZE");
        writeFile(folder + "/k.cl"_L1, "kernel void k(global int *a) { a[0] = nowhere; }");
        expectFailure(u"0"_s, "undeclared identifier 'nowhere'");
        writeFile(folder + "/a.bin"_L1, "short");
        expectFailure(u"cpu"_s, "a.bin: its size");
    }
}

TEST_F(Export, RefusesWhatCannotRunAndKeepsOtherFiles)
{
    const auto refusalOf = [this](const char *toml, const char *source) {
        return idOf(failureOf([&] { exported(experimentOf(toml, source), ProgramLanguage::C); }));
    };
    constexpr auto launch = "[[launch]]\nkernel = 'k'\nglobal = [1]\n";
    EXPECT_EQ(refusalOf(launch, "#include \"none.h\"\nkernel void k() {}"), "missing-header");
    EXPECT_EQ(refusalOf(launch, "kernel void k(int n) {}"), "missing-argument");
    EXPECT_EQ(refusalOf("[[launch]]\nkernel = 'k'\nglobal = [1]\nlocal = [1, 1]", "kernel void k() {}"),
              "dimensions-differ");

    const Project project = exported(experimentOf(launch, "kernel void k() {}"), ProgramLanguage::C);
    scratch().write(u"Makefile"_s, "mine");
    EXPECT_EQ(clashesIn(scratch().path(), project), QStringList{u"Makefile"_s});
    EXPECT_EQ(idOf(failureOf([&] { writeProject(scratch().path(), project, false); })), "would-overwrite");
    EXPECT_EQ(scratch().read(u"Makefile"_s), "mine");
    EXPECT_FALSE(QFile::exists(scratch().path(u"main.c"_s)));
    writeProject(scratch().path(), project, true);
    EXPECT_EQ(scratch().read(u"Makefile"_s), project.at(u"Makefile"_s));
    EXPECT_EQ(idOf(failureOf([&] { writeProject(scratch().path(u"k.cl/below"_s), project, false); })),
              "unwritable-file");
}

} // namespace

} // namespace clatelier
