#include "lessons/references.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace clatelier {

namespace {

int lengthOf(const Reals &values)
{
    return static_cast<int>(values.size());
}

double totalOf(const Reals &values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

template <typename Cell>
Reals rowOf(int count, Cell cell)
{
    Reals values(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        values[i] = cell(i);
    return values;
}

template <typename Cell>
Reals gridOf(int width, int height, Cell cell)
{
    return rowOf(width * height, [&](int i) { return cell(i % width, i / width); });
}

/// Joins what `change` gives for each `size` values. The last group may be short.
template <typename Change>
Reals byGroup(const Reals &values, int size, Change change)
{
    Reals joined;
    for (int first = 0; first < lengthOf(values); first += size) {
        const Reals part =
            change(Reals(values.begin() + first, values.begin() + std::min(first + size, lengthOf(values))));
        joined.insert(joined.end(), part.begin(), part.end());
    }
    return joined;
}

Reals groupSums(const Reals &values, int size)
{
    return byGroup(values, size, [](const Reals &group) { return Reals{totalOf(group)}; });
}

Reals scaled(const Reals &values, double factor, double addend)
{
    return rowOf(lengthOf(values), [&](int i) { return (values[i] * factor) + addend; });
}

Wanted addAmount(const Given &given)
{
    return {{"out", scaled(given["in"], 1, given.real("amount"))}};
}

Wanted weightedSum(const Given &given)
{
    const Reals &a = given["a"];
    const Reals &b = given["b"];
    return {{"out", rowOf(lengthOf(a), [&](int i) { return (a[i] + b[i]) * i; })}};
}

Wanted sinceStart(const Given &given)
{
    return {{"out",
             byGroup(given["in"], given.whole("size"), [](const Reals &day) { return scaled(day, 1, -day.front()); })}};
}

Wanted fahrenheit(const Given &given)
{
    return {{"out", scaled(given["in"], 9.0 / 5, 32)}};
}

Wanted additionTable(const Given &given)
{
    const Reals &across = given["across"];
    const Reals &down = given["down"];
    return {{"out", gridOf(lengthOf(across), lengthOf(down), [&](int x, int y) { return across[x] + down[y]; })}};
}

Wanted visitEach(const Given &given)
{
    return {{"hits", scaled(given["hits"], 1, 1)}};
}

Wanted shareOfFirst(const Given &given)
{
    const double full = given["full"].at(0);
    return {{"out", byGroup(given["in"], given.whole("size"),
                            [&](const Reals &group) { return scaled(group, full / group.front(), 0); })}};
}

Wanted addPattern(const Given &given)
{
    const Reals &m = given["m"];
    return {
        {"u", byGroup(given["u"], 3, [&](const Reals &u) { return Reals{u[0] + m[0], u[1] + m[1], u[2] + m[2]}; })}};
}

Wanted reverseGroups(const Given &given)
{
    return {{"data", byGroup(given["data"], given.whole("size"),
                             [](const Reals &group) { return Reals(group.rbegin(), group.rend()); })}};
}

Wanted sumOfAll(const Given &given)
{
    return {{"out", Reals(given["pos"].size(), totalOf(given["pos"]))}};
}

Wanted centreMarks(const Given &given)
{
    return {{"out", byGroup(given["marks"], given.whole("size"),
                            [](const Reals &marks) { return scaled(marks, 1, -totalOf(marks) / lengthOf(marks)); })}};
}

Wanted histogram(const Given &given)
{
    Reals bins = given["bins"];
    for (const double value : given["values"])
        ++bins.at(static_cast<std::size_t>(value));
    return {{"bins", bins}};
}

template <bool wraps>
Wanted meanOfCross(const Given &given)
{
    const Reals &in = given["in"];
    const int width = given.whole("width");
    const int height = given.whole("height");
    const auto mean = [&](int x, int y) {
        Reals cells;
        for (const auto &[u, v] : {std::pair(x, y), {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (wraps || (u >= 0 && u < width && v >= 0 && v < height))
                cells.push_back(in[((v + height) % height * width) + ((u + width) % width)]);
        }
        return totalOf(cells) / lengthOf(cells);
    };
    return {{"out", gridOf(width, height, mean)}};
}

Wanted convolve(const Given &given)
{
    const Reals &weights = given["weights"];
    Reals padded = given["in"];
    padded.insert(padded.begin(), given.whole("radius"), 0.0);
    padded.insert(padded.end(), given.whole("radius"), 0.0);
    return {{"out", rowOf(given.whole("n"), [&](int i) {
                 return std::inner_product(weights.begin(), weights.end(), padded.begin() + i, 0.0);
             })}};
}

Wanted partialDots(const Given &given)
{
    const Reals &a = given["a"];
    const Reals &b = given["b"];
    return {{"partial", groupSums(rowOf(lengthOf(a), [&](int i) { return a[i] * b[i]; }), given.whole("size"))}};
}

Wanted squareSums(const Given &given)
{
    Wanted stages;
    Reals values = given["in"];
    int size = given.whole("size");
    for (const char *stage : {"sums16", "sums8", "sums4", "sums2"}) {
        values = groupSums(rowOf(lengthOf(values), [&](int i) { return std::pow(values[i] + 3, 2); }), size);
        stages[stage] = values;
        size = 2;
    }
    stages["result"] = {totalOf(values)};
    return stages;
}

Wanted integrate(const Given &given)
{
    const double left = given.real("left");
    const double width = given.real("width");
    const Reals strips = rowOf(given.whole("parts") * given.whole("strips"), [&](int strip) {
        return width * 4 / (1 + std::pow(left + ((strip + 0.5) * width), 2));
    });
    return {{"area", groupSums(strips, given.whole("strips"))}, {"total", {totalOf(strips)}}};
}

Wanted runningSums(const Given &given)
{
    Reals out;
    std::partial_sum(given["in"].begin(), given["in"].end(), std::back_inserter(out));
    return {{"out", out}, {"totals", groupSums(given["in"], given.whole("group_size"))}};
}

Wanted keepPositives(const Given &given)
{
    Reals out = given["in"];
    std::erase_if(out, [](double value) { return value <= 0; });
    const double kept = lengthOf(out);
    out.resize(given["in"].size(), NAN);
    return {{"out", out}, {"kept", {kept}}};
}

Wanted sortGroups(const Given &given)
{
    return {{"out", byGroup(given["in"], given.whole("group_size"), [](Reals group) {
                 std::ranges::sort(group);
                 return group;
             })}};
}

Wanted sparseProduct(const Given &given)
{
    const Reals &starts = given["starts"];
    Reals out(starts.size() - 1);
    for (int entry = 0; entry < lengthOf(given["values"]); ++entry) {
        const auto row = std::ranges::upper_bound(starts, entry) - starts.begin() - 1;
        out.at(row) += given["values"][entry] * given["in"].at(static_cast<std::size_t>(given["columns"][entry]));
    }
    return {{"out", out}};
}

Wanted matrixProduct(const Given &given)
{
    const Reals &a = given["a"];
    const Reals &b = given["b"];
    const int inner = given.whole("inner");
    const int cols = given.whole("cols");
    return {{"c", gridOf(cols, given.whole("rows"), [&](int col, int row) {
                 return totalOf(rowOf(inner, [&](int k) { return a[(row * inner) + k] * b[(k * cols) + col]; }));
             })}};
}

Wanted moveBodies(const Given &given)
{
    // The starter's `pull` adds this to the squared distance.
    constexpr double softening = 0.01;
    const Reals &mass = given["mass"];
    const double dt = given.real("dt");
    Reals pos = given["pos"];
    Reals vel = given["vel"];
    for (int step = 0; step < given.whole("time_steps"); ++step) {
        for (int i = 0; i < lengthOf(pos); i += 2) {
            for (int j = 0; j < lengthOf(pos); j += 2) {
                const double dx = pos[j] - pos[i];
                const double dy = pos[j + 1] - pos[i + 1];
                const double strength = mass[j / 2] / std::pow((dx * dx) + (dy * dy) + softening, 1.5);
                vel[i] += dt * strength * dx;
                vel[i + 1] += dt * strength * dy;
            }
        }
        pos = rowOf(lengthOf(pos), [&](int i) { return pos[i] + (dt * vel[i]); });
    }
    return {{"pos", pos}, {"vel", vel}};
}

Wanted blur(const Given &given)
{
    const Reals &in = given["in"];
    const int width = given.whole("width");
    const int height = given.whole("height");
    const auto pixel = [&](int x, int y) {
        constexpr std::array sixteenths = {1, 2, 1, 2, 4, 2, 1, 2, 1};
        return totalOf(gridOf(3, 3, [&](int u, int v) {
            const int at = (std::clamp(y + v - 1, 0, height - 1) * width) + std::clamp(x + u - 1, 0, width - 1);
            return sixteenths.at((3 * v) + u) * in[at] / 16;
        }));
    };
    return {{"out", gridOf(width, height, pixel)}};
}

Wanted speedUp(const Given &given)
{
    const auto typical = [&given](const char *table) {
        return byGroup(given[table], given.whole("runs"), [](Reals times) {
            times.erase(times.begin());
            std::ranges::sort(times);
            return Reals{times[times.size() / 2]};
        });
    };
    const Reals serial = typical("serial");
    const Reals parallel = typical("parallel");
    const Reals copies = typical("copies");
    return {{"gain", rowOf(given.whole("n"), [&](int i) { return serial[i] / (parallel[i] + copies[i]); })}};
}

Wanted splitFields(const Given &given)
{
    const auto field = [&given](int index) {
        return byGroup(given["points"], 3, [index](const Reals &point) { return Reals{point[index]}; });
    };
    return {{"xs", field(0)}, {"ys", field(1)}, {"zs", field(2)}};
}

Wanted transposed(const Given &given)
{
    const Reals &in = given["in"];
    const int width = given.whole("width");
    return {{"out", gridOf(given.whole("height"), width, [&](int x, int y) { return in[(x * width) + y]; })}};
}

Wanted refinePositives(const Given &given)
{
    const Reals &in = given["in"];
    // The starter's `refine` is a polynomial, whose highest power comes first.
    const Reals &terms = given["terms"];
    const int degree = lengthOf(terms) - 1;
    const auto refined = [&](double x) {
        return totalOf(rowOf(degree + 1, [&](int power) { return terms[degree - power] * std::pow(x, power); }));
    };
    return {{"out", rowOf(lengthOf(in), [&](int i) { return in[i] > 0 ? refined(in[i]) : in[i]; })}};
}

Wanted amplified(const Given &given)
{
    return {{"out", scaled(given["in"], given.real("gain"), 0)}};
}

Wanted mixDown(const Given &given)
{
    constexpr int speakers = 4;
    const Reals &samples = given["samples"];
    const Reals &volume = given["volume"];
    const int n = given.whole("n");
    const auto heard = [&](int i, int speaker) {
        return totalOf(rowOf(given.whole("tracks"), [&](int track) {
            return volume[(track * speakers) + speaker] * samples[(track * n) + i];
        }));
    };
    return {{"out", gridOf(n, speakers, heard)}};
}

Wanted softmax(const Given &given)
{
    // A double holds the exponentials of these scores as they are.
    const auto shares = [](const Reals &scores) {
        const Reals powers = rowOf(lengthOf(scores), [&](int i) { return std::exp(scores[i]); });
        return scaled(powers, 1 / totalOf(powers), 0);
    };
    return {{"out", byGroup(given["in"], given.whole("width"), shares)}};
}

} // namespace

const std::vector<TaskReference> &taskReferences()
{
    static const std::vector<TaskReference> all = {
        {"work-items", addAmount},
        {"buffers", weightedSum},
        {"work-groups", sinceStart},
        {"guards", fahrenheit},
        {"grids-2d", additionTable},
        {"flatten-3d", visitEach},
        {"address-spaces", shareOfFirst},
        {"constant-memory", addPattern},
        {"barriers", reverseGroups, 0},
        {"cooperative-load", sumOfAll},
        {"debugging", centreMarks},
        {"atomics", histogram},
        {"atomics/local", histogram},
        {"stencil-open", meanOfCross<false>},
        {"stencil-closed", meanOfCross<true>},
        {"stencil-closed/local", meanOfCross<true>},
        {"halos", convolve},
        {"reduction", partialDots},
        {"multi-pass", squareSums},
        {"floating-point", integrate, 1e-6},
        {"scan", runningSums},
        {"compaction", keepPositives, 0},
        {"sorting", sortGroups, 0},
        {"sparse", sparseProduct},
        {"matmul", matrixProduct},
        {"tiling", matrixProduct},
        {"n-body", moveBodies},
        {"images", blur},
        {"timing", speedUp},
        {"coalescing", splitFields, 0},
        {"bank-conflicts", transposed, 0},
        {"divergence", refinePositives},
        {"group-size", amplified},
        {"roofline", mixDown},
        {"fusion", softmax},
    };
    return all;
}

} // namespace clatelier
