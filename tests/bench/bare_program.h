// The peer of the benchmarks: the least that a CLHPP program must do to compute (a[i] + b[i]) * i.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace clatelier {

class BareProgram
{
public:
    /// Makes a context on the device of this name, and fills the inputs on the host.
    BareProgram(const std::string &deviceName, std::size_t count);
    BareProgram(const BareProgram &) = delete;
    BareProgram &operator=(const BareProgram &) = delete;
    ~BareProgram();

    /// Builds `source`, uploads the inputs, launches its kernel `k` once, and downloads the result.
    const std::vector<float> &compute(const std::string &source);
    /// Launches again what compute() launched, and gives the time from its profiling event.
    std::chrono::nanoseconds launchAgain();
    /// For a source that does not compile. Returns the log.
    std::string failToBuild(const std::string &source);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace clatelier
