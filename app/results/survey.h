// The least, greatest and mean values of an outcome's buffers and their odd cells, each worked out once.
#pragma once

#include "charts/axis.h"
#include "results/cells.h"
#include "runtime/run_outcome.h"

#include <map>
#include <mutex>

namespace clatelier {

struct ValuePlace
{
    std::uint64_t element = 0;
    std::size_t leaf = 0;

    auto operator<=>(const ValuePlace &) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

struct Summary
{
    /// These are of the finite values alone.
    Range range;
    ValuePlace least;
    ValuePlace greatest;
    double mean = 0;
    /// By Oddity.
    std::array<std::uint64_t, allOddities.size() + 1> counts = {};
    std::optional<ValuePlace> firstOdd;

    [[nodiscard]] std::uint64_t countOf(Oddity oddity) const { return counts.at(static_cast<std::size_t>(oddity)); }
    /// Takes in the summary of another leaf.
    void include(const Summary &other);
    /// An entry with a count for each oddity that occurs.
    [[nodiscard]] std::vector<KeyEntry> key() const;
};

/// The scans are slow and throw Stopped. Call them in the background, from as many threads as you like.
class Survey
{
public:
    explicit Survey(std::shared_ptr<const RunOutcome> outcome) : m_outcome(std::move(outcome)) {}

    [[nodiscard]] const RunOutcome &outcome() const { return *m_outcome; }
    /// `buffer` must be one of the outcome's. The span is of leaves.
    Summary summarise(const Buffer &buffer, Span leaves, const std::stop_token &stop);
    /// Over all frames, so that a scale holds still while they play.
    Range steadyRange(std::size_t index, std::size_t leaf, const std::stop_token &stop);

private:
    /// Buffers that share their bytes share their summaries.
    using Key = std::tuple<const void *, const void *, std::uint64_t, std::size_t>;

    std::shared_ptr<const RunOutcome> m_outcome;
    std::mutex m_mutex;
    std::map<Key, Summary> m_summaries;
};

} // namespace clatelier
