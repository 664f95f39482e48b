#include "gallery/references.h"

#include "support/findings.h"
#include "support/reals.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <valarray>

namespace clatelier {

namespace {

using Reals = std::vector<double>;
using Complex = std::complex<double>;
using std::numbers::pi;

double real(const RunOutcome &run, const char *param)
{
    return run.params.at(QString::fromLatin1(param)).toReal();
}

int whole(const RunOutcome &run, const char *param)
{
    return static_cast<int>(real(run, param));
}

Reals valuesOf(const RunOutcome &run, const char *name, Buffer BufferResult::*moment = &BufferResult::after)
{
    for (const BufferResult &result : run.buffers) {
        if ((result.*moment).name == QLatin1StringView(name))
            return realsOf(result.*moment);
    }
    throw std::logic_error(std::string("there is no buffer ") + name);
}

/// `strayShare` is for pictures in which rounding decides which side of an edge a pixel falls on.
void expectClose(const Reals &found, const Reals &wanted, double tolerance, double strayShare = 0)
{
    ASSERT_FALSE(wanted.empty());
    ASSERT_EQ(found.size(), wanted.size());
    std::vector<std::size_t> strays;
    for (std::size_t index = 0; index < found.size(); ++index) {
        ASSERT_FALSE(std::isnan(found[index])) << "at " << index;
        if (!(std::abs(found[index] - wanted[index]) <= tolerance))
            strays.push_back(index);
    }
    EXPECT_LE(static_cast<double>(strays.size()), strayShare * static_cast<double>(found.size()))
        << "value " << strays.front() << " is " << found[strays.front()] << ", not " << wanted[strays.front()];
}

/// Gathers what `cell` gives for each x and y: a number, or a list of them.
template <typename Cell>
Reals gridOf(int width, int height, Cell cell)
{
    Reals values;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (const double value : Reals{cell(x, y)})
                values.push_back(value);
        }
    }
    return values;
}

template <typename Cell>
Reals gridOf(const RunOutcome &run, Cell cell)
{
    return gridOf(whole(run, "width"), whole(run, "height"), cell);
}

void checkFirstKernel(const RunOutcome &run)
{
    const int n = whole(run, "n");
    const double waves = real(run, "waves");
    const Reals wanted = gridOf(n, 1, [=](int i, int) { return (std::sin(2 * pi * waves * i / n) + 0.5) * i; });
    expectClose(valuesOf(run, "out"), wanted, 3e-7 * n);
}

void checkHello(const RunOutcome &run)
{
    const int size = whole(run, "group_size");
    const int first = whole(run, "first_id");
    QStringList lines;
    const Reals wanted = gridOf(size, whole(run, "groups"), [&](double local, double group) {
        const double global = first + (group * size) + local;
        lines.append(u"Hello from work-item %1, number %2 of group %3"_s.arg(global).arg(local).arg(group));
        return Reals{global, group, local};
    });
    expectClose(valuesOf(run, "ids"), wanted, 0);
    EXPECT_THAT(run.printed.split(u'\n', Qt::SkipEmptyParts), testing::UnorderedElementsAreArray(lines));
}

void checkSmoothing(const RunOutcome &run)
{
    const Reals signal = valuesOf(run, "signal");
    const double radius = real(run, "radius");
    const Reals wanted = gridOf(whole(run, "n"), 1, [&](int i, int) {
        double sum = 0;
        double total = 0;
        for (int j = 0; j < std::ssize(signal); ++j) {
            const double weight = std::abs(j - i) > radius ? 0 : std::exp(-3 * std::pow((j - i) / (radius + 1), 2));
            sum += weight * signal[j];
            total += weight;
        }
        return sum / total;
    });
    expectClose(valuesOf(run, "smoothed"), wanted, 1e-5);
}

void checkMandelbrot(const RunOutcome &run)
{
    const Complex center(real(run, "center_x"), real(run, "center_y"));
    const Complex middle(real(run, "width") / 2, -real(run, "height") / 2);
    const double pixel = 2.4 / real(run, "zoom") / real(run, "height");
    const int limit = whole(run, "max_iterations");
    const Reals wanted = gridOf(run, [&](int x, int y) {
        const Complex c = center + (pixel * (Complex(x, -y) - middle));
        Complex z;
        for (int count = 1; count < limit; ++count) {
            z = (z * z) + c;
            if (std::norm(z) < 256)
                continue;
            const double phase = 0.9 * std::sqrt(count + 4 - std::log2(std::log2(std::norm(z))));
            const auto shade = [phase](double shift) { return 255 * std::pow(std::sin((phase - shift) / 2), 2); };
            return Reals{shade(1.6), shade(1.1), shade(0.5), 255};
        }
        return Reals{0, 0, 0, 255};
    });
    expectClose(valuesOf(run, "picture"), wanted, 1, 0.005);
}

constexpr int photoWidth = 480;
constexpr int photoHeight = 320;

double photoAt(const Reals &photo, int x, int y, int channel)
{
    return photo[(4 * ((std::clamp(y, 0, photoHeight - 1) * photoWidth) + std::clamp(x, 0, photoWidth - 1))) + channel];
}

void checkImageFilter(const RunOutcome &run)
{
    const Reals photo = valuesOf(run, "photo");
    const double ink = real(run, "ink");
    const double paper = real(run, "paper");
    const Reals wanted = gridOf(run, [&](int x, int y) {
        const auto grey = [&](int dx, int dy) {
            return (0.299 * photoAt(photo, x + dx, y + dy, 0)) + (0.587 * photoAt(photo, x + dx, y + dy, 1)) +
                   (0.114 * photoAt(photo, x + dx, y + dy, 2));
        };
        const double across =
            grey(1, -1) + (2 * grey(1, 0)) + grey(1, 1) - grey(-1, -1) - (2 * grey(-1, 0)) - grey(-1, 1);
        const double down =
            grey(-1, 1) + (2 * grey(0, 1)) + grey(1, 1) - grey(-1, -1) - (2 * grey(0, -1)) - grey(1, -1);
        const double kept = std::max(0.0, 1 - (ink * std::hypot(across, down) / 255));
        const auto shade = [&](int channel) { return kept * std::lerp(photoAt(photo, x, y, channel), 255, paper); };
        return Reals{shade(0), shade(1), shade(2), 255};
    });
    expectClose(valuesOf(run, "drawing"), wanted, 1);
}

void checkSwirl(const RunOutcome &run)
{
    const Reals photo = valuesOf(run, "photo");
    const double width = real(run, "width");
    const double height = real(run, "height");
    const double angle = 2 * pi * real(run, "turns");
    const double zoom = real(run, "zoom");
    const auto mirrored = [](double place) { return std::abs(std::remainder(place, 2)); };
    const Reals wanted = gridOf(run, [&](int x, int y) {
        Complex arm(x + 0.5 - (width / 2), y + 0.5 - (height / 2));
        arm *= std::polar(1 / zoom, angle * std::exp(-9 * std::norm(arm / height)));
        const double u = (mirrored(0.5 + (arm.real() / width)) * photoWidth) - 0.5;
        const double v = (mirrored(0.5 + (arm.imag() / height)) * photoHeight) - 0.5;
        const auto left = static_cast<int>(std::floor(u));
        const auto top = static_cast<int>(std::floor(v));
        const auto shade = [&](int channel) {
            const auto along = [&](int row) {
                return std::lerp(photoAt(photo, left, row, channel), photoAt(photo, left + 1, row, channel), u - left);
            };
            return std::lerp(along(top), along(top + 1), v - top);
        };
        return Reals{shade(0), shade(1), shade(2), 255};
    });
    expectClose(valuesOf(run, "stirred"), wanted, 1);
}

void checkLife(const RunOutcome &run)
{
    const int width = whole(run, "width");
    const int height = whole(run, "height");
    Reals cells = valuesOf(run, "cells", &BufferResult::before);
    for (int generation = 0; generation < whole(run, "generations"); ++generation) {
        cells = gridOf(run, [&](int x, int y) {
            double block = 0;
            for (int at = 0; at < 9; ++at)
                block += cells[((y + height - 1 + (at / 3)) % height * width) + ((x + width - 1 + (at % 3)) % width)];
            return block == 4 ? cells[(y * width) + x] : (block == 3 ? 1.0 : 0.0);
        });
    }
    EXPECT_THAT(cells, testing::Contains(1));
    expectClose(valuesOf(run, "cells"), cells, 0);
}

/// The sum of the differences to the neighbours that a cell has.
double laplacian(const Reals &grid, int width, int x, int y)
{
    double sum = 0;
    for (const auto &[nearX, nearY] : {std::pair(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
        if (nearX >= 0 && nearX < width && nearY >= 0 && nearY < std::ssize(grid) / width)
            sum += grid[(nearY * width) + nearX] - grid[(y * width) + x];
    }
    return sum;
}

void checkHeat(const RunOutcome &run)
{
    const int width = whole(run, "width");
    const double rate = real(run, "rate");
    Reals plate = valuesOf(run, "plate", &BufferResult::before);
    for (int step = 0; step < whole(run, "time_steps"); ++step)
        plate =
            gridOf(run, [&](int x, int y) { return plate[(y * width) + x] + (rate * laplacian(plate, width, x, y)); });
    expectClose(valuesOf(run, "plate"), plate, 1e-3);
}

void checkDoubleSlit(const RunOutcome &run)
{
    const int width = whole(run, "width");
    const Reals wall = valuesOf(run, "wall");
    Reals level(wall.size());
    Reals speed(wall.size());
    for (int step = 0; step < whole(run, "time_steps"); ++step) {
        const double paddle = std::sin(pi * step / real(run, "wavelength"));
        level = gridOf(run, [&](int x, int y) {
            const int at = (y * width) + x;
            speed[at] += laplacian(level, width, x, y) / 4;
            return x == 0 ? paddle : (1 - wall[at]) * (level[at] + speed[at]);
        });
    }
    expectClose(valuesOf(run, "level"), level, 1e-3);
}

void checkOrbital(const RunOutcome &run)
{
    const int size = whole(run, "size");
    const double reach = real(run, "reach");
    const double lobes = real(run, "lobes");
    const auto place = [&](int cell) { return std::lerp(-reach, reach, (cell + 0.5) / size); };
    const Reals wanted = gridOf(size, size * size, [&](int column, int row) {
        const double x = place(column);
        const double y = place(row % size);
        const double z = place(row / size);
        const double r = std::hypot(x, y, z);
        return (12 - r) * std::exp(-r / 4) * std::lerp(((2 * y * y) - (x * x) - (z * z)) / std::sqrt(12), x * y, lobes);
    });
    expectClose(valuesOf(run, "wave"), wanted, 1e-3);
}

void checkMonteCarloPi(const RunOutcome &run)
{
    const int darts = whole(run, "darts");
    std::uint64_t key = scramble(run.params.at(u"luck"_s).bits());
    double hits = 0;
    const Reals wanted = gridOf(whole(run, "players"), 1, [&](int player, int) {
        for (int dart = 0; dart < darts; ++dart) {
            const std::uint64_t bits = scramble(key++);
            hits +=
                std::hypot(static_cast<double>(bits >> 40U), static_cast<double>(bits % 0x1000000)) < 0x1p24 ? 1 : 0;
        }
        return 4 * hits / (player + 1) / darts;
    });
    const Reals found = valuesOf(run, "estimates");
    expectClose(found, wanted, 1e-5);
    // Four standard deviations.
    EXPECT_NEAR(found.back(), pi, 4 * 1.65 / std::sqrt(real(run, "players") * darts));
}

void checkReduction(const RunOutcome &run)
{
    const Reals numbers = valuesOf(run, "numbers");
    expectClose(valuesOf(run, "total"), {std::accumulate(numbers.begin(), numbers.end(), 0.0)}, 0);
}

void checkHistogram(const RunOutcome &run)
{
    Reals bins(whole(run, "bin_count"));
    for (const double sample : valuesOf(run, "samples"))
        ++bins.at(static_cast<std::size_t>(static_cast<float>(sample) * static_cast<float>(bins.size())));
    expectClose(valuesOf(run, "bins"), bins, 0);
}

void checkMatrixProduct(const RunOutcome &run)
{
    const int n = whole(run, "n");
    const Reals a = valuesOf(run, "a");
    const Reals b = valuesOf(run, "b");
    const Reals wanted = gridOf(n, n, [&](int column, int row) {
        double sum = 0;
        for (int k = 0; k < n; ++k)
            sum += a[(row * n) + k] * b[(k * n) + column];
        return sum;
    });
    expectClose(valuesOf(run, "product"), wanted, 0);
}

void checkNbody(const RunOutcome &run)
{
    const int n = whole(run, "n");
    const int arms = whole(run, "arms");
    const double dt = real(run, "dt");
    const Reals chance = valuesOf(run, "chance");
    std::vector<Complex> positions(n);
    std::vector<Complex> velocities(n);
    Reals masses(n, real(run, "disc_mass") / n);
    masses[0] = 1;
    for (int i = 1; i < n; ++i) {
        positions[i] = std::polar(0.2 + (0.8 * chance[2 * i]), (2 * pi * i / arms) + (0.7 * chance[(2 * i) + 1]));
        velocities[i] = Complex(0, real(run, "spin")) * positions[i] / std::pow(std::abs(positions[i]), 1.5);
    }
    for (int step = 0; step < whole(run, "time_steps"); ++step) {
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j) {
                const Complex apart = positions[j] - positions[i];
                const double squared = std::norm(apart) + (0.03 * 0.03);
                const Complex kick = apart * (dt / (squared * std::sqrt(squared)));
                velocities[i] += masses[j] * kick;
                velocities[j] -= masses[i] * kick;
            }
        }
        for (int i = 0; i < n; ++i)
            positions[i] += dt * velocities[i];
    }
    const Reals wanted = gridOf(n, 1, [&](int i, int) {
        return Reals{positions[i].real(), positions[i].imag(), velocities[i].real(), velocities[i].imag(), masses[i]};
    });
    expectClose(valuesOf(run, "bodies"), wanted, 1e-3);
}

using Vector = std::valarray<double>;

Vector unit(const Vector &vector)
{
    return vector / std::sqrt((vector * vector).sum());
}

struct Scene
{
    /// Eight numbers each: center, colour, radius and shine.
    Reals spheres;
    Vector toSun;

    /// The distance, and the sphere's numbers or null for the floor.
    [[nodiscard]] std::pair<double, const double *> hit(const Vector &from, const Vector &direction) const
    {
        std::pair<double, const double *> nearest(direction[1] < 0 ? from[1] / -direction[1] : INFINITY, nullptr);
        for (std::size_t at = 0; at < spheres.size(); at += 8) {
            const Vector offset = from - Vector(&spheres[at], 3);
            const double half = (offset * direction).sum();
            const double root =
                -half - std::sqrt((half * half) - (offset * offset).sum() + std::pow(spheres[at + 6], 2));
            if (root > 0 && root < nearest.first)
                nearest = {root, &spheres[at]};
        }
        return nearest;
    }

    [[nodiscard]] Vector colour(const Vector &from, const Vector &direction, int bounces) const
    {
        if (bounces == 0)
            return Vector(3);
        const Vector sky = Vector{0.9, 0.8, 0.7} + (std::sqrt(std::max(direction[1], 0.0)) * Vector{-0.8, -0.5, 0.1});
        const auto [distance, sphere] = hit(from, direction);
        if (distance > 1000)
            return sky;
        const Vector point = from + (distance * direction);
        const bool isFloor = sphere == nullptr;
        const Vector normal = isFloor ? Vector{0, 1, 0} : unit(point - Vector(sphere, 3));
        const double tile = std::fmod(std::floor(point[0]) + std::floor(point[2]), 2) == 0 ? 0.9 : 0.1;
        const Vector paint = isFloor ? Vector(tile, 3) : Vector(sphere + 3, 3);
        const double shine = isFloor ? 0.2 : sphere[7];
        const Vector above = point + (0.001 * normal);
        const double sunlight = std::isinf(hit(above, toSun).first) ? std::max((normal * toSun).sum(), 0.0) : 0;
        const Vector mirrored = colour(above, direction - (2 * (direction * normal).sum() * normal), bounces - 1);
        const Vector surface = ((1 - shine) * (0.15 + sunlight) * paint) + (shine * mirrored);
        return sky + (std::exp(-0.001 * distance * distance) * (surface - sky));
    }
};

void checkRayTracer(const RunOutcome &run)
{
    const double angle = real(run, "sun_angle") * pi / 180;
    const Scene scene{valuesOf(run, "spheres"), unit({-std::sin(angle), 1, -std::cos(angle)})};
    const double width = real(run, "width");
    const double height = real(run, "height");
    const int bounces = whole(run, "bounces");
    const Reals wanted = gridOf(run, [&](int x, int y) {
        const Vector direction = unit({x + 0.5 - (width / 2), (0.35 * height) - y - 0.5, 1.3 * height});
        const Vector light = scene.colour({0, 1.5, -5}, direction, bounces);
        const auto shade = [&light](std::size_t channel) { return 255 * std::sqrt(std::min(light[channel], 1.0)); };
        return Reals{shade(0), shade(1), shade(2), 255};
    });
    expectClose(valuesOf(run, "picture"), wanted, 1, 0.005);
}

} // namespace

const std::vector<Reference> &references()
{
    static const std::vector<Reference> all = {
        {"first_kernel", "n=101", checkFirstKernel},
        {"hello", "groups=2 group_size=3 first_id=100", checkHello},
        {"smoothing", "radius=2", checkSmoothing},
        {"mandelbrot", "width=37 height=23 max_iterations=20", checkMandelbrot},
        {"image_filter", "width=21 height=13 ink=30", checkImageFilter},
        {"swirl", "width=21 height=13 frames=2 zoom=0.4", checkSwirl},
        {"life", "width=13 height=9 generations=3", checkLife},
        {"heat", "width=21 height=13 time_steps=3", checkHeat},
        {"double_slit", "width=11 height=13 slit_distance=6 slit_width=2 time_steps=21", checkDoubleSlit},
        {"orbital", "size=7 lobes=0.3", checkOrbital},
        {"monte_carlo_pi", "players=11 darts=50 luck=0xFFFFFFFFFFFFFFFF", checkMonteCarloPi},
        {"reduction", "n=1001 groups=9 group_size=7", checkReduction},
        {"histogram", "n=1001 bin_count=71 groups=3", checkHistogram},
        {"matrix_product", "n=13 tile=4", checkMatrixProduct},
        {"nbody", "n=13 arms=3 time_steps=3", checkNbody},
        {"ray_tracer", "width=29 height=19", checkRayTracer},
    };
    return all;
}

} // namespace clatelier
