// timeline_bench: how long the Timeline takes to show 100,000 commands and to draw a frame of them, beside 1,000.
#include "../timeline/script.h"
#include "bench/statistics.h"
#include "timeline/lane_figure.h"
#include "timeline/timeline_view.h"
#include "ui/theme.h"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QApplication application(argc, argv);
    applyTheme(Theme::light());
    TimelineView view;
    view.resize(900, 610);
    view.show();
    const auto timeOf = [](const std::function<void()> &act) {
        QElapsedTimer clock;
        clock.start();
        act();
        QApplication::processEvents();
        return Duration(clock.nsecsElapsed());
    };
    const auto words = [](Duration time) { return Text::duration(time).toString().toStdString(); };
    timeOf([&] { view.setSubject(chainOf(10)); });
    for (const int count : {1'000, 100'000}) {
        const TimelineSubject subject = chainOf(count);
        const Duration first = timeOf([&] { view.setSubject(subject); });
        std::vector<Duration> frames;
        while (view.figure().view().halfWidth() * count > 1)
            frames.push_back(timeOf([&] { view.figure().zoom(0.8); }));
        const Spread spread = spreadOf(frames);
        std::cout << count << " commands: shown in " << words(first) << "; a frame of zooming in: median "
                  << words(spread.median) << ", longest " << words(spread.maximum) << '\n';
    }
    return 0;
}
