// The numbers behind the timing charts as CSV, in nanoseconds and the same in every language.
#pragma once

#include "runtime/run_record.h"

namespace clatelier {

/// These two are of the last run of `history`, which must have one.
QByteArray phasesCsv(const RunHistory &history);
QByteArray repeatsCsv(const RunHistory &history);
QByteArray historyCsv(const RunHistory &history);

} // namespace clatelier
