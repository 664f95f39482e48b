#include "cli/cli_fixture.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace clatelier {

namespace {

using testing::HasSubstr;

QByteArray procFile(const QString &path)
{
    QFile file("/proc/"_L1 + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The fields of /proc/PID/stat that follow the name; none once the process has ended.
QByteArrayList statusOf(const QString &process)
{
    const QByteArray stat = procFile(process + "/stat"_L1);
    const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    return stat.isEmpty() || fields[0] == "Z" ? QByteArrayList() : fields;
}

QStringList childrenOf(qint64 parent)
{
    QStringList children = QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs);
    children.removeIf([parent](const QString &process) { return statusOf(process).value(1).toLongLong() != parent; });
    return children;
}

TEST_F(Cli, TraceGivesBuffersAndTheCostOfEachLine)
{
    write("k.cl", "kernel void k(global int *out) {\n local int t[128];\n int i = get_local_id(0);\n t[2 * i] = i;\n"
                  " if (i < 16)\n  out[8 * i] = t[2 * i];\n}\n");
    write("k.toml", "format = 1\nsource = 'k.cl'\nparams = { n = 4096, cells = 999 }\nsmall = { n = 32, cells = 1 }\n"
                    "buffers.out = { type = 'int', shape = ['cells'] }\nlaunch = [{ kernel = 'k', global = ['n'] }]\n");
    const CliAnswer answer = cli("trace k.toml --small --set cells=128 --json");
    EXPECT_EQ(answer.status, 0) << answer.out;
    EXPECT_TRUE(answer.json["complete"_L1].toBool());
    EXPECT_EQ(answer.json["buffers"_L1]["out"_L1][8].toInt(), 1);
    EXPECT_TRUE(answer.json["buffers"_L1]["out"_L1][9].isNull());
    std::map<int, QJsonValue> cost;
    for (const auto &line : answer.json["cost"_L1].toArray())
        cost[line.toObject().value("line"_L1).toInt()] = line;
    EXPECT_EQ(cost[4]["local"_L1]["bank_conflicts"_L1].toInt(), 1);
    EXPECT_EQ(cost[6]["global"_L1]["sectors"_L1].toInt(), 16);
    EXPECT_EQ(cost[6]["active_lanes"_L1].toInt(), 16);
    EXPECT_THAT(
        cli("trace k.toml --small --set cells=128 --banks 16").out,
        HasSubstr("k.cl:6: global: writes 16, sectors a request 16 (best 2); local: reads 16, bank conflicts 1"));

    const CliAnswer racy = cli("trace k.toml --groups 0,63 --json");
    EXPECT_FALSE(racy.json["complete"_L1].toBool());
    EXPECT_EQ(racy.ofFinding("kind"), "data-race");
    EXPECT_TRUE(racy.json["buffers"_L1].toObject().isEmpty());
    const CliAnswer stray = cli("trace k.toml --small");
    EXPECT_EQ(stray.status, 1);
    EXPECT_THAT(stray.error, HasSubstr("`out[8]` is out of bounds"));
    for (const char *arguments :
         {"trace k.toml --lanes 3 --json", "trace k.toml --groups -1 --json", "trace copy.cl --small --json"})
        EXPECT_EQ(cli(arguments).ofFinding("id"), "bad-usage") << arguments;
}

TEST_F(Cli, TraceSaysWhatIsMissingAfterTheStaticChecks)
{
    const auto expectUnchecked = [this](const char *id) {
        const CliAnswer answer = cli("trace copy.cl --json");
        EXPECT_EQ(answer.status, 0);
        EXPECT_FALSE(answer.json["complete"_L1].toBool());
        EXPECT_EQ(answer.ofFinding("id"), id);
        EXPECT_THAT(answer.ofFinding("hint"), HasSubstr("Install Oclgrind"));
    };
    leavePluginBehind();
    expectUnchecked("no-recorder");
    setVariable("CLATELIER_SIMULATOR", {});
    expectUnchecked("no-simulator");
    write("broken.cl", "kernel void k(global int *out) { out[0] = nothing; }");
    EXPECT_EQ(cli("trace broken.cl --json").ofFinding("kind"), "compile-error");
}

TEST_F(Cli, JsonHoldsEveryKindOfValueAndNothingElseIsPrinted)
{
    write("k.cl", R"(kernel void k(global float3 *v, global ulong *u, global int *large)
                     { v[0] = (float3)(NAN, INFINITY, -INFINITY); v[1].x = 0.1f; u[0] = ULONG_MAX; printf("hello\n"); })");
    write("k.toml", R"(format = 1
                       source = "k.cl"
                       buffers.v = { type = "float3", shape = [2] }
                       buffers.u = { type = "ulong", shape = [2] }
                       buffers.large = { type = "int", shape = [65537], fill = 0 }
                       launch = [{ kernel = "k", global = [1] }])");
    const CliAnswer answer = cli("run k.toml --json --repeat 3 --lang sk");
    EXPECT_EQ(answer.status, 0);
    EXPECT_THAT(
        answer.out,
        testing::StartsWith(R"({"ok":true,"complete":true,"unchecked":[],"findings":[],)"
                            R"("buffers":{"v":["nan","inf","-inf",0.1,null,null],"u":[18446744073709551615,null]},)"));
    EXPECT_EQ(answer.json["output"_L1].toString(), u"hello\n"_s);
    const QJsonObject launch = answer.json["launches"_L1][0].toObject();
    EXPECT_EQ(launch["kernel"_L1].toString(), u"k"_s);
    EXPECT_GT(launch["median_ns"_L1].toInteger(), 0);
    EXPECT_EQ(launch["samples_ns"_L1].toArray().size(), 3);
}

TEST_F(Cli, ABareSourceRunsWithAGuessThatCanBeSetAndSaved)
{
    const CliAnswer answer = cli("run --set n=1+2 copy.cl --save out=out.csv");
    EXPECT_EQ(answer.status, 0) << answer.error;
    EXPECT_THAT(answer.out, HasSubstr("Guessed launch"));
    EXPECT_THAT(answer.out, HasSubstr("float out[3] = 0, 2, 4"));
    EXPECT_EQ(read("out.csv"), "0\n2\n4\n");
}

TEST_F(Cli, DataFilesAreFoundBesideTheExperiment)
{
    write("sub/in.csv", "x;y\n1,5;7\n2,25;8\n");
    write("sub/k.toml", R"(format = 1
                           source = "../copy.cl"
                           buffers.in = { type = "float", file = "in.csv", column = "x" }
                           buffers.out = { type = "float", shape = [2] }
                           launch = [{ kernel = "copy", global = [2] }])");
    EXPECT_THAT(cli("run sub/k.toml --json --device sim").out, HasSubstr(R"("out":[3.0,4.5])"));
}

TEST_F(Cli, AMistakeInTheKernelGivesStatusOneAndItsPlace)
{
    write("bad.cl", "kernel void k(global int *a)\n{\n    a[threadIdx.x] = 1;\n}\n");
    const CliAnswer answer = cli("run bad.cl --json");
    EXPECT_EQ(answer.status, 1);
    EXPECT_EQ(answer.json["ok"_L1], QJsonValue(false));
    EXPECT_EQ(answer.ofFinding("kind"), "compile-error");
    EXPECT_EQ(answer.ofFinding("file"), "bad.cl");
    EXPECT_EQ(answer.finding()["line"_L1].toInt(), 3);
    EXPECT_THAT(cli("run bad.cl").error, testing::StartsWith("bad.cl:3:7: error: "));
}

TEST_F(Cli, BadUsageAndBadFilesGiveStatusTwo)
{
    write("typo.toml", "format = 1\nsource = 'copy.cl'\n[[launch]]\nkernel = 'copy'\nglobla = [1]\n");
    const std::initializer_list<std::array<const char *, 3>> cases = {
        {"run missing.toml --json", "missing-file", "missing.toml"},
        {"run typo.toml --json", "unknown-key", "`global`"},
        {"run copy.cl --json --set m=1", "unknown-param", "`m`"},
        {"run copy.cl --json --save result=x.csv", "bad-usage", "`result`"},
        {"run copy.cl --json --save out=no/such/folder.csv", "unwritable-file", "folder.csv"},
        {"run copy.cl --json --device nonesuch", "no-device", "nonesuch"},
        {"run copy.cl --json --kernel cpoy", "bad-usage", "`cpoy`"},
        {"run copy.cl --json --timeout 0", "bad-usage", "--timeout"},
        {"run copy.cl --json --timeout nan", "bad-usage", "--timeout"},
        {"run copy.cl --json --repeat -1", "bad-usage", "--repeat"},
        {"run copy.cl --json --lang xx", "bad-usage", "--lang"},
        {"run copy.cl --json --repeat 2 --repeat 3", "bad-usage", "`--repeat` can be given only once"},
        {"run copy.cl --json --repeat", "bad-usage", "`--repeat` needs a value"},
        {"run copy.cl --json --fast", "bad-usage", "does not take `--fast`"},
        {"run copy.cl --json --timeout x", "bad-usage", "from `0.001` to `1000000`"},
        {"run --json", "bad-usage", "FILE"},
        {"rnu --json", "bad-usage", "`rnu`"}};
    for (const auto &[arguments, id, words] : cases) {
        const CliAnswer answer = cli(arguments);
        EXPECT_EQ(answer.status, 2) << arguments;
        EXPECT_EQ(answer.ofFinding("kind"), "bad-input") << arguments;
        EXPECT_EQ(answer.ofFinding("id"), id) << arguments;
        EXPECT_THAT(answer.ofFinding("message"), HasSubstr(words));
    }
    EXPECT_EQ(cli("run typo.toml --json").finding()["line"_L1].toInt(), 5);
    EXPECT_TRUE(cli("run --json").finding()["line"_L1].isNull());
}

TEST_F(Cli, DevicesAndDoctorFindPocl)
{
    const CliAnswer devices = cli("devices --json");
    EXPECT_EQ(devices.status, 0);
    EXPECT_THAT(devices.out, HasSubstr(R"("type":"cpu")"));
    const CliAnswer doctor = cli("doctor");
    EXPECT_EQ(doctor.status, 0);
    EXPECT_THAT(doctor.out, HasSubstr(devices.json["devices"_L1][0]["name"_L1].toString().toStdString()));
}

TEST_F(Cli, WithNoDriverEachCommandSaysWhatToInstall)
{
    setVariable("OCL_ICD_VENDORS", folder());
    setVariable("CLATELIER_SIMULATOR", {});
    for (const char *arguments : {"devices --json", "doctor --json", "run copy.cl --json"}) {
        const CliAnswer answer = cli(arguments);
        EXPECT_EQ(answer.status, 2) << arguments;
        EXPECT_EQ(answer.ofFinding("id"), "no-device") << arguments;
        EXPECT_THAT(answer.ofFinding("hint"), HasSubstr("pocl")) << arguments;
    }
}

TEST_F(Cli, NoHelperOutlivesAKilledProgram)
{
    write("spin.cl", "kernel void spin(volatile global int *a) { while (a[0] >= 0) {} }");
    QProcess process;
    start(process, "run spin.cl --timeout 600");
    ASSERT_TRUE(process.waitForStarted());
    // Five seconds of processor time are more than compiling takes: the kernel is spinning.
    const auto isSpinning = [](const QString &child) { return statusOf(child).value(11).toInt() > 500; };
    QStringList helpers;
    for (const QDeadlineTimer deadline(300'000); !deadline.hasExpired() && std::ranges::none_of(helpers, isSpinning);
         QThread::msleep(100))
        helpers = childrenOf(process.processId());
    ASSERT_EQ(helpers.size(), 2);
    ASSERT_TRUE(std::ranges::any_of(helpers, isSpinning));
    process.kill();
    process.waitForFinished();
    const auto isAlive = [](const QString &helper) { return !statusOf(helper).isEmpty(); };
    for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired() && std::ranges::any_of(helpers, isAlive);)
        QThread::msleep(20);
    EXPECT_TRUE(std::ranges::none_of(helpers, isAlive));
}

} // namespace

} // namespace clatelier
