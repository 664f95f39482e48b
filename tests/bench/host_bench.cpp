// host_bench [DEVICE [ROUNDS]]: a host program of 1,000 launches, with the layer and without it.
#include "bench/statistics.h"
#include "devices/discovery.h"
#include "host/host_runner.h"

#include <QCoreApplication>

#include <iostream>

namespace clatelier {

namespace {

// Each prints the nanoseconds of its loop. A first launch comes before that, since it compiles.
constexpr auto launchesInC = R"c(#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int argc, char **argv)
{
    const char *source = "kernel void count(global int *cells, int step) { cells[get_global_id(0)] += step; }";
    size_t n = atoi(argv[1]);
    int waits = atoi(argv[2]), *cells = calloc(n, sizeof(int));
    struct timespec start, end;
    cl_context context = clCreateContextFromType(NULL, CL_DEVICE_TYPE_DEFAULT, NULL, NULL, NULL);
    cl_device_id device;
    clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof device, &device, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "count", NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, n * sizeof(int), cells, NULL);
    clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
    for (int step = 0; step <= 1000; step++) {
        clSetKernelArg(kernel, 1, sizeof step, &step);
        clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &n, NULL, 0, NULL, NULL);
        if (waits || step == 0)
            clFinish(queue);
        if (step == 0)
            clock_gettime(CLOCK_MONOTONIC, &start);
    }
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof(int), cells, 0, NULL, NULL);
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%lld", (end.tv_sec - start.tv_sec) * 1000000000LL + end.tv_nsec - start.tv_nsec);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return cells[0] != 500500;
})c";

constexpr auto launchesInPython = R"py(import sys, time
import numpy as np, pyopencl as cl
source = "kernel void count(global int *cells, int step) { cells[get_global_id(0)] += step; }"
cells = np.zeros(int(sys.argv[1]), np.int32)
context = cl.create_some_context()
queue = cl.CommandQueue(context)
count = cl.Program(context, source).build().count
buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=cells)
count(queue, cells.shape, None, buffer, np.int32(0)).wait()
start = time.perf_counter_ns()
for step in range(1, 1001):
    count(queue, cells.shape, None, buffer, np.int32(step))
cl.enqueue_copy(queue, cells, buffer)
print(time.perf_counter_ns() - start)
sys.exit(int(cells[0] != 500500))
)py";

struct LaunchLoop
{
    const char *label;
    const char *file;
    const char *text;
    int items;
    bool waits;
};

struct LoopTimes
{
    Duration loop{};
    Duration whole{};
    /// Those of the loop.
    std::int64_t calls = 0;
};

LoopTimes timeLoop(HostRunner &runner, HostOrder order, bool isObserved)
{
    if (!isObserved)
        order.environment = {{u"OPENCL_LAYERS"_s, QString()}};
    const HostOutcome outcome = runner.run(order);
    for (const Finding &finding : outcome.findings) {
        if (isObserved || finding.id != "calls-not-observed"_L1)
            throw Failure(finding);
    }
    const std::vector<ObservedCommand> &commands = outcome.observation.commands;
    if (std::ranges::count_if(commands, [](const auto &command) { return command.times.has_value(); }) !=
        (isObserved ? 1002 : 0))
        throw Failure(badInput("not-observed", Text::verbatim(u"The layer did not time what it should."_s)));
    return {Duration(outcome.printed().trimmed().toLongLong()), outcome.observation.length,
            isObserved ? commands.back().call - commands[1].call + 1 : 0};
}

/// Round by round, so that a slow spell of the machine cancels out.
void compareLoops(const LaunchLoop &loop, const Device &device, int rounds)
{
    const QString file = u"/bench/"_s + QLatin1StringView(loop.file);
    const HostOrder order = {.file = file,
                             .openFiles = {{file, QString::fromLatin1(loop.text)}},
                             .isIsolated = true,
                             .device = device,
                             .arguments = {QString::number(loop.items), loop.waits ? u"1"_s : u"0"_s}};
    HostRunner runner;
    const std::int64_t calls = timeLoop(runner, order, true).calls;
    std::vector<Duration> bareLoops;
    std::vector<Duration> barePrograms;
    std::vector<Duration> addedToLoop;
    std::vector<Duration> addedToProgram;
    for (int round = 0; round < rounds; ++round) {
        std::array<LoopTimes, 2> times;
        for (const int side : {round % 2, 1 - (round % 2)})
            times.at(side) = timeLoop(runner, order, side == 1);
        bareLoops.push_back(times[0].loop);
        barePrograms.push_back(times[0].whole);
        addedToLoop.push_back(times[1].loop - times[0].loop);
        addedToProgram.push_back(times[1].whole - times[0].whole);
    }
    const auto share = [](const std::vector<Duration> &added, const std::vector<Duration> &bare) {
        return QString::number(100.0 * spreadOf(added).median / spreadOf(bare).median, 'f', 1);
    };
    const auto perCall = [calls](Duration added) { return QString::number(added.count() / 1000.0 / calls, 'f', 2); };
    const Spread added = spreadOf(addedToLoop);
    std::cout << Text::verbatim(
                     u"%1: %2 µs a call (middle half %3 to %4), %5% of the loop's %6, %7% of the program's %8"_s)
                     .args(QString::fromLatin1(loop.label), perCall(added.median), perCall(added.lowerQuartile),
                           perCall(added.upperQuartile), share(addedToLoop, bareLoops),
                           Text::duration(spreadOf(bareLoops).median), share(addedToProgram, barePrograms),
                           Text::duration(spreadOf(barePrograms).median))
                     .toString()
                     .toStdString()
              << '\n'
              << std::flush;
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        const Device device = chooseDevice(discoverDevices(), arguments.value(1, u"cpu"_s));
        for (const LaunchLoop &loop : {LaunchLoop{"C, 64 work-items", "main.c", launchesInC, 64, false},
                                       {"C, 64 work-items, a wait after each", "main.c", launchesInC, 64, true},
                                       {"C, a million work-items", "main.c", launchesInC, 1 << 20, false},
                                       {"Python, 64 work-items", "main.py", launchesInPython, 64, false}})
            compareLoops(loop, device, std::max(1, arguments.value(2, u"21"_s).toInt()));
    } catch (const Failure &failure) {
        std::cerr << failure.finding().title.toString().toStdString() << '\n';
        return 1;
    }
}
