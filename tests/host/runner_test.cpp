// What an order asks for is done, and what the program did is observed.
#include "devices/remote.h"
#include "host_fixture.h"
#include "support/environment.h"
#include "support/tiny_disk.h"

#include <QDir>
#include <QUuid>

namespace clatelier {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class HostRuns : public HostFixture
{
protected:
    static QString programWith(const char *body)
    {
        return u"#include \"setup.h\"\nint main(int argc, char **argv)\n{\n%1\n}\n"_s.arg(QLatin1StringView(body));
    }
};

TEST_F(HostRuns, ObservesCommandsOnOneClockAndSurvivesAKill)
{
    HostOrder order = orderFor(u"main.c"_s, programWith(R"(size_t global = N, local = 64;
        float host[N] = {5};
        cl_event sent, ran;
        set_up();
        cl_command_queue copies = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
        clEnqueueWriteBuffer(copies, in, CL_FALSE, 0, sizeof host, host, 0, NULL, &sent);
        clEnqueueNDRangeKernel(queue, step, 1, NULL, &global, &local, 1, &sent, &ran);
        clEnqueueReadBuffer(copies, out, CL_TRUE, 0, 2 * sizeof(float), host, 1, &ran, NULL);
        system("kill -KILL $PPID");)"));
    order.keepsContents = true;
    const HostOutcome outcome = runner.run(order);
    EXPECT_EQ(outcome.signal, u"SIGKILL"_s);
    const Observation &seen = outcome.observation;
    ASSERT_EQ(seen.commands.size(), 3U);
    ASSERT_EQ(seen.queues.size(), 2U);
    EXPECT_FALSE(seen.queues[0].isProfiled);
    EXPECT_TRUE(seen.queues[1].isProfiled);
    EXPECT_EQ(seen.objects[seen.queues[1].object].name, u"copies"_s);

    const ObservedCommand &launch = seen.commands[1];
    EXPECT_EQ(seen.calls[launch.call].place.file, order.file);
    EXPECT_EQ(seen.calls[launch.call].place.line, 10);
    EXPECT_EQ(seen.calls[launch.call].arguments, u"queue, step_up, 1, NULL, {256}, {64}, 1, {sent}, &ran"_s);
    EXPECT_THAT(launch.waitsFor, ElementsAre(0));
    ASSERT_EQ(launch.buffers.size(), 2U);
    EXPECT_EQ(seen.objects[launch.buffers[0]].contents.size(), 1024);
    EXPECT_EQ(seen.calls.front().callers,
              std::vector<Place>(1, {order.file, 7, seen.calls.front().callers.at(0).column}));

    const std::array<float, 2> brought = {6, 1};
    EXPECT_EQ(seen.commands[0].contents.size(), 1024);
    EXPECT_EQ(seen.commands[2].contents, QByteArray(reinterpret_cast<const char *>(brought.data()), sizeof brought));
    for (const ObservedCommand &command : seen.commands) {
        ASSERT_TRUE(command.times);
        EXPECT_GE(command.times->queued, seen.calls[command.call].began);
        EXPECT_LE(command.times->queued, seen.calls[command.call].ended);
        EXPECT_GT(command.times->ended, command.times->queued);
        EXPECT_EQ(command.awaitedBy, seen.commands[2].call);
    }
}

TEST_F(HostRuns, TheChosenDeviceComesFirst)
{
    HostOrder order = orderFor(u"main.c"_s, programWith(R"(cl_platform_id platform;
        cl_device_id devices[2];
        cl_uint platforms, count;
        char name[200];
        clGetPlatformIDs(1, &platform, &platforms);
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, &count);
        clGetDeviceInfo(devices[0], CL_DEVICE_NAME, sizeof name, name, NULL);
        printf("%u %u %s", platforms, count, name);)"));
    order.environment = {{u"POCL_DEVICES"_s, u"basic pthread"_s}};
    EXPECT_THAT(runner.run(order).printed().toStdString(), HasSubstr("1 2 basic"));
    order.device.indexInPlatform = 1;
    EXPECT_THAT(runner.run(order).printed().toStdString(), HasSubstr("1 2 pthread"));
    // As with a loader that knows no layers.
    order.environment = {{u"OPENCL_LAYERS"_s, QString()}};
    EXPECT_THAT(idsOf(runner.run(order).findings), ElementsAre("calls-not-observed"));
}

TEST_F(HostRuns, UnsavedTextsCountAndWhatIsWrittenIsKeptUnlessIsolated)
{
    HostOrder order = orderFor(u"main.c"_s, u"saved, and broken"_s);
    folder.write(u"data.txt"_s, "old");
    order.openFiles = {{order.file, uR"(#include <stdio.h>
        #include "parts/word.h"
        int main(int argc, char **argv) {
            char typed[9], data[9];
            scanf("%8s", typed);
            fscanf(fopen("data.txt", "r"), "%8s", data);
            printf("%s %s %s %s %d", WORD, argv[1], typed, data, fopen("kernels.cl", "r") != NULL);
            fputs("made", fopen("result.txt", "w"));
        })"_s},
                       {folder.path(u"parts/word.h"_s), u"#define WORD \"wörd\""_s},
                       {folder.path(u"data.txt"_s), u"new"_s}};
    order.arguments = {u"a b"_s};
    order.input = "typed";
    order.isIsolated = true;
    EXPECT_EQ(runner.run(order).printed(), u"wörd a b typed new 0"_s);
    EXPECT_FALSE(QFile::exists(folder.path(u"result.txt"_s)));
    order.isIsolated = false;
    EXPECT_EQ(runner.run(order).printed(), u"wörd a b typed new 1"_s);
    EXPECT_EQ(folder.read(u"result.txt"_s), "made");
    EXPECT_EQ(folder.read(u"data.txt"_s), "old");
    EXPECT_EQ(folder.read(u"main.c"_s), "saved, and broken");
}

TEST_F(HostRuns, WhatAnUnsavedProgramWritesReplacesNothingOnAFullDisk)
{
    TinyDisk::run([this](const TinyDisk &disk) {
        HostOrder order = orderFor(u"main.c"_s, {});
        order.file = disk.path(u"main.c"_s);
        order.openFiles[order.file] = uR"(#include <stdio.h>
            int main(void) { remove("result.txt"); fputs("new", fopen("result.txt", "w")); })"_s;
        writeFile(disk.path(u"result.txt"_s), "old");
        disk.fill();
        EXPECT_THAT(idsOf(runner.run(order).findings), ElementsAre("unwritable-file"));
        EXPECT_EQ(readFile(disk.path(u"result.txt"_s), 3), "old");
        disk.makeRoom();
        EXPECT_THAT(idsOf(runner.run(order).findings), IsEmpty());
        EXPECT_EQ(readFile(disk.path(u"result.txt"_s), 3), "new");
    });
}

TEST_F(HostRuns, AnUnsavedProgramFindsWhatLiesBesideItsFolder)
{
    HostOrder order = orderFor(u"week 1/main.py"_s, {});
    order.openFiles[order.file] = u"print(open('../broken.cl').read(8))"_s;
    EXPECT_EQ(runner.run(order).printed(), u"__kernel\n"_s);
}

TEST_F(HostRuns, EndlessOutputEndsAtTheTimeLimit)
{
    HostOrder order = orderFor(u"main.c"_s, programWith(R"(for (;;) puts("more and more");)"));
    order.timeLimit = std::chrono::milliseconds(500);
    order.outputLimit = 100;
    const HostOutcome outcome = runner.run(order);
    EXPECT_EQ(outcome.printed().size(), 100);
    EXPECT_THAT(idsOf(outcome.findings), ElementsAre("program-timeout", "output-flood"));
}

TEST_F(HostRuns, OnlyAChangeBuildsAgain)
{
    const HostOrder order = orderFor(u"main.c"_s, u"#include \"my number.h\"\nint main(void) { return NUMBER; } // "_s +
                                                      QUuid::createUuid().toString());
    for (const auto &[number, isKept] : {std::pair(1, false), std::pair(1, true), std::pair(2, false)}) {
        HostOrder unsaved = order;
        unsaved.openFiles[folder.path(u"my number.h"_s)] = u"#define NUMBER %1"_s.arg(number);
        const HostOutcome outcome = runner.run(unsaved);
        EXPECT_EQ(outcome.exitStatus, number);
        EXPECT_EQ(outcome.wasBuiltBefore, isKept);
    }
}

TEST_F(HostRuns, StopLeavesNoProcessAndKeepsWhatWasSeen)
{
    const HostOrder order = orderFor(u"main.c"_s, u"#include <unistd.h>\n"_s + programWith(R"(cl_uint count;
        clGetPlatformIDs(0, NULL, &count);
        if (fork() == 0) {
            setsid();
            clGetPlatformIDs(0, NULL, &count);
            printf("%d\n", getpid());
        }
        for (;;)
            pause();)"));
    std::stop_source stop;
    const HostOutcome outcome =
        runner.run(order, stop.get_token(), {{}, [&](const OutputPiece &) { stop.request_stop(); }});
    EXPECT_EQ(outcome.ending, HostEnding::Stopped);
    EXPECT_THAT(outcome.findings, IsEmpty());
    ASSERT_EQ(outcome.observation.calls.size(), 2U);
    EXPECT_EQ(outcome.observation.calls[1].thread, 1);
    EXPECT_EQ(outcome.observation.calls[1].place.line, 9);
    // Gone, or dead and not yet collected.
    QFile status(u"/proc/%1/stat"_s.arg(outcome.printed().trimmed()));
    EXPECT_TRUE(!status.open(QIODevice::ReadOnly) || status.readAll().contains(") Z"));
}

TEST_F(HostRuns, FloodsOfOutputAndOfCallsAreCutOff)
{
    HostOrder order = orderFor(u"main.c"_s, programWith(R"(cl_uint count;
        for (int i = 0; i < 700000; i++)
            clGetPlatformIDs(0, NULL, &count);
        for (int i = 0; i < 1000; i++)
            puts("more");)"));
    order.outputLimit = 12;
    const HostOutcome outcome = runner.run(order);
    EXPECT_EQ(outcome.printed(), u"more\nmore\nmo"_s);
    EXPECT_THAT(idsOf(outcome.findings), ElementsAre("output-flood", "calls-cut-off"));
}

TEST_F(HostRuns, NamesWhatIsMissing)
{
    struct Lack
    {
        const char *variable;
        const char *value;
        QString file;
        QString text;
        const char *words;
    };
    for (const Lack &lack :
         {Lack{"CC", "no-such-cc", u"main.c"_s, u"int main(void) {}"_s, "`no-such-cc`"},
          Lack{"CXX", "c++ -nostdinc", u"main.cpp"_s, u"#include <CL/opencl.hpp>"_s, "opencl-clhpp-headers"},
          Lack{"PYTHON", "no-such-python", u"main.py"_s, u"pass"_s, "python3-pyopencl"}}) {
        const ScopedEnvironment tool(lack.variable, QString::fromLatin1(lack.value));
        const HostOutcome outcome = runner.run(orderFor(lack.file, lack.text));
        ASSERT_THAT(idsOf(outcome.findings), ElementsAre("missing-tool"));
        EXPECT_THAT(wordsOf(outcome.findings[0]), HasSubstr(lack.words));
    }
    EXPECT_THAT(idsOf(runner.run(orderFor(u"notes.txt"_s, {})).findings), ElementsAre("not-a-host-program"));
    HostOrder remote = orderFor(u"main.c"_s, u"int main(void) {}"_s);
    remote.device.remote = std::make_shared<Remote>();
    EXPECT_THAT(idsOf(runner.run(remote).findings), ElementsAre("host-on-remote"));
}

} // namespace clatelier
