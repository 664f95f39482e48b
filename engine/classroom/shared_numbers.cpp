#include "classroom/shared_numbers.h"

namespace clatelier {

namespace {

constexpr std::size_t mostSharedSamples = 10'000;
constexpr qint64 longestSharedTime = 1'000'000'000'000'000;

} // namespace

QJsonArray jsonOfTimes(std::span<const Duration> times)
{
    QJsonArray array;
    for (const Duration time : times.first(std::min(times.size(), mostSharedSamples)))
        array.append(static_cast<qint64>(time.count()));
    return array;
}

std::vector<Duration> timesIn(const QJsonValue &value)
{
    std::vector<Duration> times;
    for (const auto &each : value.toArray())
        times.push_back(timeIn(each));
    return times;
}

Duration timeIn(const QJsonValue &value)
{
    return Duration(std::clamp<qint64>(value.toInteger(), 0, longestSharedTime));
}

QJsonArray jsonOfShape(const Shape &shape)
{
    QJsonArray array;
    for (const std::uint64_t size : shape)
        array.append(static_cast<qint64>(size));
    return array;
}

Shape shapeIn(const QJsonValue &value)
{
    Shape shape;
    for (qsizetype axis = 0; axis < 3 && value[axis].toInteger() > 0; ++axis)
        shape.push_back(static_cast<std::uint64_t>(value[axis].toInteger()));
    return shape;
}

QString plainNameIn(const QJsonValue &value)
{
    return value.toString().remove(u'<').left(200);
}

} // namespace clatelier
