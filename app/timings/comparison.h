// What a run gained or lost against the last one like it, and what was changed between them.
#pragma once

#include "runtime/run_record.h"

namespace clatelier {

struct Comparison
{
    enum class Verdict : std::uint8_t { Faster, Slower, Unclear };

    /// The number of the earlier run.
    int against = 0;
    Verdict verdict = Verdict::Unclear;
    /// Such as "1.8× faster".
    Text gain;
    /// A list, such as "line 7; n 1024 → 2048".
    Text changes;
};

/// Against the latest earlier run that shares a kernel or its source. Simulated times are never compared.
std::optional<Comparison> compareWithEarlier(const RunHistory &history, std::size_t index);

/// Such as "1024 × 1024 in groups of 16 × 16".
Text describeSizes(const LaunchTiming &launch);
/// GB/s and GFLOP/s, of those launches that say what they move and compute. Empty if none does.
Text describeRates(std::span<const LaunchTiming> launches);

} // namespace clatelier
