#include "cli/cli_fixture.h"
#include "devices/discovery.h"
#include "speed/sweep.h"

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Right for groups of at most TILE, and for n up to the size of the buffers.
constexpr const char *twiceSource = R"(
#if TILE > 16
#error too large
#endif
kernel void twice(global const float *in, global float *out, int n, float factor)
{
    if (get_global_id(0) < n)
        out[get_global_id(0)] = get_local_id(0) < TILE ? factor * in[get_global_id(0)] : 0;
})";

QByteArray twiceExperiment(const char *expectation = "", const char *factor = "2")
{
    return QByteArray(R"(format = 1
source = "twice.cl"
options = "-DTILE={tile}"
[params]
n = 16
size = "n"
tile = 4
factor = )") +
           factor + R"(
[[launch]]
kernel = "twice"
global = ["n"]
local = ["tile"]
bytes = "8 * n"
operations = "n"
[buffers.in]
type = "float"
shape = ["size"]
fill = "i + 1"
[buffers.out]
type = "float"
shape = ["size"]
)" + expectation;
}

std::string columnOf(const CliAnswer &answer, const char *key)
{
    QStringList cells;
    for (const QJsonValue point : answer.json["points"_L1].toArray())
        cells.append(point[QLatin1StringView(key)].toString());
    return cells.join(u',').toStdString();
}

class SweepCommand : public Cli
{
protected:
    SweepCommand()
    {
        write("twice.cl", twiceSource);
        write("plain.toml", twiceExperiment());
        write("checked.toml", twiceExperiment("expect = \"2 * in[i]\""));
        write("thrice.toml", twiceExperiment("", "3"));
        write("nearly.toml", twiceExperiment("", "2.0001"));
        write("strict.toml", twiceExperiment("tolerance = 0", "2.0001"));
    }
};

TEST_F(SweepCommand, TimesAGridAndSavesIt)
{
    const CliAnswer answer =
        cli("sweep checked.toml --vary \"n=16,max(8, 2 * 32)\" --vary local=4,3 --repeat 3 --csv out.csv --json");
    EXPECT_EQ(answer.status, 0);
    EXPECT_TRUE(answer.json["complete"_L1].toBool());
    EXPECT_EQ(columnOf(answer, "status"), "correct,invalid,correct,invalid");
    const QJsonArray points = answer.json["points"_L1].toArray();
    const QJsonValue point = points.at(2);
    const double median = point["median_ns"_L1].toDouble();
    EXPECT_EQ(point["params"_L1]["size"_L1].toInt(), 64);
    EXPECT_EQ(point["local"_L1].toArray(), QJsonArray{4});
    EXPECT_EQ(point["repeats"_L1].toInt(), 3);
    EXPECT_LE(point["min_ns"_L1].toDouble(), median);
    EXPECT_GE(point["max_ns"_L1].toDouble(), median);
    EXPECT_DOUBLE_EQ(point["gb_per_s"_L1].toDouble(), 8 * 64 / median);
    EXPECT_DOUBLE_EQ(point["gflop_per_s"_L1].toDouble(), 64 / median);
    EXPECT_TRUE(points.at(1)["median_ns"_L1].isNull());
    EXPECT_EQ(points.at(1)["reason"_L1]["id"_L1].toString(), "local-not-dividing"_L1);
    EXPECT_EQ(answer.ofFinding("severity"), "warning");
    EXPECT_THAT(answer.ofFinding("message"), HasSubstr("`n=16 local=3`"));
    EXPECT_EQ(answer.json["best"_L1].toInt(-1), points.at(0)["gflop_per_s"_L1].toDouble() >= 64 / median ? 0 : 2);

    const QList<QByteArray> rows = read("out.csv").split('\n');
    ASSERT_EQ(rows.size(), 6);
    EXPECT_EQ(rows[0].toStdString(), "file,device,n,local,status,best,repeats,min_ns,lower_quartile_ns,median_ns,"
                                     "upper_quartile_ns,max_ns,gb_per_s,gflop_per_s,reason");
    EXPECT_THAT(rows[3].toStdString(), HasSubstr(",64,4,correct,"));
    EXPECT_THAT(rows[3].toStdString(), HasSubstr(',' + std::to_string(std::int64_t(median)) + ','));
    EXPECT_THAT(rows[4].toStdString(), HasSubstr(",64,3,invalid,0,0,,,,,,,,3 does not divide 64"));

    const CliAnswer devices = cli("sweep plain.toml --device cpu --device sim --json");
    EXPECT_EQ(columnOf(devices, "status"), "agrees,agrees");
    EXPECT_TRUE(devices.json["series"_L1][1]["simulated"_L1].toBool());
}

TEST_F(SweepCommand, ChecksEachPoint)
{
    struct Sample
    {
        const char *arguments;
        const char *statuses;
        int exitStatus;
        const char *firstId;
    };
    for (const Sample &sample : std::initializer_list<Sample>{
             {"checked.toml --vary local=2,8", "correct,wrong", 1, "unexpected-value"},
             {"plain.toml --vary tile=2,8", "agrees,agrees", 0, ""},
             {"plain.toml --vary n=8,16", "unchecked,unchecked", 0, "unchecked-points"},
             {"plain.toml --vary factor=2,3", "unchecked,unchecked", 0, "unchecked-points"},
             {"plain.toml --vary local=8,1,2", "wrong,agrees,agrees", 1, "results-differ"},
             {"plain.toml --vary local=8,8,4", "wrong,wrong,unchecked", 1, "results-differ"},
             {"plain.toml --vary local=2,8", "wrong,wrong", 1, "results-differ"},
             {"plain.toml thrice.toml", "unchecked,unchecked", 0, "unchecked-points"},
             {"plain.toml nearly.toml thrice.toml --same-results", "agrees,agrees,wrong", 1, "results-differ"},
             {"plain.toml strict.toml --same-results", "unchecked,wrong", 1, "results-differ"},
             {"thrice.toml checked.toml --same-results", "wrong,correct", 1, "results-differ"},
             {"checked.toml --vary size=8,16", "failed,correct", 1, nullptr},
             {"checked.toml --set n=32 --vary tile=32,0,4", "invalid,invalid,correct", 0, nullptr},
             {"checked.toml --vary local=3,5", "invalid,invalid", 1, "local-not-dividing"},
         }) {
        SCOPED_TRACE(sample.arguments);
        const CliAnswer answer = cli(QByteArray("sweep --json --device sim ").append(sample.arguments).constData());
        EXPECT_EQ(columnOf(answer, "status"), sample.statuses);
        EXPECT_EQ(answer.status, sample.exitStatus);
        if (sample.firstId != nullptr) {
            EXPECT_EQ(answer.ofFinding("id"), sample.firstId);
        } else {
            EXPECT_EQ(answer.ofFinding("kind"), sample.exitStatus == 0 ? "compile-warning" : "out-of-bounds");
        }
        EXPECT_EQ(answer.json["complete"_L1].toBool(), !QByteArray(sample.statuses).contains("unchecked"));
        if (const QJsonValue best = answer.json["best"_L1]; !best.isNull()) {
            EXPECT_TRUE(answer.json["points"_L1][best.toInt()]["reason"_L1].isNull());
        }
    }
    const CliAnswer words = cli("sweep checked.toml --device sim --vary local=4,3");
    EXPECT_THAT(words.out, HasSubstr("GFLOP/s  as expected\nlocal=3 "));
    EXPECT_THAT(words.out, HasSubstr("The best point is `local=4`."));
    EXPECT_THAT(words.error, StartsWith("checked.toml:9: warning: 3 does not divide 16"));
}

TEST_F(SweepCommand, NamesEachBadArgument)
{
    const QByteArray hundred = QByteArray("1,").repeated(100) + '1';
    for (const auto &[arguments, id] : std::initializer_list<std::pair<QByteArray, const char *>>{
             {"", "nothing-to-vary"},
             {"--vary n", "bad-axis"},
             {"--vary n=", "bad-axis"},
             {"--vary =4", "bad-axis"},
             {"--vary n=4,,8", "bad-axis"},
             {"--vary tiel=4,8", "unknown-param"},
             {"--vary n=4,many", "bad-expression"},
             {"--vary local=8x", "bad-local-size"},
             {"--vary local=0", "bad-local-size"},
             {"--vary local=1x1x1x1", "bad-local-size"},
             {"--vary n=4 --vary n=8", "repeated-axis"},
             {"--vary n=4,8 --set n=2", "repeated-axis"},
             {"--vary n=" + hundred + " --vary tile=" + hundred, "too-many-points"},
             {"--vary n=4 --repeat -1", "bad-usage"},
             {"--vary n=4 --csv nowhere/out.csv", "unwritable-file"},
             {"--vary n=4 missing.toml", "missing-file"},
         }) {
        SCOPED_TRACE(arguments.constData());
        const CliAnswer answer = cli(QByteArray("sweep --json plain.toml " + arguments).constData());
        EXPECT_EQ(answer.status, 2);
        EXPECT_EQ(answer.ofFinding("id"), id);
        EXPECT_TRUE(answer.json["points"_L1].toArray().isEmpty());
    }
}

TEST(Sweep, AStopKeepsThePointsThatAreDone)
{
    const Scratch scratch;
    scratch.write(u"twice.cl"_s, twiceSource);
    const Experiment experiment = readExperiment(scratch.write(u"plain.toml"_s, twiceExperiment()));
    const SweepOrder order{{experiment}, {discoverSimulator().value()}, {parseSweepAxis(u"tile=2,8,16"_s, experiment)}};
    Runner runner;
    const std::stop_source stop;
    std::vector<std::size_t> reported;
    const SweepResult result = runSweep(runner, order, stop.get_token(), [&](const SweepResult &, std::size_t done) {
        reported.push_back(done);
        if (done == 2)
            stop.request_stop();
    });
    EXPECT_TRUE(result.isStopped);
    EXPECT_THAT(reported, ElementsAre(0, 1, 2));
    ASSERT_EQ(result.points.size(), 3U);
    EXPECT_EQ(result.points[1].status, PointStatus::Agrees);
    EXPECT_EQ(result.points[2].status, PointStatus::NotRun);
    EXPECT_EQ(Evaluator(experimentAt(order, result, result.points[1])).options(), "-DTILE=8"_L1);
}

TEST(Sweep, TheBestPointHasTheBestMeasureThatAllHave)
{
    SweepResult result;
    const auto add = [&result](std::size_t series, PointStatus status, int time, double bytes, double operations) {
        SweepPoint &point = result.points.emplace_back(SweepPoint{.series = series, .status = status});
        point.times.launches.push_back({.bytes = bytes, .operations = operations});
        point.times.kernel.median = Duration(time);
    };
    add(0, PointStatus::Wrong, 1, 900, 900);
    EXPECT_EQ(bestPoint(result), std::nullopt);
    add(0, PointStatus::Correct, 10, 50, 10);
    add(0, PointStatus::Agrees, 20, 20, 80);
    EXPECT_EQ(bestPoint(result), 2U);
    add(1, PointStatus::Unchecked, 5, 5, 0);
    EXPECT_EQ(bestPoint(result), 1U);
    add(1, PointStatus::Unchecked, 30, 0, 0);
    EXPECT_EQ(bestPoint(result), 3U);
    EXPECT_EQ(bestPoint(result, 0), 2U);
}

} // namespace

} // namespace clatelier
