// Input past each limit, given to the real command line while it has less memory than the input would take.
#include "cli_fixture.h"
#include "packs/archive.h"

#include <QtEndian>

#include <sys/stat.h>

namespace clatelier {

namespace {

struct Refusal
{
    const char *command;
    const char *id;
    const char *limit;
};

class CliLimits : public Cli
{
protected:
    CliLimits()
    {
        // AddressSanitizer reserves terabytes for its own use.
#ifndef CLATELIER_SANITIZED
        setLauncher({u"prlimit"_s, u"--data=1073741824"_s});
#endif
    }

    /// It takes no room on the disk.
    void writeZeros(const char *name, qint64 size) const
    {
        write(name, {});
        ASSERT_TRUE(QFile::resize(folder() + u'/' + QLatin1StringView(name), size));
    }

    void writeExperiment(const char *name, const QByteArray &input, const QByteArray &more = {}) const
    {
        write(name, "format = 1\nsource = 'copy.cl'\n[buffers.out]\ntype = 'float'\nshape = [4]\n"
                    "[buffers.in]\ntype = 'float'\n" +
                        input + "\n[[launch]]\nkernel = 'copy'\nglobal = [4]\n" + more);
    }

    void writeCourse(const QByteArray &name, const QByteArray &text) const
    {
        write(name + "/course.toml", "format = 1\nid = 'c'\nstart = 'a'\n[[chapter]]\nid = 't'\nlessons = ['a']\n");
        write(name + "/course.md", "# Title\n\n" + text);
    }

    void expectRefusals(const std::vector<Refusal> &refusals) const
    {
        for (const auto &[command, id, limit] : refusals) {
            const CliAnswer answer = cli((command + " --json"_ba).constData());
            SCOPED_TRACE(command + ('\n' + answer.out.substr(0, 1000)) + answer.error.substr(0, 1000));
            EXPECT_EQ(answer.ofFinding("id"), id);
            EXPECT_THAT(answer.ofFinding("message") + answer.ofFinding("own_words"), testing::ContainsRegex(limit));
        }
    }
};

TEST_F(CliLimits, HugeFilesDevicesAndPipesAreNotRead)
{
    for (const char *name : {"huge.cl", "huge.toml", "huge.cu", "huge.c", "huge.csv", "huge.bin", "huge.clpack"})
        writeZeros(name, qint64{1} << 41U);
    for (const char *name : {"/pipe.cl", "/pipe.zip", "/pipe.bin"})
        ASSERT_EQ(::mkfifo(QFile::encodeName(folder()) + name, 0600), 0);
    writeExperiment("csv.toml", "file = 'huge.csv'");
    writeExperiment("raw.toml", "file = 'huge.bin'");
    writeExperiment("pipe.toml", "file = 'pipe.bin'");
    write("includes.cl", "#include \"huge.cl\"\n");
    expectRefusals({{"run huge.cl", "file-too-large", "16 MiB"},
                    {"trace huge.toml", "file-too-large", "16 MiB"},
                    {"port huge.cu", "file-too-large", "16 MiB"},
                    {"host huge.c --device sim", "file-too-large", "16 MiB"},
                    {"trace includes.cl", "file-too-large", "16 MiB"},
                    {"trace csv.toml", "file-too-large", "the limit for such a file is"},
                    {"trace raw.toml", "file-too-large", "the limit on this computer is"},
                    {"lessons --course huge.clpack", "file-too-large", "512 MiB"},
                    {"run /proc/self/pagemap", "file-too-large", "16 MiB"},
                    {"run /dev/zero", "unreadable-file", "not a file"},
                    {"run pipe.cl", "unreadable-file", "not a file"},
                    {"grade pipe.zip", "unreadable-file", "not a file"},
                    {"trace pipe.toml", "unreadable-file", "not a file"},
                    {"handout guards --out pipe.cl", "unwritable-file", "not a file"}});
}

TEST_F(CliLimits, DeepNestingAndLongListsAreRefused)
{
    constexpr qsizetype many = 100'000;
    writeExperiment("keys.toml", "a."_ba.repeated(many) + "a = 1");
    writeExperiment("lists.toml", "values = " + "["_ba.repeated(many));
    writeExperiment("values.toml", "values = [" + "1,"_ba.repeated(8'000'000) + "]");
    writeExperiment("brackets.toml",
                    "shape = [4]\nfill = '" + "("_ba.repeated(1000) + "1" + ")"_ba.repeated(1000) + "'");
    writeExperiment("sum.toml", "shape = [4]\nfill = '" + "1+"_ba.repeated(8'000'000) + "1'");
    writeExperiment("launches.toml", "values = [1]", "[[launch]]\n"_ba.repeated(many));
    write("brackets.cl", "constant int a = " + "("_ba.repeated(many) + "1" + ")"_ba.repeated(many) + ";");
    for (int depth = 0; depth < 70; ++depth)
        write(QByteArray::number(depth) + ".cl", "#include \"" + QByteArray::number(depth + 1) + ".cl\"\n");
    writeCourse("quotes", ">"_ba.repeated(many) + " a");
    writeCourse("bullets", "- "_ba.repeated(many) + "a");
    writeCourse("emphasis", "*"_ba.repeated(many) + "a" + "*"_ba.repeated(many));
    writeCourse("long", "a\n\n"_ba.repeated(5'000'000));
    expectRefusals({{"trace keys.toml", "nested-too-deep", "32"},
                    {"trace lists.toml", "nested-too-deep", "32"},
                    {"trace values.toml", "too-many-values", "500,000"},
                    {"trace brackets.toml", "bad-expression", "200"},
                    {"trace sum.toml", "bad-expression", "4000"},
                    {"trace launches.toml", "too-many-entries", "1,000"},
                    {"trace brackets.cl", "compiler-error", "256"},
                    {"trace 0.cl", "include-too-deep", "64"},
                    {"lessons --course quotes", "nested-too-deep", "32"},
                    {"lessons --course bullets", "nested-too-deep", "32"},
                    {"lessons --course emphasis", "nested-too-deep", "32"},
                    {"lessons --course long", "file-too-large", "1 MiB"}});

    // Texts and comments are no part of the structure.
    const QByteArray noise = "[.{"_ba.repeated(100);
    writeExperiment("fine.toml", "values = [1.0, 2.0, 3.0, 4.0] # it's " + noise,
                    "[params]\nn = \"\"\"1 + \\\n" + "1.0 + "_ba.repeated(50) + "1\"\"\" # \"" + noise);
    EXPECT_EQ(cli("trace fine.toml").status, 0);
}

TEST_F(CliLimits, AContainersMemoryCountsAndNotTheComputers)
{
    write("cap", "268435456\n");
    writeExperiment("large.toml", "shape = [4]\nfill = 1", "[buffers.more]\ntype = 'char'\nshape = [2e8]\nfill = 1");
    // Where each of the two versions of control groups keeps the cap of the topmost group.
    QStringList launcher = u"bwrap --dev-bind / / --tmpfs /sys/fs/cgroup"_s.split(u' ');
    for (const QString &file : {u"memory.max"_s, u"memory/memory.limit_in_bytes"_s})
        launcher << u"--ro-bind"_s << folder() + "/cap"_L1 << "/sys/fs/cgroup/"_L1 + file;
    setLauncher(launcher);
    expectRefusals({{"run large.toml --device cpu", "host-memory", "128 MiB"}});
}

TEST_F(CliLimits, BuffersTracesOutputAndArchivesHaveAnEnd)
{
    writeExperiment("buffer.toml", "shape = [1e12]\nfill = 1");
    writeExperiment("steps.toml", "shape = [4]\nfill = 1", "steps = 1e9");
    write("groups.toml", read("steps.toml").replace("global = [4]\nsteps = 1e9", "global = [1e9]\nlocal = [1]"));
    write("wide.cl", "kernel void k(double16 a) {}");
    write("wide.toml",
          "format = 1\nsource = 'wide.cl'\n[[launch]]\nkernel = 'k'\nglobal = [1]\nsteps = 1e6\nargs = { a = 'step' }");
    write("print.cl", "kernel void k(void) { for (int i = 0; i < 4; i++) printf(\"" + "x"_ba.repeated(400) + "\"); }");
    write("print.toml", "format = 1\nsource = 'print.cl'\n[[launch]]\nkernel = 'k'\nglobal = [1024]\n");
    write("print.c", "#include <stdio.h>\nint main(void) { for (int i = 0; i < 2000; i++) printf(\"%99999d\", i); }");
    // Its directory says that the one file unpacks to 3 GiB.
    QByteArray bomb = zipped({{u"a.bin"_s, QByteArray(1 << 20, 0)}, {u"pack.toml"_s, "format = 1"}});
    qToLittleEndian(quint32{3} << 30U, bomb.data() + bomb.indexOf("PK\1\2") + 24);
    write("bomb.clpack", bomb);
    expectRefusals({{"trace buffer.toml", "too-large-to-trace", "128 MiB"},
                    {"trace steps.toml", "too-many-steps", "1,?000,?000"},
                    {"trace wide.toml", "too-many-steps", "64 MiB"},
                    {"trace groups.toml", "too-large-to-trace", "16,777,216"},
                    {"run print.toml --device sim", "printf-flood", "1 MiB"},
                    {"host print.c --device sim", "output-flood", "1 MiB"},
                    {"lessons --course bomb.clpack", "file-too-large", "512 MiB"}});

    // Each call has 256 KiB of its own, and the last one finds nothing of what the others wrote.
    write("calls.cl", "int f(int i) { int a[65536]; if (i < 16000) a[0] = i; return a[0]; }\n"
                      "kernel void k(global int *o) { for (int i = 0; i <= 16000; i++) o[0] += f(i); }");
    write("calls.toml", "format = 1\nsource = 'calls.cl'\n[buffers.o]\ntype = 'int'\nvalues = [0]\n"
                        "[[launch]]\nkernel = 'k'\nglobal = [1]\n");
    EXPECT_EQ(cli("trace calls.toml --timeout 600 --json").ofFinding("kind"), "uninitialized-read");
#ifndef CLATELIER_SANITIZED
    QByteArray buffers;
    for (int index = 0; index < 8; ++index)
        buffers += "[buffers.b" + QByteArray::number(index) + "]\ntype = 'char'\nshape = [1e8]\nfill = 1\n";
    writeExperiment("together.toml", "shape = [4]\nfill = 1", buffers);
    expectRefusals({{"run together.toml --device sim", "host-memory", "all buffers together is 512 MiB"}});
#endif
}

} // namespace

} // namespace clatelier
