// Real host programs on the simulator. In their sources "FAULT name" and "QUEUES name" mark the lines that are
// expected.
#include "devices/discovery.h"
#include "experiment/files.h"
#include "host/host_runner.h"
#include "host/launch_tracer.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QString programPath(const char *name)
{
    return projectPath("tests/host/simulated/"_L1 + QLatin1StringView(name));
}

/// As "file:line".
std::string nameOfLine(const Place &place)
{
    return place.file.section(u'/', -1).toStdString() + ':' + std::to_string(place.line);
}

std::string marked(const char *file, const char *mark)
{
    const QString text = readTextFile(programPath(file)).text;
    const qsizetype at = text.indexOf(QLatin1StringView(mark) + u'\n');
    EXPECT_GE(at, 0) << mark;
    return nameOfLine({programPath(file), static_cast<int>(text.left(at).count(u'\n')) + 1});
}

HostOutcome simulate(const char *file, const QString &arguments = {}, Duration limit = std::chrono::minutes(5))
{
    static const Device simulator = discoverSimulator().value();
    return HostRunner().run({.file = programPath(file),
                             .device = simulator,
                             .arguments = arguments.split(u' ', Qt::SkipEmptyParts),
                             .timeLimit = limit});
}

/// Each as "id file:line".
std::vector<std::string> placedIds(const HostOutcome &outcome)
{
    std::vector<std::string> all;
    for (const Finding &finding : outcome.findings)
        all.push_back(idOf(finding) + ' ' + nameOfLine(finding.place));
    return all;
}

std::string fault(const char *file, const std::string &id)
{
    return id + ' ' + marked(file, ("FAULT " + id).c_str());
}

/// The buffers of a launch, as "name type shape".
std::vector<std::string> buffersShown(const HostOutcome &outcome, std::size_t launch)
{
    const TraceOutcome traced = LaunchTracer().trace(*outcome.simulated, launch, {}, std::chrono::minutes(1));
    std::vector<std::string> all;
    for (std::size_t index = 0; traced.trace && index < outcome.simulated->launches[launch].captured.memories.size();
         ++index) {
        const TraceVariable &buffer = traced.trace->variables[index];
        all.push_back(buffer.name + ' ' + buffer.type.name + ' ' + formatShape(buffer.shape).toStdString());
    }
    return all;
}

} // namespace

TEST(Simulation, GivesEachFaultOfACProgramOnceInItsString)
{
    const HostOutcome outcome = simulate("literals.c");
    EXPECT_EQ(outcome.printed(), "1560\n"_L1);
    EXPECT_EQ(outcome.printed(OutputStream::Error), QString());
    ASSERT_THAT(placedIds(outcome),
                ElementsAre(fault("literals.c", "read-too-early"), fault("literals.c", "unset-buffer")));
    const SimulatedRun &run = *outcome.simulated;
    ASSERT_EQ(run.launches.size(), 5U);
    EXPECT_EQ(nameOfLine(run.launches[2].place), marked("literals.c", "QUEUES reverse"));
    EXPECT_EQ(nameOfLine(run.launches[4].place), marked("literals.c", "QUEUES total"));
    EXPECT_THAT(outcome.findings[0].relatedLines, ElementsAre(9, run.launches[0].place.line));
    EXPECT_FALSE(outcome.findings[0].fix) << "A new line would break the string.";

    const Finding &unset = outcome.findings[1];
    EXPECT_THAT(wordsOf(unset),
                testing::AllOf(HasSubstr("`half_set[40]`"), HasSubstr("launch 4"), HasSubstr("CL_MEM_COPY_HOST_PTR")));
    const SimulatedFault *found = run.faultOf(unset);
    ASSERT_NE(found, nullptr);
    const TraceOutcome again = LaunchTracer().trace(run, found->launch, found->scope, std::chrono::minutes(1));
    const TraceEvent &moment = again.trace->events.at(unset.moment.value());
    EXPECT_EQ(moment.offset, 40 * 4);
    EXPECT_TRUE(again.trace->variableOf(moment.region).isGiven(moment.offset - 1));
    EXPECT_FALSE(again.trace->variableOf(moment.region).isGiven(moment.offset));
}

TEST(Simulation, FollowsFilesHeadersSubBuffersStructsAndImagesOfACppProgram)
{
    const HostOutcome outcome = simulate("mixed.cpp");
    EXPECT_EQ(outcome.printed(), "100\n"_L1);
    ASSERT_THAT(placedIds(outcome),
                ElementsAre(fault("kernels/parts/body.h", "missing-neighbour"),
                            fault("kernels/bodies.cl", "overwritten-too-early"),
                            fault("mixed.cpp", "overlapping-buffers"), fault("mixed.cpp", "against-buffer-flags")));
    EXPECT_THAT(wordsOf(outcome.findings[0]), HasSubstr(marked("mixed.cpp", "QUEUES move")));
    EXPECT_THAT(buffersShown(outcome, 0), ElementsAre("bodies Body 16"));
    EXPECT_THAT(buffersShown(outcome, 1), ElementsAre("picture uchar4 8 × 4", "dimmed uchar4 8 × 4"));
    EXPECT_THAT(buffersShown(outcome, 2), ElementsAre("from int 1024"));
}

TEST(Simulation, FollowsTemplatesMapsCopiesAndQueuesOfAPythonProgram)
{
    const HostOutcome outcome = simulate("templates.py");
    EXPECT_EQ(outcome.printed(), "13\n"_L1);
    ASSERT_THAT(placedIds(outcome),
                ElementsAre(fault("templates.py", "barrier-skipped"), fault("templates.py", "unset-buffer")));
    EXPECT_THAT(wordsOf(outcome.findings[1]), HasSubstr("`copied[7]`"));
    const SimulatedRun &run = *outcome.simulated;
    ASSERT_EQ(run.launches.size(), 3U);
    EXPECT_TRUE(run.programs[run.launches[0].program].isGenerated);
    EXPECT_EQ(run.launches[0].checkedGroups, run.launches[0].groupCount());
    EXPECT_EQ(nameOfLine(run.launches[1].place), marked("templates.py", "QUEUES transpose"));
    EXPECT_THAT(buffersShown(outcome, 1), ElementsAre("grid float 12 × 8", "turned float 12 × 8"));
}

TEST(Simulation, ChecksManyLaunchesAndSamplesALargeOne)
{
    const HostOutcome many = simulate("limits.c", u"late 4 4 200"_s);
    ASSERT_THAT(placedIds(many), ElementsAre("missing-neighbour " + marked("limits.c", "FAULT late")));
    EXPECT_THAT(wordsOf(many.findings[0]), HasSubstr("launch 151"));

    const HostOutcome large = simulate("limits.c", u"middle 140800 140800 1"_s);
    ASSERT_THAT(placedIds(large), ElementsAre("out-of-bounds " + marked("limits.c", "FAULT middle"),
                                              "launches-unchecked " + marked("limits.c", "QUEUES all")));
    EXPECT_THAT(wordsOf(large.findings[1]), testing::AllOf(HasSubstr("0 of 1."), HasSubstr("65 of 2,200.")));
}

TEST(Simulation, TellsAnEndlessKernelFromASlowOne)
{
    const HostOutcome endless = simulate("limits.c", u"endless 256 256 1"_s);
    ASSERT_EQ(endless.findings.size(), 2U) << testing::PrintToString(placedIds(endless));
    EXPECT_EQ(endless.findings[0].kind, FindingKind::StepLimit);
    EXPECT_EQ(nameOfLine(endless.findings[0].place), marked("limits.c", "FAULT endless"));
    EXPECT_EQ(idOf(endless.findings[1]), "trace-cut-off");

    const HostOutcome slow = simulate("limits.c", u"slow 65536 65536 2"_s, std::chrono::seconds(3));
    EXPECT_EQ(slow.ending, HostEnding::TimedOut);
    ASSERT_THAT(idsOf(slow.findings), ElementsAre("time-limit", "launches-unchecked"));
    EXPECT_FALSE(hasError(slow.findings));
    EXPECT_THAT(wordsOf(slow.findings[1]), HasSubstr("never run: 1."));
}

TEST(Simulation, SaysWhatItCannotRunOrTrace)
{
    EXPECT_THAT(placedIds(simulate("limits.c", u"count 4 4 2 binary"_s)),
                ElementsAre("no-kernel-source " + marked("limits.c", "QUEUES all")));
    EXPECT_THAT(placedIds(simulate("limits.c", u"lacking 1 1 1"_s)),
                ElementsAre("undefined-function " + marked("limits.c", "FAULT lacking")));
}

} // namespace clatelier
