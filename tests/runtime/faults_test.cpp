#include "runtime/run_fixture.h"

#include <QFileInfo>

namespace clatelier {

namespace {

using testing::HasSubstr;

constexpr auto oneInt = "buffers.a = { type = 'int', values = [1] }\nlaunch = [{ kernel = 'k', global = [1] }]";
constexpr auto endless = "kernel void k(volatile global int *a) { while (a[0] != 0) {} }";

class Faults : public RunFixture
{
protected:
    void expectTheNextRunWorks()
    {
        EXPECT_EQ(valuesOf(run("kernel void k(global int *a) { a[0] += 41; }", oneInt), "a"), "42");
    }
};

TEST_F(Faults, ASegfaultIsAFinding)
{
    const Finding finding = onlyFinding(run("\nkernel void k(global int *a) { a[(long)a[0] << 44] = 1; }", oneInt));
    EXPECT_EQ(finding.kind, FindingKind::Crash);
    EXPECT_EQ(idOf(finding), "kernel-crashed");
    EXPECT_EQ(finding.place.line, 2);
    expectTheNextRunWorks();
}

TEST_F(Faults, AnEndlessLoopMeetsTheTimeLimit)
{
    RunOrder order = orderOf(endless, oneInt);
    order.settings.timeLimit = std::chrono::milliseconds(300);
    const Finding finding = onlyFinding(runner().run(order));
    EXPECT_EQ(idOf(finding), "kernel-timeout");
    EXPECT_THAT(wordsOf(finding), HasSubstr("300 ms"));
    expectTheNextRunWorks();
}

TEST_F(Faults, StopEndsTheKernelAndItsWorker)
{
    std::stop_source stop;
    int worker = 0;
    const RunObserver observer{[&](const Text &activity) {
        worker = runner().workerProcessId();
        if (activity.toString().startsWith("Running"_L1))
            stop.request_stop();
    }};
    EXPECT_THROW(runner().run(orderOf(endless, oneInt), stop.get_token(), observer), Stopped);
    ASSERT_NE(worker, 0);
    EXPECT_FALSE(QFileInfo::exists(u"/proc/%1"_s.arg(worker)));
    expectTheNextRunWorks();
}

TEST_F(Faults, APrintfFloodIsCutOff)
{
    const RunOutcome outcome =
        run(R"(kernel void k(void) { printf("this is work-item number %d\n", (int)get_global_id(0)); })",
            "launch = [{ kernel = 'k', global = [200000], local = [100] }]");
    EXPECT_EQ(idOf(onlyFinding(outcome)), "printf-flood");
    EXPECT_EQ(outcome.printed.size(), 1 << 20);
    expectTheNextRunWorks();
}

TEST_F(Faults, PrintfIsShownOnceHoweverOftenTheKernelIsRepeated)
{
    const RunOutcome outcome = run(R"(kernel void k(global int *a) { printf("a is %d\n", a[0]); })", oneInt);
    EXPECT_EQ(outcome.printed, u"a is 1\n"_s);
}

TEST_F(Faults, AWriteJustPastTheEndNamesTheBufferAndTheIndices)
{
    const Finding finding = onlyFinding(
        run("kernel void k(global float *out) { out[get_global_id(0)] = 1.0f; }",
            "buffers.out = { type = 'float', shape = [1000] }\nlaunch = [{ kernel = 'k', global = [1024] }]"));
    EXPECT_EQ(finding.kind, FindingKind::OutOfBounds);
    EXPECT_THAT(wordsOf(finding), HasSubstr("from 1000 to 1023"));
    EXPECT_THAT(wordsOf(finding), HasSubstr("`if (i < 1000)`"));
    expectTheNextRunWorks();
}

TEST_F(Faults, TheSimulatorNamesTheLineOfAStrayRead)
{
    const RunOutcome outcome =
        runner().run(orderOf("kernel void k(global int *a)\n{\n    a[0] = a[get_global_id(0) + 1];\n}", oneInt, "sim"));
    EXPECT_TRUE(outcome.isSimulated);
    EXPECT_EQ(onlyFinding(outcome).kind, FindingKind::OutOfBounds);
    EXPECT_EQ(onlyFinding(outcome).place.line, 3);
    expectTheNextRunWorks();
}

TEST_F(Faults, ACompileErrorIsReportedOnceWithTheDevicesLog)
{
    const RunOutcome outcome = run("kernel void k(global int *a)\n{\n    a[0] = nothing;\n}", oneInt);
    EXPECT_EQ(onlyFinding(outcome).kind, FindingKind::CompileError);
    EXPECT_EQ(onlyFinding(outcome).place.line, 3);
    EXPECT_THAT(outcome.buildLog.toStdString(), HasSubstr("nothing"));
    expectTheNextRunWorks();
}

TEST_F(Faults, AHugeBuildLogKeepsBothEnds)
{
    const QByteArray flood = ("#warning " + QByteArray(4000, 'x') + '\n').repeated(300);
    const RunOutcome outcome =
        run("#ifdef POCL_DEVICE_ADDRESS_BITS\n#warning first\n" + flood + "#warning last\n#endif\nkernel void k() {}",
            "launch = [{ kernel = 'k', global = [1] }]");
    EXPECT_FALSE(hasError(outcome.findings));
    EXPECT_LT(outcome.buildLog.size(), (1 << 20) + 100);
    for (const QString &part : {u"first"_s, u"\n[...]\n"_s, u"last"_s})
        EXPECT_TRUE(outcome.buildLog.contains(part)) << part.toStdString();
}

TEST_F(Faults, AnErrorThatOnlyTheDeviceSeesGetsItsLine)
{
    const Finding finding =
        onlyFinding(run("kernel void k(global int *a) {\n#ifndef __SPIR__\n    a[0] = nothing;\n#endif\n}", oneInt));
    EXPECT_EQ(finding.kind, FindingKind::CompileError);
    EXPECT_EQ(finding.place.line, 3);
}

TEST_F(Faults, WhatTheDeviceAcceptsRunsWithAWarning)
{
    const RunOutcome outcome =
        run("kernel void k(global int *a) {\n#ifdef __SPIR__\n    a[0] = nothing;\n#endif\n a[0] = 9; }", oneInt);
    EXPECT_EQ(onlyFinding(outcome).kind, FindingKind::CompileWarning);
    EXPECT_EQ(valuesOf(outcome, "a"), "9");
}

TEST_F(Faults, RecursionNeverReachesTheDevice)
{
    const RunOutcome outcome = run(
        "int f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); }\nkernel void k(global int *a) { a[0] = f(a[0]); }",
        oneInt);
    EXPECT_EQ(onlyFinding(outcome).kind, FindingKind::Recursion);
    EXPECT_EQ(runner().workerProcessId(), 0);
}

} // namespace

} // namespace clatelier
