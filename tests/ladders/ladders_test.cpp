// Traces every rung of every ladder, from the program's resources, and holds it against a reference.
#include "devices/discovery.h"
#include "experiment/files.h"
#include "kernels/ladder_words.h"
#include "ladders/ladder_references.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "tracing/tracer.h"

#include <QDir>

namespace clatelier {

namespace {

struct AwkwardSizes
{
    const char *ladder;
    /// For the tuned params, whose groups are large and slow to simulate.
    const char *tiny;
    /// Beside the experiment's own small size, for the paths that need whole vectors.
    const char *whole;
    /// Several tuned groups.
    std::vector<const char *> large;
};

const std::array<AwkwardSizes, 6> &awkwardSizes()
{
    static const std::array<AwkwardSizes, 6> all = {{
        {"histogram", "n=531", "n=128", {"n=100003"}},
        {"matrix_product", "n=7", "n=12", {"n=261", "n=260"}},
        {"nbody", "n=13", "n=8", {"n=1031"}},
        {"reduction", "n=531", "n=64", {"n=100003"}},
        {"stencil", "width=37 height=11", "width=8 height=8", {"width=131 height=67"}},
        {"transpose", "width=67 height=35", "width=8 height=8", {"width=131 height=67"}},
    }};
    return all;
}

Experiment resized(Experiment experiment, const char *sizes)
{
    for (const QString &assignment : QString::fromLatin1(sizes).split(u' '))
        setParam(experiment, assignment);
    return experiment;
}

Experiment smallExperiment(const QString &path)
{
    Experiment experiment = readExperiment(path);
    for (const Value &param : experiment.small.items)
        experiment.params.set(param.key, param);
    return experiment;
}

class EachLadder : public testing::TestWithParam<std::size_t>
{
protected:
    static const AwkwardSizes &sizes() { return awkwardSizes().at(GetParam()); }
    static Ladder ladder() { return builtInLadders().at(GetParam()); }

    static void expectRight(const RunOutcome &run)
    {
        ASSERT_THAT(run.findings, testing::IsEmpty());
        EXPECT_EQ(firstWrongValue(QString::fromLatin1(sizes().ladder), run), QString());
    }
};

TEST_P(EachLadder, EveryRungIsCleanAndRightWithEverySetOfParams)
{
    const Device simulator = chooseDevice(discoverDevices(), u"sim"_s);
    const Ladder climbed = ladder();
    Tracer tracer;
    for (const Rung &rung : climbed.rungs) {
        const Experiment small = smallExperiment(climbed.experimentPath(rung));
        const std::map<std::string, Experiment> experiments = {
            {"small", small},
            {"whole", resized(small, sizes().whole)},
            {"gpu", resized(climbed.experiment(rung, Tuning::Gpu), sizes().tiny)},
            {"cpu", resized(climbed.experiment(rung, Tuning::Cpu), sizes().tiny)}};
        for (const auto &[name, experiment] : experiments) {
            SCOPED_TRACE(rung.name.toStdString() + ", " + name);
            expectRight(tracer.trace({{experiment, simulator, {.timeLimit = std::chrono::minutes(2)}}}).run);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Ladders, EachLadder, testing::Range(std::size_t{0}, awkwardSizes().size()),
                         [](const auto &each) { return awkwardSizes().at(each.param).ladder; });

TEST(Ladders, TopRungsAreRightOnPocl)
{
    const Device device = chooseDevice(discoverDevices(), u"cpu"_s);
    const std::vector<Ladder> ladders = builtInLadders();
    Runner runner;
    for (std::size_t index = 0; index < ladders.size(); ++index) {
        const Ladder &ladder = ladders[index];
        for (const char *sizes : awkwardSizes().at(index).large) {
            SCOPED_TRACE(ladder.name().toStdString() + ", " + sizes);
            const RunOutcome run = runner.run({resized(ladder.experiment(ladder.rungs.back(), Tuning::Cpu), sizes),
                                               device,
                                               {.timeLimit = std::chrono::minutes(2), .repeats = 0}});
            ASSERT_THAT(run.findings, testing::IsEmpty());
            EXPECT_EQ(firstWrongValue(ladder.name(), run), QString());
            EXPECT_THAT(firstWrongValue(ladder.name(), run, {}).toStdString(), testing::HasSubstr("0 values"));
        }
    }
}

TEST(Ladders, NoFileStraysAndEverySourceFitsTheEditor)
{
    const std::vector<Ladder> ladders = builtInLadders();
    ASSERT_EQ(ladders.size(), awkwardSizes().size());
    for (std::size_t index = 0; index < ladders.size(); ++index) {
        const Ladder &ladder = ladders[index];
        EXPECT_EQ(ladder.name().toStdString(), awkwardSizes().at(index).ladder);
        QStringList used = {u"ladder.toml"_s};
        for (const Rung &rung : ladder.rungs) {
            const Experiment experiment = readExperiment(ladder.experimentPath(rung));
            used << rung.name + ".toml"_L1 << experiment.source;
            const QString source = readTextFile(experiment.sourcePath()).text;
            EXPECT_TRUE(source.startsWith("// "_L1)) << rung.name.toStdString();
            for (const QString &line : source.split(u'\n'))
                EXPECT_LE(line.size(), 64) << line.toStdString();
        }
        EXPECT_THAT(QDir(projectPath("kernels/ladders/"_L1 + ladder.name())).entryList(QDir::Files),
                    testing::UnorderedElementsAreArray(used));
    }
}

TEST(Ladders, TheDocsGiveTheRecordedRatesAndEveryRungHasItsWords)
{
    const QString docs = readTextFile(projectPath(u"docs/ladders.md"_s)).text;
    for (const Ladder &ladder : builtInLadders()) {
        QStringList rates;
        for (const Rung &rung : ladder.rungs) {
            rates.append(u"`%1` %2"_s.arg(rung.name, ladder.countsOperations
                                                         ? QString::number(rung.recorded / 1000, 'f', 1)
                                                         : QLocale(QLocale::English).toString(rung.recorded)));
            EXPECT_TRUE(sourceOf(ladder, rung).idea.endsWith(u'.')) << rung.name.toStdString();
            EXPECT_FALSE(sourceOf(ladder, rung).code.startsWith("//"_L1)) << rung.name.toStdString();
            // That one is the name of a function.
            EXPECT_EQ(titleOf(rung).toString() == rung.name, rung.name == "rsqrt"_L1) << rung.name.toStdString();
        }
        const QString row = u"| `%1` | %2 | %3 |"_s.arg(
            ladder.name(), ladder.countsOperations ? u"TFLOP/s"_s : u"GB/s"_s, rates.join(", "_L1));
        EXPECT_TRUE(docs.contains(row) && docs.contains(ladder.recordedOn)) << row.toStdString();
        EXPECT_FALSE(summaryOf(ladder).isEmpty()) << ladder.name().toStdString();
    }
}

TEST(Ladders, ARungsParamsOverrideTheLaddersAndThoseTheExperiments)
{
    const Scratch scratch;
    scratch.write(u"a.toml"_s, "format = 1\nsource = 'a.cl'\nparams = { p = 1, q = 1, r = 1 }\n"
                               "launch = [{ kernel = 'k', global = [1] }]");
    const Ladder ladder = readLadder(scratch.write(u"ladder.toml"_s, "format = 1\ngpu = { q = 2, r = 2 }\n[[rung]]\n"
                                                                     "name = 'a'\ngpu.r = 3\ncpu.s = 4"));
    EXPECT_EQ(ladder.experiment(ladder.rungs[0], Tuning::Gpu).params, Value::fromText(u"{p = 1, q = 2, r = 3}"_s));

    const Finding unknown = failureOf([&] { std::ignore = ladder.experiment(ladder.rungs[0], Tuning::Cpu); });
    EXPECT_EQ(idOf(unknown), "unknown-param");
    EXPECT_EQ(unknown.place.line, 6);
}

TEST(Ladders, AFaultyFileIsRefusedWithItsLine)
{
    const Scratch scratch;
    const std::vector<std::tuple<const char *, const char *, int>> faults = {
        {"[[rung]]\nname = 'a'", "wrong-type", 1},
        {"\nformat = 2\nsteps = 3", "newer-format", 2},
        {"format = 1", "missing-key", 1},
        {"format = 1\nrung = []", "wrong-type", 2},
        {"format = 1\n[[rung]]\ngpu.n = 1", "missing-key", 2},
        {"format = 1\n[[rung]]\nname = 'a'\ngup.n = 1", "unknown-key", 4},
        {"format = 1\ncpu = 4\n[[rung]]\nname = 'a'", "wrong-type", 2},
    };
    for (const auto &[text, id, line] : faults) {
        const QString path = scratch.write(u"ladder.toml"_s, text);
        const Finding finding = failureOf([&path] { readLadder(path); });
        EXPECT_EQ(idOf(finding), id) << text;
        EXPECT_EQ(finding.place.line, line) << text;
    }
    const auto wordsOn = [&scratch](const char *text) {
        return wordsOf(failureOf([&] { readLadder(scratch.write(u"ladder.toml"_s, text)); }));
    };
    EXPECT_THAT(wordsOn("# Nothing yet."), testing::HasSubstr("no keys at all"));
    EXPECT_THAT(wordsOn("[[rung]]"), testing::HasSubstr("`format` is missing"));
}

} // namespace

} // namespace clatelier
