// seek_bench: how long the Memory view takes to draw any moment of a million events, and how large its index is.
// It needs a display; QT_QPA_PLATFORM=offscreen will do.
#include "memory/memory_view.h"
#include "replay/memory_history.h"
#include "tracing/tracer.h"
#include "ui/actions.h"
#include "ui/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QElapsedTimer>
#include <QSlider>
#include <QTabBar>
#include <QThread>

#include <iomanip>
#include <iostream>
#include <random>

namespace clatelier {

namespace {

struct SeekSample
{
    const char *name;
    const char *source;
    const char *toml;
};

constexpr std::array<SeekSample, 3> seekSamples = {{{"reduction, groups of 256", R"(
kernel void k(global const float *in, global float *out) {
    local float part[256];
    int l = get_local_id(0);
    part[l] = in[get_global_id(0)];
    for (int s = 128; s > 0; s /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l < s)
            part[l] += part[l + s];
    }
    if (l == 0)
        out[get_group_id(0)] = part[0];
})",
                                                     R"(
buffers.in = { type = "float", shape = [11264], fill = "i % 10" }
buffers.out = { type = "float", shape = [44] }
launch = [{ kernel = "k", global = [11264], local = [256] }])"},
                                                    {"matrix product, groups of 1,024", R"(
kernel void k(global const float *a, global const float *b, global float *c) {
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int i = 0; i < 16; i++)
        sum += a[y * 16 + i] * b[i * 64 + x];
    c[y * 64 + x] = sum;
})",
                                                     R"toml(
buffers.a = { type = "float", shape = [16, 64], fill = "random()" }
buffers.b = { type = "float", shape = [64, 16], fill = "random()" }
buffers.c = { type = "float", shape = [64, 64] }
launch = [{ kernel = "k", global = [64, 64], local = [32, 32] }])toml"},
                                                    {"long loops, 16 work-items", R"(
kernel void k(global const int *in, global int *out) {
    int sum = 0;
    for (int i = 0; i < 6400; i++)
        sum += in[i];
    out[get_global_id(0)] = sum;
})",
                                                     R"(
buffers.in = { type = "int", shape = [6400], fill = "i" }
buffers.out = { type = "int", shape = [16] }
launch = [{ kernel = "k", global = [16], local = [16] }])"}}};

/// Of this thread alone, so that other programs on the machine do not count.
double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

void measureSeeks(MemoryView &view, const char *picture)
{
    auto *scrubber = view.findChild<QSlider *>();
    std::mt19937 random(1);
    std::vector<double> busy;
    std::vector<double> waited;
    for (int round = 0; round < 200; ++round) {
        QElapsedTimer clock;
        clock.start();
        const double start = threadMilliseconds();
        scrubber->setValue(static_cast<int>(random() % (scrubber->maximum() + 1)));
        QApplication::processEvents();
        busy.push_back(threadMilliseconds() - start);
        waited.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(busy);
    std::ranges::sort(waited);
    std::cout << "    " << picture << ": median " << busy[100] << " ms, worst " << busy.back()
              << " ms of CPU; on the clock " << waited[100] << " and " << waited.back() << " ms\n";
}

void measureSample(Tracer &tracer, const SeekSample &sample)
{
    TraceOrder order{{parseExperiment("format = 1\nsource = 'k.cl'\n"_L1 + QString::fromUtf8(sample.toml),
                                      QDir::temp().filePath(u"k.toml"_s))}};
    order.run.openFiles[order.run.experiment.sourcePath()] = QString::fromUtf8(sample.source);
    order.run.settings.timeLimit = std::chrono::seconds(300);
    const auto outcome = std::make_shared<const TraceOutcome>(tracer.trace(order));
    if (!outcome->trace)
        throw std::runtime_error(outcome->run.findings.at(0).title.toString().toStdString());
    const std::size_t events = outcome->trace->events.size();
    std::cout << sample.name << ": " << events << " events\n";

    QWidget window;
    Actions actions(&window);
    MemoryView view(actions);
    view.resize(750, 750);
    view.show();
    view.setOutcome(outcome);
    for (const Order shown : {Order::LockStep, Order::Recorded}) {
        const double start = threadMilliseconds();
        const Timeline timeline(*outcome->trace, shown);
        const MemoryHistory history(timeline, outcome->races);
        std::cout << (shown == Order::LockStep ? "  lock-step" : "  one at a time") << ": indexed in "
                  << threadMilliseconds() - start << " ms, "
                  << static_cast<double>(timeline.indexBytes() + history.indexBytes()) / static_cast<double>(events)
                  << " bytes an event\n";
        view.findChild<QComboBox *>("orderChoice"_L1)->setCurrentIndex(static_cast<int>(shown));
        for (; !view.isSettled(); QThread::msleep(5))
            QApplication::processEvents();
        int tab = 0;
        for (const char *picture : {"values", "map", "NDRange"}) {
            view.findChild<QTabBar *>()->setCurrentIndex(tab++);
            QApplication::processEvents();
            measureSeeks(view, picture);
        }
    }
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    clatelier::applyTheme(clatelier::Theme::light());
    clatelier::Tracer tracer;
    std::cout << std::fixed << std::setprecision(1);
    for (const auto &sample : clatelier::seekSamples)
        clatelier::measureSample(tracer, sample);
}
