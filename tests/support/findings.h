// Lets tests say which finding they expect, and print what they got.
#pragma once

#include "findings/finding.h"

#include <gmock/gmock.h>

#include <functional>
#include <ostream>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
void PrintTo(const QString &text, std::ostream *stream);

namespace clatelier {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
void PrintTo(const Finding &finding, std::ostream *stream);

/// The finding that `work` throws. Fails the test if it throws none.
Finding failureOf(const std::function<void()> &work);

std::string idOf(const Finding &finding);
std::vector<std::string> idsOf(const Findings &findings);
/// Its title, explanation and hint.
std::string wordsOf(const Finding &finding);

} // namespace clatelier
