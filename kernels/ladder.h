// Ladders: one computation as a row of experiments, each of which adds one idea to the one before.
#pragma once

#include "experiment/experiment.h"

namespace clatelier {

inline constexpr int ladderFormat = 1;

enum class Tuning : std::uint8_t { Gpu, Cpu };

/// Tables of params.
struct TunedParams
{
    Value gpu;
    Value cpu;
    /// Laid over those for GPUs, they make it small enough to simulate.
    Value trace;

    [[nodiscard]] const Value &of(Tuning tuning) const { return tuning == Tuning::Gpu ? gpu : cpu; }
};

struct Rung
{
    /// Its experiment is NAME.toml, beside the ladder's file.
    QString name;
    TunedParams params;
    /// Its rate on Ladder::recordedOn, with the params for GPUs; or 0.
    double recorded = 0;
};

struct Ladder
{
    QString path;
    /// For all its rungs, such as the size of the problem.
    TunedParams params;
    /// From the bottom up; never empty.
    std::vector<Rung> rungs;
    /// Its rates are in GFLOP/s, and else in GB/s.
    bool countsOperations = false;
    /// The name of a device, or empty.
    QString recordedOn;

    /// That of its folder.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString experimentPath(const Rung &rung) const;
    /// With the ladder's params, and then the rung's. Throws a Failure.
    [[nodiscard]] Experiment experiment(const Rung &rung, Tuning tuning) const;
    /// As for a GPU, but at a size that all rungs share and the simulator can run. Throws a Failure.
    [[nodiscard]] Experiment tracedExperiment(const Rung &rung) const;
};

/// Throws a Failure that gives the line.
Ladder readLadder(const QString &path);

/// Those that come with the program, whose files are Qt resources.
std::vector<Ladder> builtInLadders();

} // namespace clatelier
