#include "limits/limit_words.h"

namespace clatelier {

std::vector<LimitWords> wordsOfLimits(const DeviceLimits *limits)
{
    const DeviceLimits figures = limits != nullptr ? *limits : DeviceLimits();
    std::vector<LimitWords> all = {
        {"bandwidth"_L1, Text::tr("Memory bandwidth"), describeBandwidth(figures.bandwidth),
         Text::tr("How fast kernels can read global memory. It bounds a kernel that computes little with each value.")},
        {"compute"_L1, Text::tr("Arithmetic in `float`"), describeCompute(figures.compute),
         Text::tr("How fast kernels can compute when no value is waited for. A multiply-add counts as two "
                  "operations.")},
        {"upload"_L1, Text::tr("Upload"), describeBandwidth(figures.upload),
         Text::tr("How fast inputs are copied from the host to the device. A short kernel may never win this time "
                  "back.")},
        {"download"_L1, Text::tr("Download"), describeBandwidth(figures.download),
         Text::tr("How fast results are copied back. Leave on the device what the next kernel needs.")},
        {"launchLatency"_L1, Text::tr("Launch latency"), Text::duration(figures.launchLatency),
         Text::tr("How long the host waits for a kernel that does next to nothing. Less work than that is not worth "
                  "a launch.")},
        {"startLatency"_L1, Text::tr("Start latency"), Text::duration(figures.startLatency),
         Text::tr("How long a queued kernel waits before it starts, by the device's own clock.")}};
    if (limits == nullptr) {
        for (LimitWords &words : all)
            words.figure = Text::tr("not measured");
    }
    return all;
}

Text describeBandwidth(double gigabytesPerSecond)
{
    return Text::tr("%1 GB/s").args(Text::real(gigabytesPerSecond, 3));
}

Text describeCompute(double gigaflopsPerSecond)
{
    return Text::tr("%1 GFLOP/s").args(Text::real(gigaflopsPerSecond, 3));
}

} // namespace clatelier
