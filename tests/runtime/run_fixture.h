// Runs kernels for tests, in a real worker on PoCL.
#pragma once

#include "devices/discovery.h"
#include "runtime/runner.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

class RunFixture : public testing::Test
{
protected:
    /// `toml` is the experiment after its `format` and `source`.
    RunOrder orderOf(const QByteArray &source, const QByteArray &toml, const char *device = "cpu");
    RunOutcome run(const QByteArray &source, const QByteArray &toml) { return runner().run(orderOf(source, toml)); }
    Runner &runner() { return m_runner; }
    [[nodiscard]] const Scratch &scratch() const { return m_scratch; }

private:
    Scratch m_scratch;
    Runner m_runner;
};

/// Its values after the run with blanks between them, and `?` for an unset one.
std::string valuesOf(const RunOutcome &outcome, const char *buffer);
/// The only finding. Fails the test if there are more or none.
Finding onlyFinding(const RunOutcome &outcome);

} // namespace clatelier
