// The experiment file: reading it, working out its params, and writing it again.
#include "experiment/files.h"
#include "experiment/params.h"
#include "support/findings.h"

namespace clatelier {

namespace {

using testing::HasSubstr;

const char *const blurToml = R"toml(# A blur.
format = 1
source = "blur #1.cl"  # beside this file
options = "-DN={n} -DDT={dt}"
show = "out"

[params]
size = "round_up(n, 64)"
n = 1000
dt = 0.5

# What goes in.
[buffers.in]
type = "float"
shape = ["n"]
fill = "i"

[buffers.out]
type = "ulong2"
values = [[1, "18446744073709551615"], [-3, 1e+20]]
view = "table"

[[launch]]
kernel = "blur"
global = ["size"]
args = { scratch = { local = 64 } }

[[launch]]
kernel = "sharpen"
global = [1, 2]  # the second
steps = 3
swap = ["in", "out"]
)toml";

Experiment parsed(const QByteArray &toml)
{
    return parseExperiment(QString::fromUtf8(toml), u"/home/ann/blur.toml"_s);
}

QByteArray edited(const char *from, const char *to)
{
    EXPECT_THAT(blurToml, HasSubstr(from));
    return QByteArray(blurToml).replace(from, to);
}

struct Damage
{
    const char *from;
    const char *to;
    const char *id;
    int line;
    const char *words;
};

} // namespace

TEST(ExperimentFile, KeepsTheOrderAndTheExpressions)
{
    const Experiment experiment = parsed(blurToml);
    EXPECT_EQ(experiment.sourcePath(), u"/home/ann/blur #1.cl"_s);
    EXPECT_EQ(experiment.paramNames().join(u' '), u"size n dt"_s);
    EXPECT_EQ(experiment.buffers.at(0).line.number, 13);
    EXPECT_EQ(experiment.buffers.at(1).values.toText(), u"[[1, 18446744073709551615], [-3, 1e+20]]"_s);
    EXPECT_EQ(experiment.launches.at(0).args.toText(), u"{scratch = {local = 64}}"_s);
    EXPECT_EQ(experiment.launches.at(1).swap.toListText(), u"in, out"_s);
}

TEST(ExperimentFile, FaultsComeWithTheirLine)
{
    for (const Damage &damage : std::vector<Damage>{
             {"fill =", "fil =", "unknown-key", 16, "nearest known key is `fill`"},
             {"steps =", "local_size =", "unknown-key", 31, "nearest known key is `local`"},
             {"[buffers.in]", "[buffer.in]", "unknown-key", 13, "nearest known key is `buffers`"},
             {"type = \"float\"\n", "", "missing-key", 13, "`type`"},
             {"shape = [\"n\"]\n", "", "missing-key", 13, "`shape`"},
             {"format = 1", "format = 2\nnovelty = 1", "newer-format", 2, "newer"},
             {"format = 1", "format = \"1\"", "wrong-type", 2, "`format`"},
             {"[\"size\"]", "1024", "wrong-type", 25, "square brackets"},
             {"dt = 0.5", "dt = [1]", "wrong-type", 10, "`dt`"},
             {"dt = 0.5", "dt = 0,5", "bad-toml", 10, "decimals with a point"},
             {"dt = 0.5", "dt = { a = -0,5 }", "bad-toml", 10, "decimals with a point"},
             {"format = 1", "```toml\nformat = 1", "bad-toml", 2, "backticks"},
             {"dt = 0.5", "dt = \x1B[35m0.5", "bad-toml", 10, "colour"},
             {"\"i\"", "“i”", "bad-toml", 16, "straight quotes"},
             {"fill = \"i\"", "fill = \"i\"\nfile = \"a.csv\"", "two-contents", 13, "`in`"},
             {"\"table\"", "\"heatmap\"", "unknown-choice", 21, "`heat-map`"},
             {"show = \"out\"", "show = \"uot\"", "unknown-choice", 5, "`out`"},
             {"dt = 0.5", "x = 0.5", "reserved-name", 10, "`x`"},
             {"dt = 0.5", "out = 0.5", "name-clash", 10, "`out`"},
             {"dt = 0.5", "d-t = 0.5", "bad-name", 10, "`d-t`"},
             {"n = 1000", "n = \"size\"", "circular-params", 8, "size → n → size"},
             {"n = 1000", "n = \"1 / 0\"", "bad-expression", 9, "zero"},
             {"[\"n\"]", "[\"n / 3.0\"]", "bad-size", 15, "333.3"},
             {"[\"n\"]", "[0]", "bad-size", 15, "at least 1"},
             {"[\"n\"]", "[1, 1, 1, 1]", "bad-size", 15, "one to three"},
         }) {
        SCOPED_TRACE(damage.to);
        const Finding finding = failureOf([&damage] {
            const Experiment experiment = parsed(edited(damage.from, damage.to));
            std::ignore = Evaluator(experiment).sizes(experiment.buffers.at(0).shape, u"shape"_s);
        });
        EXPECT_EQ(idOf(finding), damage.id);
        EXPECT_EQ(finding.place.line, damage.line);
        EXPECT_THAT(wordsOf(finding), HasSubstr(damage.words));
    }
}

TEST(ExperimentFile, IsWrittenBackWithItsComments)
{
    EXPECT_EQ(formatExperiment(parsed(blurToml), QString::fromUtf8(blurToml)).toStdString(), blurToml);
}

TEST(ExperimentFile, CommentsFollowTheirKeysThroughEdits)
{
    Experiment experiment = parsed(blurToml);
    experiment.launches.at(1).global = Value::fromListText(u"8 × n"_s);
    experiment.buffers.erase(experiment.buffers.begin());
    const std::string toml = formatExperiment(experiment, QString::fromUtf8(blurToml)).toStdString();
    EXPECT_THAT(toml, HasSubstr("global = [8, \"n\"]  # the second\n"));
    EXPECT_THAT(toml, HasSubstr("# What goes in.\n"));
    EXPECT_EQ(parsed(toml.c_str()), experiment);
}

TEST(ExperimentFile, BracketsInTextsDoNotMisplaceComments)
{
    const QByteArray toml = edited("blur #1.cl", "blur [1.cl");
    EXPECT_EQ(formatExperiment(parsed(toml), QString::fromUtf8(toml)).toStdString(), toml.toStdString());
}

TEST(ExperimentFile, AnyTextOfTheFormReadsBack)
{
    Experiment experiment = parsed(blurToml);
    experiment.options = u"-I \"C:\\my kernels\"\t-DÄ"_s;
    for (const char *text : {"007", "1e3", "1.50", "-0", "1.", "0x10", "99999999999999999999", "a \"b\" # c", "5\n"}) {
        experiment.buffers.at(0).fill = Value::expression(QString::fromUtf8(text));
        EXPECT_EQ(parsed(formatExperiment(experiment).toUtf8()), experiment) << text;
    }
}

TEST(Params, MayUseEachOtherAndFillTheOptions)
{
    Experiment experiment = parsed(blurToml);
    EXPECT_EQ(Evaluator(experiment).sizes(experiment.launches.at(0).global, u"global"_s), Shape{1024});
    setParam(experiment, u"n = 1 << 20"_s);
    EXPECT_EQ(Evaluator(experiment).options(), u"-DN=1048576 -DDT=0.5"_s);
    EXPECT_EQ(idOf(failureOf([&] { setParam(experiment, u"m=1"_s); })), "unknown-param");
    EXPECT_EQ(idOf(failureOf([&] { setParam(experiment, u"n"_s); })), "bad-usage");
    experiment.options = u"-DM={m}"_s;
    EXPECT_EQ(idOf(failureOf([&] { std::ignore = Evaluator(experiment).options(); })), "unknown-param");
}

TEST(Params, AnAbsurdShapeSaturates)
{
    EXPECT_EQ(productOf({1ULL << 32U, 1ULL << 32U}), UINT64_MAX);
}

TEST(Value, ReadsWhatItWrites)
{
    const QString text = u"{pos = [min(x, 1), y == 2], mass = 1}"_s;
    const Value value = Value::fromText(text);
    EXPECT_EQ(value.find(u"pos"_s)->items.size(), 2U);
    EXPECT_EQ(value.toText(), text);
    EXPECT_EQ(Value::fromListText(u"[640, 480]"_s), Value::fromListText(u"640 × 480,"_s));
    EXPECT_EQ(Value::fromText(u"[1,, 2]"_s).form, Value::Form::Expression);
    EXPECT_TRUE(Value::fromText(u" "_s).isMissing());
}

TEST(Value, DeepNestingIsLeftAsText)
{
    const Value value = Value::fromText(u"[ "_s.repeated(50'000) + u'1' + u"]"_s.repeated(50'000));
    EXPECT_EQ(value.form, Value::Form::Expression);
}

TEST(Value, RenamesWholeNamesAlone)
{
    Value value = Value::fromText(u"[n + nn + 1.f * f + né, min(n, 2)]"_s);
    value.rename(u"n"_s, u"size"_s);
    value.rename(u"f"_s, u"g"_s);
    EXPECT_EQ(value.toText(), u"[size + nn + 1.f * g + né, min(size, 2)]"_s);
}

} // namespace clatelier
