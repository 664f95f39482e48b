// The moments of a lesson that measure: what they time, and whether their recordings are still true.
#pragma once

#include "course/lesson.h"
#include "speed/recording.h"

namespace clatelier {

class TomlSection;

/// The keys that only a moment that measures has, separated by spaces.
inline constexpr QStringView measurementKeys = u"series vary show serial same-results recorded";

/// Nothing for a moment with another view. Throws a Failure.
std::optional<Measurement> readMeasurement(const Lesson &lesson, const TomlSection &section);

/// `launch`, which is one of the lesson's, with the solution as its source.
SweepModel solutionAsModel(const Lesson &lesson, Experiment launch);

/// Without devices. "yours" runs `answerPath`, or the solution where that is empty. Throws a Failure.
SweepOrder orderOfMoment(const Lesson &lesson, const Moment &moment, const QString &answerPath = {});

/// Of a moment that names one. Throws a Failure if it is missing, damaged or stale.
RecordedRun recordingOfMoment(const Lesson &lesson, const Moment &moment);

/// Runs each series at its first valid point, and gives the errors. Throws Stopped, or a Failure.
Findings tryMeasurement(Runner &runner, SweepOrder order, const std::stop_token &stop = {});

} // namespace clatelier
