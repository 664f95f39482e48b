// check_bench [DEVICE [ROUNDS]]: Check of each solution, beside the device's edit to result for the same kernel.
#include "course/checker.h"
#include "course/course.h"
#include "devices/discovery.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

namespace clatelier {

namespace {

/// The medians of a task's rounds.
struct TaskTimes
{
    QString task;
    Duration warm{};
    Duration cold{};
    Duration peer{};
    /// Warm to peer, round by round, so that a slow spell of the machine cancels out.
    double ratio = 0;
};

/// A source that no cache has seen, as after an edit.
QString editedSolution(const Lesson &lesson)
{
    return u"constant uint edit = %1u;\n"_s.arg(QRandomGenerator::global()->generate()) + lesson.task.value().solution;
}

template <typename Work>
Duration timeOf(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    const Findings findings = work();
    const Duration time = std::chrono::steady_clock::now() - start;
    if (!findings.empty())
        throw Failure(findings.front());
    return time;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class CheckBench
{
public:
    explicit CheckBench(Device device) : m_device(std::move(device)) {}

    /// The first build in a new worker is the slowest, which the cold figure shows.
    void warmUp(const Lesson &lesson)
    {
        check(m_checker, lesson);
        runLargestCase(lesson);
    }

    TaskTimes measure(const Lesson &lesson, int rounds)
    {
        std::vector<Duration> warm;
        std::vector<Duration> cold;
        std::vector<Duration> peer;
        std::vector<double> ratios;
        m_checker.prepare(lesson, m_device);
        for (int round = 0; round < rounds; ++round) {
            warm.push_back(check(m_checker, lesson));
            peer.push_back(runLargestCase(lesson));
            ratios.push_back(static_cast<double>(warm.back().count()) / static_cast<double>(peer.back().count()));
            Checker fresh;
            cold.push_back(check(fresh, lesson));
        }
        return {lesson.id, spreadOf(warm).median, spreadOf(cold).median, spreadOf(peer).median, medianOf(ratios)};
    }

private:
    Duration check(Checker &checker, const Lesson &lesson) const
    {
        const CheckOrder order{editedSolution(lesson), u"/answer.cl"_s, m_device};
        return timeOf([&] { return checker.check(lesson, order).findings; });
    }

    Duration runLargestCase(const Lesson &lesson)
    {
        const std::vector<LessonCase> &cases = lesson.task.value().cases;
        const auto full = std::ranges::find(cases, true, &LessonCase::isForDevice);
        const auto index = static_cast<std::size_t>(full == cases.end() ? 0 : full - cases.begin());
        const RunOrder order{experimentOfCase(*lesson.task, index, u"/answer.cl"_s),
                             m_device,
                             {std::chrono::minutes(1), 0},
                             {{u"/answer.cl"_s, editedSolution(lesson)}}};
        return timeOf([&] { return m_runner.run(order).findings; });
    }

    Device m_device;
    Checker m_checker;
    Runner m_runner;
};

void print(const Text &line)
{
    std::cout << line.toString().toStdString() << '\n' << std::flush;
}

void summarise(const QString &what, const std::vector<TaskTimes> &all, Duration TaskTimes::*measure)
{
    std::vector<Duration> times;
    times.reserve(all.size());
    for (const TaskTimes &task : all)
        times.push_back(task.*measure);
    const Spread spread = spreadOf(times);
    print(Text::verbatim(u"%1: median %2, slowest %3 (%4)"_s)
              .args(what, Text::duration(spread.median), Text::duration(spread.maximum),
                    std::ranges::max(all, {}, measure).task));
}

void measureCourse(const Device &device, int rounds)
{
    print(Text::verbatim(u"On %1, rounds: %2"_s).args(device.name, rounds));
    const Course course = readCourse(builtInCourseFolder());
    CheckBench bench(device);
    bench.warmUp(course.at(course.start));
    std::vector<TaskTimes> all;
    std::vector<double> ratios;
    for (const Lesson &lesson : course.lessons) {
        if (!lesson.task || lesson.task->program)
            continue;
        const TaskTimes &times = all.emplace_back(bench.measure(lesson, rounds));
        ratios.push_back(times.ratio);
        print(Text::verbatim(u"%1 warm %2, cold %3, peer %4, warm to peer %5"_s)
                  .args(times.task.leftJustified(22), Text::duration(times.warm), Text::duration(times.cold),
                        Text::duration(times.peer), Text::real(times.ratio, 3)));
    }
    summarise(u"Check, warm and prepared"_s, all, &TaskTimes::warm);
    summarise(u"Check, with new helpers"_s, all, &TaskTimes::cold);
    summarise(u"Peer: edit to result of the full-size case"_s, all, &TaskTimes::peer);
    print(Text::verbatim(u"Warm to peer: median %1, largest %2"_s)
              .args(Text::real(medianOf(ratios), 3), Text::real(std::ranges::max(ratios), 3)));
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        measureCourse(chooseDevice(discoverDevices(), arguments.value(1, u"cpu"_s)),
                      std::max(1, arguments.value(2, u"3"_s).toInt()));
    } catch (const Failure &failure) {
        std::cerr << failure.finding().title.toString().toStdString() << '\n';
        return 1;
    }
}
