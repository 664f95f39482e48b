// Checks the points of a sweep that have no `expect` against those that must give the same result.
#pragma once

#include "speed/sweep.h"

namespace clatelier {

/// `right` is the model's outcome at the same point. Both have buffers of the same types and shapes. Throws Stopped.
std::optional<Finding> departureFrom(const SweepModel &model, const RunOutcome &right, const RunOutcome &outcome,
                                     const std::stop_token &stop);

class CrossCheck
{
public:
    /// Keeps both references. `result` is as planSweep() gave it.
    CrossCheck(const SweepOrder &order, SweepResult &result);

    /// For each point once it has its status. Settles the unchecked points that waited for this one. Throws Stopped.
    void add(std::size_t point, const RunOutcome &outcome, const std::stop_token &stop);
    /// Settles those that wait for points that will not be run.
    void finish();

private:
    /// Points that gave one result.
    struct Party
    {
        std::vector<Buffer> results;
        std::vector<std::size_t> points;
    };

    /// Points that must give the same result, which is kept only until the last of them has run.
    struct Pool
    {
        std::size_t awaited = 0;
        /// By the names and shapes of the results, since only those that are alike can be compared.
        std::map<QString, std::vector<Party>> parties;
    };

    void settle(Pool &pool);
    void judge(const std::vector<Party> &parties);
    [[nodiscard]] const Party *trustedOn(std::size_t device, const std::vector<Party> &parties) const;
    [[nodiscard]] bool hasRoomFor(const std::vector<Buffer> &results) const;
    [[nodiscard]] bool isAsWritten(std::size_t point) const;
    [[nodiscard]] std::size_t deviceOf(std::size_t point) const;
    [[nodiscard]] Experiment experimentOf(std::size_t point) const;

    const SweepOrder &m_order;
    SweepResult &m_result;
    std::vector<QString> m_poolOfPoint;
    std::map<QString, Pool> m_pools;
};

} // namespace clatelier
