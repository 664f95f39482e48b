// The lecturer's timings and roofline as text, so that each student draws the same charts in their own language.
#pragma once

#include "speed/roofline_facts.h"

namespace clatelier {

/// As many of the latest runs as the board has room for.
QString formatRuns(const RunHistory &history);
/// Numbers are kept within what a chart can show.
RunHistory parseRuns(const QString &text);

QString formatRoofline(const RooflineFacts &facts);
RooflineFacts parseRoofline(const QString &text);

} // namespace clatelier
