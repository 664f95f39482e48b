// run_bench [DEVICE [ROUNDS]]: the runner beside a bare CLHPP program, turn and turn about, on one device.
#include "bare_program.h"
#include "devices/discovery.h"
#include "runtime/runner.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QRandomGenerator>

#include <cstring>
#include <iostream>
#include <thread>

namespace clatelier {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint32_t timedLaunches = 20;

/// Each call gives a source that no driver's cache has seen, as an edit does.
QString editedSource(const QString &expression = u"(a[i] + b[i]) * i"_s)
{
    return uR"(constant long edit = %1;
kernel void k(global const float *a, global const float *b, global float *out)
{
    int i = get_global_id(0);
    out[i] = %2;
})"_s.arg(QString::number(QRandomGenerator::global()->generate64() / 2), expression);
}

RunOrder editedOrder(const Device &device, std::uint64_t count)
{
    const QString toml = uR"(format = 1
                             source = "k.cl"
                             params.n = %1
                             buffers.a = { type = "float", shape = ["n"], fill = "i % 7" }
                             buffers.b = { type = "float", shape = ["n"], fill = "i % 5 / 4.0" }
                             buffers.out = { type = "float", shape = ["n"] }
                             launch = [{ kernel = "k", global = ["n"] }])"_s.arg(count);
    return {parseExperiment(toml, u"/k.toml"_s), device, {.repeats = timedLaunches}, {{u"/k.cl"_s, editedSource()}}};
}

RunOutcome checked(RunOutcome outcome)
{
    if (!outcome.findings.empty())
        throw Failure(outcome.findings.front());
    return outcome;
}

/// Each of our figures is divided by the peer's of the same round, so that a slow spell of the machine cancels out.
void printRatio(const QString &what, const std::vector<Duration> &ours, const std::vector<Duration> &bare)
{
    std::vector<double> ratios;
    ratios.reserve(ours.size());
    for (std::size_t round = 0; round < ours.size(); ++round)
        ratios.push_back(static_cast<double>(ours[round].count()) / static_cast<double>(bare[round].count()));
    std::ranges::sort(ratios);
    const auto quantile = [&ratios](std::size_t quarters) {
        return Text::real(ratios[(ratios.size() - 1) * quarters / 4], 3);
    };
    std::cout << Text::verbatim(u"%1: %2, bare %3, ratio %4 (middle half %5 to %6)\n"_s)
                     .args(what, Text::duration(spreadOf(ours).median), Text::duration(spreadOf(bare).median),
                           quantile(2), quantile(1), quantile(3))
                     .toString()
                     .toStdString()
              << std::flush;
}

void compareRuns(const Device &device, std::uint64_t count, int rounds)
{
    Runner runner;
    BareProgram bare(device.name.toStdString(), count);
    std::array<std::vector<Duration>, 2> toResult;
    std::array<std::vector<Duration>, 2> kernel;
    for (int round = 0; round <= rounds; ++round) {
        const RunOrder order = editedOrder(device, count);
        Clock::time_point start = Clock::now();
        const RunOutcome outcome = checked(
            runner.run(order, {}, {{}, [&](const RunOutcome &) { toResult[0].push_back(Clock::now() - start); }}));
        start = Clock::now();
        const std::vector<float> &out = bare.compute(editedSource().toStdString());
        toResult[1].push_back(Clock::now() - start);

        if (std::memcmp(out.data(), outcome.buffers[2].after.bytes.data(), count * sizeof(float)) != 0)
            throw std::logic_error("the two programs disagree");
        for (std::uint64_t index = 0; index < count; ++index) {
            if (out[index] !=
                (static_cast<float>(index % 7) + static_cast<float>(index % 5) / 4) * static_cast<float>(index))
                throw std::logic_error("the result is wrong");
        }
        // The first round warms both up.
        if (round == 0)
            toResult = {};
    }
    // Kernel times scatter far more, and a round without an edit is cheap.
    const RunOrder unchanged = editedOrder(device, count);
    for (int round = 0; round < 5 * rounds; ++round) {
        kernel[0].push_back(checked(runner.run(unchanged)).times.kernel.median);
        std::vector<Duration> launches(timedLaunches);
        bare.launchAgain();
        std::ranges::generate(launches, [&bare] { return bare.launchAgain(); });
        kernel[1].push_back(spreadOf(launches).median);
    }
    printRatio(u"%L1 floats, kernel time"_s.arg(count), kernel[0], kernel[1]);
    printRatio(u"%L1 floats, edit to result"_s.arg(count), toResult[0], toResult[1]);
}

/// With each shared page split among those that map it.
std::uint64_t bytesHeldBy(qint64 process)
{
    QFile file(u"/proc/%1/smaps_rollup"_s.arg(process));
    if (!file.open(QIODevice::ReadOnly))
        file.setFileName(u"/proc/%1/smaps"_s.arg(process));
    std::uint64_t kibibytes = 0;
    for (const QByteArray &line :
         file.isOpen() || file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList())
        kibibytes += line.startsWith("Pss:") ? line.simplified().split(' ').value(1).toULongLong() : 0;
    return kibibytes * 1024;
}

void measureMemory(const Device &device, std::uint64_t count)
{
    Runner runner;
    checked(runner.run(editedOrder(device, 1)));
    const auto held = [worker = runner.workerProcessId()] {
        return bytesHeldBy(QCoreApplication::applicationPid()) + bytesHeldBy(worker);
    };
    const std::uint64_t before = held();
    std::uint64_t peak = before;
    {
        const std::jthread watcher([&](const std::stop_token &stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(2)))
                peak = std::max(peak, held());
        });
        // As in the window, one result is still shown while the next is made.
        RunOutcome shown;
        for (int run = 0; run < 3; ++run)
            shown = checked(runner.run(editedOrder(device, count)));
    }
    const std::uint64_t buffers = 3 * count * sizeof(float);
    std::cout << Text::verbatim(u"%1 floats, growth of memory in program and worker: %2, buffers %3, ratio %4\n"_s)
                     .args(Text::grouped(count), Text::bytes(peak - before), Text::bytes(buffers),
                           Text::real(static_cast<double>(peak - before) / static_cast<double>(buffers), 3))
                     .toString()
                     .toStdString()
              << std::flush;
}

void compareDiagnostics(const Device &device, int rounds)
{
    SourceService sources;
    BareProgram bare(device.name.toStdString(), 1);
    std::array<std::vector<Duration>, 2> times;
    for (int round = 0; round <= rounds; ++round) {
        const QString source = editedSource(u"(a[i] + b[j]) * i"_s);
        Clock::time_point start = Clock::now();
        if (!hasError(sources.check({u"/k.cl"_s, source}).findings))
            throw std::logic_error("the mistake was not found");
        times[0].push_back(Clock::now() - start);
        start = Clock::now();
        bare.failToBuild(source.toStdString());
        times[1].push_back(Clock::now() - start);
        if (round == 0)
            times = {};
    }
    printRatio(u"diagnostics against a failing build"_s, times[0], times[1]);
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English));
    const int rounds = std::max(1, QCoreApplication::arguments().value(2, u"21"_s).toInt());
    try {
        const Device device = chooseDevice(discoverDevices(), QCoreApplication::arguments().value(1));
        std::cout << device.name.toStdString() << ", medians of " << rounds << " rounds\n";
        measureMemory(device, 16'000'000);
        compareRuns(device, 1'000'000, rounds);
        compareRuns(device, 16'000'000, rounds);
        compareDiagnostics(device, rounds);
        return 0;
    } catch (const Failure &failure) {
        std::cerr << failure.finding().title.toString().toStdString() << '\n';
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
