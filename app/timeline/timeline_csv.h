// The numbers behind a timeline as CSV, in nanoseconds and the same in every language.
#pragma once

#include "host/timeline_subject.h"

namespace clatelier {

QByteArray commandsCsv(const TimelineSubject &subject);
QByteArray callsCsv(const TimelineSubject &subject);

} // namespace clatelier
