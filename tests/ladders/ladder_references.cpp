#include "ladders/ladder_references.h"

#include "support/reals.h"

#include <cmath>
#include <numeric>

namespace clatelier {

namespace {

using Reals = std::vector<double>;

struct Wanted
{
    std::size_t count = 0;
    std::function<double(std::size_t)> valueAt;
    /// Relative, and absolute below 1.
    double tolerance = 0;
    std::size_t stepsForEach = 1;
};

Reals valuesOf(const RunOutcome &run, const QString &name, Buffer BufferResult::*moment)
{
    for (const BufferResult &result : run.buffers) {
        if ((result.*moment).name == name)
            return realsOf(result.*moment);
    }
    throw std::logic_error("there is no buffer " + name.toStdString());
}

std::size_t sizeOf(const RunOutcome &run, const QString &param)
{
    return static_cast<std::size_t>(run.params.at(param).toReal());
}

Wanted wantedProduct(const RunOutcome &run)
{
    const std::size_t n = sizeOf(run, u"n"_s);
    const auto valueAt = [n, a = inputOf(run, u"a"_s), b = inputOf(run, u"b"_s)](std::size_t index) {
        double sum = 0;
        for (std::size_t k = 0; k < n; ++k)
            sum += a[(index / n * n) + k] * b[(k * n) + (index % n)];
        return sum;
    };
    return {n * n, valueAt, 1e-4, n};
}

Wanted wantedSum(const RunOutcome &run)
{
    std::uint32_t total = 0;
    for (const double number : inputOf(run, u"numbers"_s))
        total += static_cast<std::uint32_t>(number);
    return {1, [total](std::size_t) { return total; }};
}

Wanted wantedTranspose(const RunOutcome &run)
{
    const std::size_t width = sizeOf(run, u"width"_s);
    const std::size_t height = sizeOf(run, u"height"_s);
    return {width * height, [width, height, in = inputOf(run, u"in"_s)](std::size_t index) {
                return in[(index % height * width) + (index / height)];
            }};
}

Wanted wantedBlur(const RunOutcome &run)
{
    const std::size_t width = sizeOf(run, u"width"_s);
    const std::size_t side = sizeOf(run, u"side"_s);
    const auto valueAt = [width, side, in = inputOf(run, u"in"_s)](std::size_t index) {
        double sum = 0;
        for (std::size_t row = index / width; row < (index / width) + side; ++row) {
            const auto cells = std::span(in).subspan((row * (width + side - 1)) + (index % width), side);
            sum = std::accumulate(cells.begin(), cells.end(), sum);
        }
        return sum / static_cast<double>(side * side);
    };
    return {width * sizeOf(run, u"height"_s), valueAt, 1e-5, side * side};
}

Wanted wantedBins(const RunOutcome &run)
{
    Reals bins(256);
    for (const double value : inputOf(run, u"values"_s))
        ++bins.at(static_cast<std::size_t>(value));
    return {bins.size(), [bins](std::size_t index) { return bins[index]; }};
}

Wanted wantedAccelerations(const RunOutcome &run)
{
    const std::size_t n = sizeOf(run, u"n"_s);
    const double softening = run.params.at(u"softening"_s).toReal();
    const auto valueAt = [softening, bodies = inputOf(run, u"bodies"_s)](std::size_t index) {
        const std::size_t axis = index % 4;
        double sum = 0;
        for (std::size_t other = 0; axis < 3 && other < bodies.size(); other += 4) {
            const auto along = [&](std::size_t each) { return bodies[other + each] - bodies[index - axis + each]; };
            const double square =
                (along(0) * along(0)) + (along(1) * along(1)) + (along(2) * along(2)) + (softening * softening);
            sum += bodies[other + 3] * along(axis) / std::pow(square, 1.5);
        }
        return sum;
    };
    return {4 * n, valueAt, 1e-3, 8 * n};
}

} // namespace

std::vector<double> inputOf(const RunOutcome &run, const QString &buffer)
{
    return valuesOf(run, buffer, &BufferResult::before);
}

QString firstWrongValue(const QString &ladder, const RunOutcome &run, const std::vector<double> &found)
{
    static const std::map<QString, Wanted (*)(const RunOutcome &)> references = {
        {u"histogram"_s, wantedBins}, {u"matrix_product"_s, wantedProduct}, {u"nbody"_s, wantedAccelerations},
        {u"reduction"_s, wantedSum},  {u"stencil"_s, wantedBlur},           {u"transpose"_s, wantedTranspose}};
    constexpr std::size_t mostSteps = 100'000'000;

    const Wanted wanted = references.at(ladder)(run);
    if (found.size() != wanted.count)
        return u"there are %1 values, not %2"_s.arg(found.size()).arg(wanted.count);
    // Odd, so that it meets every lane and every place in a tile.
    const std::size_t stride = (wanted.count * wanted.stepsForEach / mostSteps) | 1U;
    for (std::size_t index = 0; index < found.size(); index += stride) {
        const double value = wanted.valueAt(index);
        if (!(std::abs(found[index] - value) <= wanted.tolerance * std::max(1.0, std::abs(value))))
            return u"value %1 is %2, not %3"_s.arg(index).arg(found[index], 0, 'g', 10).arg(value, 0, 'g', 10);
    }
    return {};
}

QString firstWrongValue(const QString &ladder, const RunOutcome &run)
{
    return firstWrongValue(ladder, run, valuesOf(run, run.show, &BufferResult::after));
}

} // namespace clatelier
