// Holds whole kernels to the findings that they should give, through the real Tracer.
//
// A sample in correct.txt or faulty.txt begins with "=== name" or "=== name: ids of its findings". In its code,
// KERNEL opens a kernel `k` that has the ids i, y, l and ly and takes the usual buffers that the code names. The first
// finding is on the line marked HERE, and is related to those marked ALSO. After the code come lines of four kinds:
// "--- TOML" adds to the experiment, "says WORDS" quotes the finding, "warns" means that it is no error, and "mends"
// that its fix leaves no finding.
#include "experiment/files.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "tracing/trace_fixture.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clatelier {

namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

struct Sample
{
    QString name;
    std::vector<std::string> ids;
    QString code;
    QString toml;
    QStringList words;
    bool isMendable = false;
    bool isWarning = false;
    int line = 0;
    std::vector<int> relatedLines;
};

void addUsualParts(Sample &sample)
{
    static const std::vector<std::array<QString, 3>> buffers = {
        {u"in"_s, u"float"_s, u"shape = [64], fill = 'i'"_s},
        {u"out"_s, u"float"_s, u"shape = [64]"_s},
        {u"tmp"_s, u"float"_s, u"shape = [64]"_s},
        {u"keys"_s, u"int"_s, u"shape = [64], fill = 'i * 7 % 16'"_s},
        {u"counts"_s, u"int"_s, u"shape = [16], fill = 0"_s}};
    QString parameters;
    for (const auto &[name, type, rest] : buffers) {
        if (!sample.code.contains(QRegularExpression(uR"(\b%1\b)"_s.arg(name))))
            continue;
        parameters += u"global %1 *%2, "_s.arg(type, name);
        sample.toml += u"buffers.%1 = {type = '%2', %3}\n"_s.arg(name, type, rest);
    }
    sample.code.replace("KERNEL"_L1, u"kernel void k(%1int n) { int i = get_global_id(0), y = get_global_id(1), "
                                     "l = get_local_id(0), ly = get_local_id(1);"_s.arg(parameters));
    sample.toml += "params.n = 64\n"_L1;
    if (!sample.toml.contains("launch"_L1))
        sample.toml += "launch = [{kernel = 'k', global = [64], local = [16]}]\n"_L1;
}

std::vector<Sample> samplesIn(const QString &file)
{
    std::vector<Sample> samples;
    const QString text = readTextFile(projectPath("tests/analysis/"_L1 + file)).text;
    for (const QString &block : text.split("\n=== "_L1).mid(1)) {
        QStringList lines = block.split(u'\n');
        Sample &sample = samples.emplace_back(Sample{lines.takeFirst()});
        for (const QString &id : sample.name.section(u':', 1).split(u' ', Qt::SkipEmptyParts))
            sample.ids.push_back(id.toStdString());
        for (int number = 1; const QString &line : std::as_const(lines)) {
            if (line.startsWith("--- "_L1))
                sample.toml += line.mid(4) + u'\n';
            else if (line.startsWith("says "_L1))
                sample.words.append(line.mid(5));
            else if (line == "mends"_L1)
                sample.isMendable = true;
            else if (line == "warns"_L1)
                sample.isWarning = true;
            else
                sample.code += line + u'\n';
            if (line.endsWith("HERE"_L1))
                sample.line = number;
            if (line.endsWith("ALSO"_L1))
                sample.relatedLines.push_back(number);
            ++number;
        }
        addUsualParts(sample);
    }
    return samples;
}

TraceOutcome traceOfFile(const QString &path, bool usesSmallSize = false)
{
    TraceOrder order{{parseExperiment(readTextFile(path).text, path)}, usesSmallSize};
    order.run.settings.timeLimit = std::chrono::seconds(120);
    return traceOf(order);
}

void expectFaultOf(const Sample &sample)
{
    const TraceOutcome outcome = traceOf(sample.code.toUtf8(), sample.toml.toUtf8());
    Findings findings = outcome.run.findings;
    std::erase_if(findings, [](const Finding &finding) { return !finding.isError() && !finding.moment; });
    ASSERT_EQ(idsOf(findings), sample.ids) << testing::PrintToString(outcome.run.findings);
    const Finding &finding = findings.front();
    // The compiler's warning must not say the same again.
    EXPECT_THAT(idsOf(outcome.run.findings), testing::Not(Contains("unsigned-countdown")));
    if (sample.line != 0) {
        EXPECT_EQ(finding.place.line, sample.line);
    }
    EXPECT_THAT(finding.relatedLines, IsSupersetOf(sample.relatedLines));
    EXPECT_EQ(finding.isError(), !sample.isWarning);
    EXPECT_LT(finding.moment.value_or(noId), outcome.trace->events.size());
    for (const QString &words : sample.words)
        EXPECT_THAT(wordsOf(finding), HasSubstr(words.toStdString()));
    if (!sample.isMendable)
        return;
    ASSERT_TRUE(finding.fix) << wordsOf(finding);
    const QByteArray mended = applyEdits(sample.code, finding.fix->edits).toUtf8();
    EXPECT_THAT(traceOf(mended, sample.toml.toUtf8()).run.findings, IsEmpty()) << mended.toStdString();
}

void expectBrokenCase(const Findings &findings, const QJsonObject &expected)
{
    const auto fits = [&expected](const Finding &finding) {
        const QJsonArray lines = expected["lines"_L1].toArray();
        const auto isListed = [&lines](int line) { return lines.contains(line); };
        return nameOf(finding.kind) == expected["kind"_L1].toString() &&
               nameOf(finding.severity) == expected["severity"_L1].toString() &&
               (lines.isEmpty() || isListed(finding.place.line) || std::ranges::any_of(finding.relatedLines, isListed));
    };
    ASSERT_THAT(findings, Contains(testing::Truly(fits)));
    if (expected["severity"_L1] == "error"_L1) {
        EXPECT_TRUE(fits(findings.front())) << testing::PrintToString(findings);
    }
    EXPECT_LE(std::ranges::count_if(findings, [](const Finding &finding) { return finding.moment.has_value(); }), 1)
        << testing::PrintToString(findings);
}

/// Of a long buffer, the case keeps every so many values.
void expectBuffersOfCase(const RunOutcome &outcome, const QJsonObject &buffers)
{
    for (const QString &name : buffers.keys()) {
        const auto result =
            std::ranges::find(outcome.buffers, name, [](const BufferResult &each) { return each.after.name; });
        ASSERT_NE(result, outcome.buffers.end());
        const QJsonValue expected = buffers[name];
        ASSERT_EQ(result->after.valueCount(), expected["count"_L1].toInt());
        std::uint64_t index = 0;
        for (const QJsonValueRef value : expected["values"_L1].toArray()) {
            const std::size_t leaves = result->after.type.leaves.size();
            const std::optional<Number> found = result->after.value(index / leaves, index % leaves);
            ASSERT_TRUE(found);
            EXPECT_NEAR(found->toReal(), value.toDouble(), 1e-5 * std::abs(value.toDouble()));
            index += expected["every"_L1].toInt();
        }
    }
}

TEST(Kernels, CorrectOnesGiveNoFinding)
{
    const std::vector<Sample> samples = samplesIn(u"correct.txt"_s);
    EXPECT_GE(samples.size(), 40);
    for (const Sample &sample : samples) {
        const TraceOutcome outcome = traceOf(sample.code.toUtf8(), sample.toml.toUtf8());
        EXPECT_THAT(outcome.run.findings, IsEmpty()) << sample.name.toStdString();
        EXPECT_EQ(std::ranges::count(outcome.races, true), 0) << sample.name.toStdString();
    }
}

TEST(Kernels, FaultyOnesGiveTheirRootCauseAlone)
{
    const std::vector<Sample> samples = samplesIn(u"faulty.txt"_s);
    EXPECT_GE(samples.size(), 60);
    for (const Sample &sample : samples) {
        SCOPED_TRACE(sample.name.toStdString());
        expectFaultOf(sample);
    }
}

TEST(Kernels, CasesGiveWhatTheyExpect)
{
    const QFileInfoList folders =
        QDir(projectPath(u"tests/analysis/cases"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    EXPECT_GE(folders.size(), 31);
    for (const QFileInfo &entry : folders) {
        SCOPED_TRACE(entry.fileName().toStdString());
        const QDir folder(entry.filePath());
        const QJsonObject expected =
            QJsonDocument::fromJson(readFile(folder.filePath(u"expected.json"_s), largestTextFile)).object();
        if (folder.exists(u"broken.toml"_s))
            expectBrokenCase(traceOfFile(folder.filePath(u"broken.toml"_s)).run.findings, expected);
        if (folder.exists(u"fixed.toml"_s)) {
            const RunOutcome outcome = traceOfFile(folder.filePath(u"fixed.toml"_s)).run;
            EXPECT_THAT(outcome.findings, IsEmpty());
            expectBuffersOfCase(outcome, expected["buffers"_L1].toObject());
        }
    }
}

TEST(Kernels, ExamplesAreCleanAtTheirSmallSize)
{
    const QFileInfoList examples = QDir(projectPath(u"kernels"_s)).entryInfoList({u"*.toml"_s});
    EXPECT_GE(examples.size(), 16);
    for (const QFileInfo &example : examples) {
        SCOPED_TRACE(example.fileName().toStdString());
        const TraceOutcome outcome = traceOfFile(example.filePath(), true);
        EXPECT_THAT(outcome.run.findings, IsEmpty());
        ASSERT_TRUE(outcome.trace);
        EXPECT_LE(outcome.trace->events.size(), 300'000);
    }
}

TEST(Kernels, CellsOfGroupsThatWereLeftOutAreNotBlamed)
{
    Sample sample{.code = u"kernel void first(global float *tmp) { tmp[get_global_id(0)] = 1.0f; }\n"
                          "KERNEL out[i] = 2.0f * tmp[63 - i]; }"_s,
                  .toml = u"launch = [{kernel = 'first', global = [64], local = [16]}, "
                          "{kernel = 'k', global = [64], local = [16]}]\n"_s};
    addUsualParts(sample);
    TraceOrder order = traceOrderOf(sample.code.toUtf8(), sample.toml.toUtf8());
    order.groups = {0};
    EXPECT_THAT(idsOf(traceOf(order).run.findings), testing::ElementsAre("groups-skipped"));
}

TEST(Kernels, ALoopThatUsesUpTheTraceIsNamedButNoError)
{
    for (const auto &[loop, ids] : std::vector<std::pair<QString, std::vector<std::string>>>{
             {u"while (again)"_s, {"maybe-endless", "event-limit"}},
             {u"for (int j = 0; j < 2000000; j++)"_s, {"long-loop", "event-limit"}},
             {u"for (int j = -2000000; j != 0; j += 4)"_s, {"long-loop", "event-limit"}},
             {u"for (uint j = 2000000; j < 3000000; j -= 100)"_s, {"long-loop", "event-limit"}},
             {u"for (int j = 2000000; j < get_local_size(0) << 20; j--)"_s, {"long-loop", "event-limit"}},
             {u"for (int j = 0; j < 2000000; j += (uint)n)"_s, {"long-loop", "event-limit"}},
             {u"for (int j = 9; j != 7; j = (j + 1) % 100000)"_s, {"long-loop", "event-limit"}}}) {
        Sample sample{
            .code = u"KERNEL local int again; if (l == 0) again = 1; barrier(CLK_LOCAL_MEM_FENCE);\n"_s + loop +
                    u"{ barrier(CLK_LOCAL_MEM_FENCE); if (l == 0) again = n; barrier(CLK_LOCAL_MEM_FENCE); } }"_s};
        addUsualParts(sample);
        TraceOrder order = traceOrderOf(sample.code.toUtf8(), sample.toml.toUtf8());
        order.mostEvents = 250'000;
        const Findings findings = traceOf(order).run.findings;
        EXPECT_EQ(idsOf(findings), ids) << loop.toStdString();
        EXPECT_FALSE(hasError(findings));
    }
}

TEST(Kernels, CuttingATraceShortMakesNoFault)
{
    const std::vector<Sample> samples = samplesIn(u"correct.txt"_s);
    for (const Sample &sample : std::span(samples).first(8)) {
        TraceOrder order = traceOrderOf(sample.code.toUtf8(), sample.toml.toUtf8());
        for (const std::uint32_t events : {150, 700, 1900}) {
            order.mostEvents = events;
            EXPECT_THAT(idsOf(traceOf(order).run.findings), testing::ElementsAre("event-limit"))
                << sample.name.toStdString();
        }
    }
}

} // namespace

} // namespace clatelier
