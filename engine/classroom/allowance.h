// Limits how often something may happen: a burst at once, and from then on a steady rate.
#pragma once

#include <algorithm>
#include <chrono>

namespace clatelier {

struct Pace
{
    double burst = 0;
    double perSecond = 0;
};

class Allowance
{
public:
    explicit Allowance(Pace pace = {}) : m_pace(pace), m_left(pace.burst) {}

    [[nodiscard]] bool has(double amount) const { return left() >= amount; }
    [[nodiscard]] bool isWhole() const { return has(m_pace.burst); }
    /// False, and takes nothing, if there is not that much.
    bool take(double amount)
    {
        m_left = left();
        m_counted = Clock::now();
        if (m_left < amount)
            return false;
        m_left -= amount;
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double left() const
    {
        const std::chrono::duration<double> passed = Clock::now() - m_counted;
        return std::min(m_pace.burst, m_left + (passed.count() * m_pace.perSecond));
    }

    Pace m_pace;
    double m_left;
    Clock::time_point m_counted = Clock::now();
};

} // namespace clatelier
